/* Runs the referee on a list of moves that is in memory, and sums up its verdicts for a test. */
#ifndef SUPPORT_JUDGE_H
#define SUPPORT_JUDGE_H

#include "extras/check/referee/referee.h"

struct judgement {
    /*
     * For each run: the verdict, the disks, the legal moves, and "@" with any line that is blamed.
     * An example is "optimal 2 3, illegal 3 1 @5". An "unreadable" verdict has no disks or moves.
     */
    struct phrase summary;
    struct verdict last;
};

struct judgement judge_bytes(const char *bytes, size_t size, struct instructions instructions);

/*
 * Fails the test unless the list gets this summary. Returns the reason of the last run's verdict.
 */
struct phrase assert_judged(const char *list, struct instructions instructions,
                            const char *summary);

#endif
