/* The inside of hanoi_cursor, the step generator, so that the program can hold one by value. */
#ifndef SOLVER_CURSOR_H
#define SOLVER_CURSOR_H

#include "solver/puzzle.h"
#include "solver/tree.h"

/*
 * The iterative solver: no recursion and no stack. It reads each move off the board and the
 * move's number. The puzzle must suit HANOI_ITERATIVE.
 */

/* Move `number` (the first is 1), given the position before it. */
hanoi_move iterative_move(const hanoi_puzzle *puzzle, const struct position *before,
                          hanoi_count number);

/* Move `number`, given the position after it. */
hanoi_move iterative_last_move(const hanoi_puzzle *puzzle, const struct position *after,
                               hanoi_count number);

/* The position after `index` moves. */
struct position iterative_position(const hanoi_puzzle *puzzle, hanoi_count index);

/* Classic rules: the peg that a disk on `peg` goes to when it next moves. */
int iterative_next_peg(const hanoi_puzzle *puzzle, int disk, int peg);

/* The move number's digit for each disk, and how often that disk has moved. Index 0 is unused. */
struct odometer {
    int base; /* 2 under classic rules, 3 under adjacent rules */
    int digits[HANOI_MAX_DISKS + 1];
    hanoi_count turns[HANOI_MAX_DISKS + 1];
};

/* Under adjacent rules, this holds for a tower that starts at either end. */
void odometer_read(struct odometer *odometer, const hanoi_puzzle *puzzle, hanoi_count index);

struct hanoi_cursor {
    hanoi_solver solver;
    hanoi_count index;
    hanoi_count length;
    struct position position;
    struct tree tree;
    struct call_stack stack; /* the iterative solver leaves it alone */
};

/* The puzzle must suit the solver. */
void cursor_init(hanoi_cursor *cursor, const hanoi_puzzle *puzzle, hanoi_solver solver);

/* With a bug in the program, the moves are the program's, and only they mean anything. */
void cursor_init_with(hanoi_cursor *cursor, const hanoi_puzzle *puzzle, hanoi_solver solver,
                      struct program program);

static inline const hanoi_puzzle *cursor_puzzle(const hanoi_cursor *cursor)
{
    return &cursor->tree.solver.puzzle;
}

#endif
