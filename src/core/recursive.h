/*
 * The recursive solver. A solution is a tree of calls whose leaves are moves, and the solver has
 * one operation: it expands a call into the statements of its body, each a smaller call or a move.
 */
#ifndef CORE_RECURSIVE_H
#define CORE_RECURSIVE_H

#include "core/puzzle.h"

enum call_kind {
    CALL_MOVE,   /* move one disk */
    CALL_TOWER,  /* move a tower, on three pegs */
    CALL_GATHER, /* build a tower from disks that are still where they started */
    CALL_SPLIT,  /* move a tower, in a puzzle with more than three pegs */
};

/* Every call ends with the disks from smallest to largest on peg `to`. There may be none. */
struct call {
    enum call_kind kind;
    int smallest;
    int largest;
    int from; /* NO_PEG for CALL_GATHER */
    int to;
    unsigned pegs; /* CALL_SPLIT only: bit p is set if peg p may be used */
};

enum { MOST_STATEMENTS = 5 };

struct body {
    int count;
    struct call at[MOST_STATEMENTS];
};

struct recursive_solver {
    hanoi_puzzle puzzle;
    /* With more than three pegs, how many disks to put aside: [disks][pegs], from 2 disks up. */
    uint8_t aside[HANOI_MAX_DISKS + 1][HANOI_MAX_PEGS + 1];
};

static inline int call_height(struct call call)
{
    return call.largest - call.smallest + 1;
}

static inline disk_set call_disks(struct call call)
{
    return disks_between(call.smallest, call.largest);
}

static inline hanoi_move call_as_move(struct call call)
{
    return (hanoi_move){.disk = call.largest, .from = call.from, .to = call.to};
}

struct call call_move(int disk, int from, int to);
struct call call_tower(int n, int from, int to);
struct call call_gather(int n, int to);
struct call call_split(int smallest, int largest, int from, int to, unsigned pegs);

void recursive_init(struct recursive_solver *solver, const hanoi_puzzle *puzzle);

/* The call that solves the whole puzzle. */
struct call recursive_root(const struct recursive_solver *solver);

struct body recursive_expand(const struct recursive_solver *solver, struct call call);

#endif
