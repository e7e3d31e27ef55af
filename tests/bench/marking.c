/* Marks a class of 100 on two cores and on one. It needs Linux's taskset, and a JDK. */
#include "bench.h"

#include "support/shell.h"
#include "support/test.h"
#include "text/phrase.h"

/* Of each language's programs, one in five has a bug and one in three a fixed size. Five hang. */
static void write_class(void)
{
    static const char script[] =
        "solver() { hanoi code 3 --language $2 $([ $(($1 % 5)) = 0 ] && echo --bug second-call) | "
        "if [ $(($1 % 3)) = 1 ]; then cat; else sed \"$3\"; fi; }; "
        "for i in $(seq 47); do solver $i python 's/^hanoi(3,/hanoi(int(input()),/' >$i.py; done; "
        "for i in $(seq 39); do "
        "solver $i c 's/hanoi(3,/int n; scanf(\"%d\", \\&n); hanoi(n,/' >$i.c; done; "
        "for i in $(seq 9); do solver $i java "
        "'s/hanoi(3,/hanoi(new java.util.Scanner(System.in).nextInt(),/' >$i.java; done; "
        "for i in 1 2 3; do echo 'sum(range(10 ** 18))' >hangs$i.py; done; "
        "printf 'int main(void) {\\n for (;;);\\n}\\n' >hangs.c; cp \"$TESTS/programs/Spins.java\" "
        ".";
    assert_prints(script, 0, "");
}

static double seconds_on(const char *cores)
{
    const double started = clock_seconds();
    assert_prints(
        phrase_of("taskset -c %s hanoi check --run * | grep -c ': optimal: 63'", cores).text, 0,
        "78\n");
    return clock_seconds() - started;
}

int main(void)
{
    void *folder = NULL;
    enter_scratch_folder(&folder);
    write_class();
    const double on_two = seconds_on("0,1");
    const double on_one = seconds_on("0");
    remove_scratch_folder(&folder);
    report("100 programs, one core", on_one, "s");
    return report_at_most("100 programs, two cores", on_two, "s", 70) +
           report_at_least("times as fast on two", on_one / on_two, "", 1.5);
}
