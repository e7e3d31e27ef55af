/* The referee's findings about one run, as numbers and in words. */
#ifndef REFEREE_VERDICT_H
#define REFEREE_VERDICT_H

#include "referee/difference.h"
#include "referee/instructions.h"
#include "referee/unread.h"

enum verdict_kind {
    VERDICT_OPTIMAL,
    VERDICT_SOLVED,
    VERDICT_INCOMPLETE,
    VERDICT_ILLEGAL,
    VERDICT_UNREADABLE,
};

struct verdict {
    enum verdict_kind kind;
    int run_number; /* from 1, or 0 for a file's only run */
    uint64_t line;  /* of what the reason is about, or 0 */
    struct phrase reason;
    const struct reader *reader; /* only while the listener has it; NULL if nothing was read */

    /* The rest is not set for an unreadable list. */
    hanoi_puzzle puzzle;
    uint64_t moves; /* legal ones */
    hanoi_count fewest;
    struct fault fault;
    struct naming naming;
    struct diagnosis diagnosis;
    struct difference difference;
    struct phrase remarks; /* the end of the reason: assumptions and doubts. May be empty */
};

/* All that a verdict is drawn from. */
struct findings {
    const struct instructions *instructions;
    const struct premises *premises;
    const struct reader *reader;
    const struct run *run;
    const struct trail *trail;
    const struct fingerprint *fingerprint;
    const struct gap *opening; /* what came before the run */
    const struct unread *unread;
    bool endless; /* it was stopped for going round in circles */
};

const char *verdict_name(enum verdict_kind kind);

struct verdict verdict_of(const struct findings *findings);
struct verdict verdict_unreadable(uint64_t line, const char *why);

#endif
