/* The inside of hanoi_cursor, the step generator, so that the program can hold one by value. */
#ifndef SOLVER_CURSOR_H
#define SOLVER_CURSOR_H

#include "solver/call_stack.h"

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
