/* One run of a program at one size, with no tracer. */
#ifndef TRACE_ATTEMPT_H
#define TRACE_ATTEMPT_H

#include "extras/trace/printout.h"

/* All zeros is an attempt that has not been made. */
struct attempt {
    int disks;     /* that it was sent */
    bool was_told; /* It looked at that number. */
    bool timed_out;
    struct failure failure;
    struct printout printout;
    struct printout returned; /* by a --call in Python */
    struct phrase complaint;  /* the last line of its standard error, or empty */
};

/* Runs the program. It fails only if that cannot be done at all. */
bool attempt_run(struct attempt *attempt, const struct runner *runner, int disks,
                 struct trouble *trouble);

/* Referees its output, as a solve of `disks`. If that is 0, the moves show the size. */
void attempt_judge(struct attempt *attempt, const struct instructions *instructions, int disks);

void attempt_free(struct attempt *attempt);

#endif
