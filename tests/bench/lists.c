/* Measures how fast move lists are written and checked, and how fast pictures are exported. */
#include "bench.h"

#include "extras/check/referee/diagnosis.h"
#include "support/shell.h"
#include "support/test.h"
#include "text/writer.h"

/* Returns the best of three timings, since anything else on the machine can only add time. */
static double seconds_for(struct phrase command)
{
    double best = INFINITY;
    for (int round = 0; round < 3; round++) {
        const double started = clock_seconds();
        assert_int_equal(shell(command.text).status, 0);
        best = fmin(best, clock_seconds() - started);
    }
    return best;
}

/*
 * Compares `hanoi moves` with a plain printf program. Like the others, it returns 1 for a missed
 * target.
 */
static int measure_writing(const char *format, bool piped, double target)
{
    const char *sink = piped ? "| cat >/dev/null" : ">/dev/null";
    const long long bytes =
        strtoll(shell(phrase_of("hanoi moves 25 --format %s | wc -c", format).text).text, NULL, 10);
    const double ours = seconds_for(phrase_of("hanoi moves 25 --format %s %s", format, sink));
    const double printing = seconds_for(phrase_of("baseline %s 25 %s", format, sink));
    const double copying = seconds_for(phrase_of("baseline copy %lld %s", bytes, sink));
    return report_at_least(phrase_of("%s %s (ms: %.0f, printf %.0f, copy %.0f)", format,
                                     piped ? "pipe" : "null", 1e3 * ours, 1e3 * printing,
                                     1e3 * copying)
                               .text,
                           printing / ours, "x printf", target);
}

static int measure_checking(const char *format)
{
    const double moves = (1 << 22) - 1;
    shell(phrase_of("hanoi moves 22 --format %s >list", format).text);
    const double rate = moves / seconds_for(phrase_of("hanoi check list")) / 1e6;
    return report_at_least(phrase_of("check, %s", format).text, rate, "M moves/s", 5);
}

/* The worst case: no program prints the list, and each is tried with every number of disks. */
static int measure_diagnosis(void)
{
    const struct fingerprint fingerprint = {.count = UINT64_MAX, .hash = 1, .has_sources = true};
    const struct known_puzzle known = {.rules = HANOI_CLASSIC, .from = NO_PEG, .goal = NO_PEG};
    const double started = clock_seconds();
    assert_int_equal(diagnose(&fingerprint, &known, 1).count, 0);
    return report_at_most("search for a bug, longest list", 1e3 * (clock_seconds() - started), "ms",
                          50);
}

int main(void)
{
    int missed = 0;
    void *folder = NULL;
    assert_int_equal(enter_scratch_folder(&folder), 0);
    for (int i = 0; i < MOVE_FORMATS; i++) {
        const bool numbered = move_formats[i].before_number != NULL;
        missed += measure_writing(move_formats[i].name, false, numbered ? 5 : 50);
        missed += measure_writing(move_formats[i].name, true, numbered ? 5 : 10);
    }
    for (int i = 0; i < MOVE_FORMATS; i++)
        missed += measure_checking(move_formats[i].name);
    missed += measure_diagnosis();
#ifdef HAVE_GIFLIB
    missed +=
        report_at_most("GIF of 5 disks", seconds_for(phrase_of("hanoi export 5 -o 5.gif")), "s", 1);
    missed += report_at_most("its size", strtod(shell("wc -c <5.gif").text, NULL) / 1e6, "MB", 1);
    missed += report_at_most("PDF of the lesson",
                             seconds_for(phrase_of("hanoi lesson -o a.pdf 2>/dev/null")), "s", 5);
#endif
    return missed + remove_scratch_folder(&folder);
}
