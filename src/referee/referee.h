/* Takes a move list as it arrives, splits it into runs, and gives a verdict on each. */
#ifndef REFEREE_REFEREE_H
#define REFEREE_REFEREE_H

#include "referee/brief.h"
#include "referee/verdict.h"

enum {
    MOST_RUNS = 10000,
    SPARE_MOVES = 1 << 24,      /* beyond one for each position, before a run counts as endless */
    MOVES_AFTER_FAULT = 1 << 20 /* read from a pipe, in case another run follows */
};

/* Returning false ends the refereeing. */
struct listener {
    bool (*on_move)(void *context, hanoi_move move); /* each legal one; may be NULL */
    bool (*on_verdict)(void *context, const struct verdict *verdict);
    void *context;
};

struct referee;

/* NULL when memory runs out. */
struct referee *referee_new(const struct brief *brief, struct listener listener);
void referee_free(struct referee *referee);

/* Both return whether more input is wanted. The second says that the input has paused. */
bool referee_feed(struct referee *referee, const unsigned char *bytes, size_t size);
bool referee_hurry(struct referee *referee);

/* Gives any verdict that is still owed. Unless the listener has ended it, there is at least one. */
void referee_finish(struct referee *referee);

#endif
