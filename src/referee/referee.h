/* Takes a move list as it arrives, splits it into runs, and gives a verdict on each. */
#ifndef REFEREE_REFEREE_H
#define REFEREE_REFEREE_H

#include "referee/instructions.h"
#include "referee/verdict.h"

enum {
    MOST_RUNS = 10000,
    SPARE_MOVES = 1 << 24,       /* beyond one for each position, before a run counts as endless */
    MOVES_AFTER_FAULT = 1 << 24, /* are still read, for the diagnosis and for later runs */
};

/* Returning false ends the refereeing. */
struct listener {
    bool (*on_move)(void *context, hanoi_move move); /* each legal one; may be NULL */
    bool (*on_verdict)(void *context, const struct verdict *verdict);
    void *context;
};

struct referee;

/* NULL when memory runs out. */
struct referee *referee_new(const struct instructions *instructions, struct listener listener);

/* Returns whether more input is wanted. */
bool referee_feed(struct referee *referee, const char *bytes, size_t size);

/* Gives any verdict that is still owed, and frees the referee. Unless the listener has ended it,
 * there is at least one. */
void referee_finish(struct referee *referee);

/* Frees it with no more verdicts. */
void referee_abandon(struct referee *referee);

#endif
