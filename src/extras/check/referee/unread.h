/*
 * Keeps track of the lines in a run that were not read as moves. If one of them could have been a
 * move, the referee must not say that the run passes.
 */
#ifndef CHECK_REFEREE_UNREAD_H
#define CHECK_REFEREE_UNREAD_H

#include "extras/check/referee/gap.h"

/* Each quote is the first line of its kind, or has line 0 if there is none. Start with zeros. */
struct unread {
    struct quote crash;
    struct quote possible_move; /* a possible move, or a fragment of one, anywhere in the run */
    struct quote before_moves;  /* a possible move before the first move, which may be a title */
    struct quote likely_move;   /* a possible move between moves, or from where the tower ended */
    struct quote trace;         /* a trace of a call, between moves */
    struct quote text;          /* anything at all between moves */
    uint64_t gaps_with_one;     /* gaps between moves with exactly one trace or possible move */
    uint64_t move_like;         /* traces and possible moves in the whole run */
    uint64_t first_words;       /* the `first_words` of all the gaps between moves */
};

enum gap_place { BEFORE_MOVES, BETWEEN_MOVES, AFTER_MOVES };

/* Adds a gap. For AFTER_MOVES, `tower_peg` is where the tower ended; otherwise it is NO_PEG. */
void unread_add(struct unread *unread, const struct gap *gap, enum gap_place place, int tower_peg);

/*
 * For a run that solves its puzzle, returns an unread line that could change that verdict, or NULL.
 * `by_pattern` means that the user's --pattern defines a move, which leaves less room for doubt.
 */
const struct quote *unread_blocking_line(const struct unread *unread, int disks, uint64_t moves,
                                         bool optimal, bool by_pattern);

/* Returns an unread line that is worth a remark after the verdict, or NULL. */
const struct quote *unread_remark(const struct unread *unread, bool passes);

#endif
