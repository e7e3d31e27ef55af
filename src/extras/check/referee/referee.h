/*
 * Checks a list of moves as it arrives. It splits the list into runs, each of which is one attempt
 * at a puzzle, and gives a verdict on each. Call referee_new(), then referee_feed() with the
 * program's output, then referee_finish().
 */
#ifndef CHECK_REFEREE_REFEREE_H
#define CHECK_REFEREE_REFEREE_H

#include "extras/check/referee/run.h"
#include "extras/check/referee/verdict.h"

/* These limits stop the check of a program that never ends. */
enum {
    MOST_RUNS = 10000,
    SPARE_MOVES = 1 << 24,       /* a run may have this many more moves than there are positions */
    MOVES_AFTER_FAULT = 1 << 24, /* this many are read after an illegal one, to find the bug */
};

/* The referee reports to these functions. Either can return false to stop it. */
struct listener {
    /* From a run's first illegal move on, none is legal. This one may be NULL. */
    bool (*on_move)(void *context, hanoi_move move, uint64_t line, bool is_legal);
    bool (*on_verdict)(void *context, const struct verdict *verdict);
    void *context;
};

struct referee;

struct referee *referee_new(const struct instructions *instructions, struct listener listener);

/* Returns whether more input is wanted. */
bool referee_feed(struct referee *referee, const char *bytes, size_t size);

/*
 * Gives the remaining verdicts, and frees the referee. There is always at least one verdict in all,
 * unless the listener stopped the referee first.
 */
void referee_finish(struct referee *referee);

/* Frees the referee without giving any more verdicts. */
void referee_abandon(struct referee *referee);

#endif
