/* The lines of a run that were not read as moves, and whether they could change its verdict. */
#ifndef REFEREE_UNREAD_H
#define REFEREE_UNREAD_H

#include "referee/gap.h"

/* The first line of each kind, or line 0. All zeros is none. */
struct unread {
    struct quote crash;
    struct quote mention;     /* anywhere */
    struct quote opening;     /* a mention before the moves, which may be a title */
    struct quote likely_move; /* a mention between moves, or one that goes on from the last */
    struct quote trace;       /* between moves */
    struct quote text;        /* between moves */
    uint64_t alone;           /* gaps between moves with just one trace or mention */
    uint64_t named;           /* traces and mentions in all */
    uint64_t openers;         /* of all the gaps between moves */
};

enum gap_place { BEFORE_MOVES, BETWEEN_MOVES, AFTER_MOVES };

/* `tower_peg` is where the tower stands after the moves, if it does. */
void unread_note(struct unread *unread, const struct gap *gap, enum gap_place place, int tower_peg);

/* The line that keeps a solution from passing, or NULL. With `by_pattern`, the user has said what a
 * move is. */
const struct quote *unread_obstacle(const struct unread *unread, int disks, uint64_t moves,
                                    bool optimal, bool by_pattern);

/* The line that the details should point out, or NULL. */
const struct quote *unread_remark(const struct unread *unread, bool passes);

#endif
