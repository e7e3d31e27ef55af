/* Referees a list that is in memory. */
#ifndef SUPPORT_JUDGE_H
#define SUPPORT_JUDGE_H

#include "referee/referee.h"

struct judgement {
    struct phrase summary; /* "verdict disks moves" for each run, with " @line" if it has one */
    struct verdict last;
};

struct judgement judge_bytes(const char *bytes, size_t size, struct instructions instructions);

/* The list must get this summary. Returns the last run's reason. */
struct phrase assert_judged(const char *list, struct instructions instructions,
                            const char *summary);

#endif
