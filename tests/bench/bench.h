/* Benchmarks print each figure beside its target, and exit with the number that they missed. */
#ifndef BENCH_BENCH_H
#define BENCH_BENCH_H

#include "solver/basics.h"

#include <math.h>
#include <stdio.h>

static inline void report(const char *what, double value, const char *unit)
{
    printf("%-46s %10.2f %s\n", what, value, unit);
}

static inline int report_at_least(const char *what, double value, const char *unit, double target)
{
    printf("%-46s %10.2f %-10s at least %g%s\n", what, value, unit, target,
           value >= target ? "" : ": MISSED");
    return value >= target ? 0 : 1;
}

static inline int report_at_most(const char *what, double value, const char *unit, double target)
{
    printf("%-46s %10.2f %-10s at most %g%s\n", what, value, unit, target,
           value <= target ? "" : ": MISSED");
    return value <= target ? 0 : 1;
}

#endif
