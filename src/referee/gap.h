/* What came between two moves, or before the first, or after the last. */
#ifndef REFEREE_GAP_H
#define REFEREE_GAP_H

#include "reader/reader.h"

/* Something that is no move. Each gives more cause for doubt than the one before. */
enum aside {
    ASIDE_NONE,
    ASIDE_TEXT,
    ASIDE_TRACE,   /* names pegs, but plainly speaks of a call or a whole tower */
    ASIDE_ERROR,   /* tells of a crash if no move follows it */
    ASIDE_MENTION, /* names two pegs, so it may be a move */
    ASIDE_STUB,    /* a count between runs, or else the start of a move that was cut off */
    ASIDE_BROKEN,  /* a move that cannot be read */
    ASIDE_CRASH,
};

struct gap {
    uint64_t lines;   /* from the move before it to the move after */
    bool counts;      /* it counts something, as titles and totals do */
    bool restarts;    /* the numbering of the moves does */
    int64_t disks;    /* as in "Disks: 3", or NO_NUMBER */
    int64_t count;    /* a number by itself, or NO_NUMBER */
    enum aside aside; /* the one that gives most cause for doubt */
    struct quote quote;
    int from;         /* the peg that it would move from, if it is a mention that says so */
    uint64_t named;   /* how many are traces, or mentions of a whole move */
    bool lists_pegs;  /* one names three but no direction, as "A=2, B=1, C=0" does */
    uint64_t openers; /* a bit for the word that each starts with */
};

extern const struct gap no_gap;

void gap_add(struct gap *gap, const struct leftover *leftover, const struct reader *reader);

#endif
