/* A puzzle's tree of calls. Every call's size is known, so whole calls can be skipped. */
#ifndef SOLVER_TREE_H
#define SOLVER_TREE_H

#include "solver/recursive.h"

/* What one step is. */
enum grain {
    GRAIN_MOVE,
    GRAIN_LINE,  /* a line of the code: a call, a move or a return */
    GRAIN_TOWER, /* a move, or a whole small tower as one block */
};

struct tree {
    struct recursive_solver solver;
    enum grain grain;
    int block; /* GRAIN_TOWER: a tower of at most this many disks is a leaf, as if it moved in one
                  go */
    hanoi_count tower_sizes[HANOI_MAX_DISKS + 1][3][3];               /* [disks][from][to] */
    hanoi_count gather_sizes[HANOI_MAX_DISKS + 1][HANOI_MAX_PEGS];    /* [disks][to] */
    hanoi_count split_sizes[HANOI_MAX_DISKS + 1][HANOI_MAX_PEGS + 1]; /* [disks][pegs] */
};

/* Measured in moves. */
void tree_init(struct tree *tree, const hanoi_puzzle *puzzle);

/* The block must be less than the number of disks, and 0 unless the grain is GRAIN_TOWER. */
void tree_init_by(struct tree *tree, const hanoi_puzzle *puzzle, struct program program,
                  enum grain grain, int block);

bool tree_is_leaf(const struct tree *tree, struct call call);

/* How many steps a call takes. By line, making the call is one and returning is another. */
hanoi_count tree_size(const struct tree *tree, struct call call);

/* How many steps the whole tree takes, from inside its root. */
hanoi_count tree_length(const struct tree *tree);

/* The number of moves in the solver's solution. */
hanoi_count fewest_moves(const hanoi_puzzle *puzzle);

#endif
