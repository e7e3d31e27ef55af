/* One run of a program at one size, with no tracer, and the verdict on it. */
#ifndef MARKING_ATTEMPT_H
#define MARKING_ATTEMPT_H

#include "trace/printout.h"

/* All zeros is an attempt that has not been made. */
struct attempt {
    int disks;     /* that it was sent */
    bool was_told; /* It looked at that number. */
    struct circumstances circumstances;
    struct printout printout;
    struct phrase complaint; /* the last line of its standard error, or empty */
};

/* Runs the program, in place of any earlier attempt. It fails only if that cannot be done at all.
 */
bool attempt_run(struct attempt *attempt, const struct runner *runner, int disks,
                 const struct instructions *instructions, struct phrase *error);

/* Judges the same output again, after a change to its circumstances or to the instructions. */
bool attempt_judge(struct attempt *attempt, const struct instructions *instructions,
                   struct phrase *error);

/* The verdict on its worst run, or if they all pass, on its longest. */
const struct verdict *attempt_verdict(const struct attempt *attempt);

bool attempt_passes(const struct attempt *attempt);

/* Whether both printed the same moves, and more than one. */
bool attempts_move_alike(const struct attempt *one, const struct attempt *another);

#endif
