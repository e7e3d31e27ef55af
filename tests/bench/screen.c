/* The real binary on a pseudo-terminal. Wake-ups and memory are read from Linux's /proc. */
#include "bench.h"

#include "notation/phrase.h"
#include "support/pty.h"
#include "support/shell.h"
#include "support/test.h"

#include <sys/resource.h>
#include <unistd.h>

#define FRAME_END "\033[5n"

enum { ROUNDS = 21 };

static int compare_doubles(const void *a, const void *b)
{
    const double difference = *(const double *)a - *(const double *)b;
    return (difference > 0) - (difference < 0);
}

static double median_ms(double seconds[ROUNDS])
{
    qsort(seconds, ROUNDS, sizeof seconds[0], compare_doubles);
    return 1e3 * seconds[ROUNDS / 2];
}

static double status_field(const struct pty *pty, const char *name)
{
    const struct phrase command =
        phrase_of("sed -n 's/^%s://p' /proc/%d/status", name, (int)pty->pid);
    return strtod(shell(command.text).text, NULL);
}

/* From fork() to a whole frame, with the shell's own start included. */
static int measure_first_frame(void)
{
    double seconds[ROUNDS];
    for (int round = 0; round < ROUNDS; round++) {
        const double started = clock_seconds();
        struct pty *pty = pty_start("exec hanoi");
        pty_expect(pty, "q quit");
        seconds[round] = clock_seconds() - started;
        pty_quit(pty);
    }
    return report_at_most("first frame", median_ms(seconds), "ms", 20);
}

static int measure_while_paused(void)
{
    struct pty *pty = pty_start("exec hanoi 64 --paused --panel code,tree");
    double seconds[ROUNDS];
    pty_expect(pty, "q quit");
    for (int round = 0; round < ROUNDS; round++) {
        const double started = clock_seconds();
        pty_type(pty, round % 2 == 0 ? "\033[F" : "\033[H");
        pty_expect(pty, round % 2 == 0 ? "Solved" : "Move 0 of");
        seconds[round] = clock_seconds() - started;
    }
    report("key to screen", median_ms(seconds), "ms");

    int missed = 0;
    if (access("/proc/self/status", R_OK) == 0) {
        pty_pump_for(pty, 0.2);
        const double before = status_field(pty, "voluntary_ctxt_switches");
        pty_pump_for(pty, 3);
        missed += report_at_most("wake-ups in 3 s paused",
                                 status_field(pty, "voluntary_ctxt_switches") - before, "", 0);
        missed += report_at_most("peak resident memory, 64 disks",
                                 status_field(pty, "VmHWM") / 1024, "MB", 5);
    }
    pty_quit(pty);
    return missed;
}

static double children_cpu_seconds(void)
{
    struct rusage usage;
    getrusage(RUSAGE_CHILDREN, &usage);
    return (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
}

static int measure_ten_seconds(const char *puzzle, int width, int height)
{
    const struct phrase name = phrase_of("%s at %dx%d", puzzle, width, height);
    const double cpu_before = children_cpu_seconds();
    const double started = clock_seconds();
    struct pty *pty = pty_start(phrase_of("exec hanoi %s --duration 10s --exit", puzzle).text);
    pty_resize(pty, width, height);
    assert_int_equal(pty_expect_exit(pty), 0);
    const double drift = fabs(clock_seconds() - started - 10) / 10;
    pty_free(pty);
    return report_at_most(phrase_of("CPU: %s", name.text).text,
                          10 * (children_cpu_seconds() - cpu_before), "%", 2) +
           report_at_most(phrase_of("drift in 10 s: %s", name.text).text, 100 * drift, "%", 1);
}

/* Ctrl-L shows what one cleared and redrawn frame costs. */
static void measure_bytes(void)
{
    enum { MOVES = 15 };
    struct pty *pty = pty_start("exec hanoi 4");
    pty_expect(pty, "q quit");
    const size_t first_frame = pty->sent_size;
    pty_expect(pty, "Solved");
    pty_pump_for(pty, 0.2);
    const size_t solved = pty->sent_size;
    const int frames = pty_count_sent(pty, first_frame, FRAME_END);
    pty_type(pty, "\014");
    pty_pump_for(pty, 0.2);
    report("bytes per move, 4 disks at 2 moves/s", (double)(solved - first_frame) / MOVES, "");
    report("if each frame were cleared and redrawn",
           (double)(pty->sent_size - solved) * frames / MOVES, "");
    pty_quit(pty);
}

int main(void)
{
    int missed = measure_first_frame();
    missed += measure_while_paused();
    measure_bytes();
    missed += measure_ten_seconds("5", 80, 24);
    missed += measure_ten_seconds("64", 80, 24);
    missed += measure_ten_seconds("5 --panel code,tree", 160, 48);
    missed += measure_ten_seconds("64 --panel tree", 80, 24);
    return missed;
}
