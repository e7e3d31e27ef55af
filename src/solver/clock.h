/* The clock that times animations, progress reports and the programs that we run. */
#ifndef SOLVER_CLOCK_H
#define SOLVER_CLOCK_H

#include <time.h>

/* Seconds from some fixed moment. Setting the date does not disturb it. */
static inline double clock_seconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

#endif
