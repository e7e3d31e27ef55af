/* The classic solution, as a function that calls itself. Start reading in textbook.c. */
#ifndef SOLVER_TEXTBOOK_H
#define SOLVER_TEXTBOOK_H

#include <hanoi/hanoi.h>

/* What to do with each move: `make` is called with `context` and the move. */
struct mover {
    void (*make)(void *context, hanoi_move move);
    void *context;
};

/* Moves disks 1 to n from the source peg to the target peg, in the fewest moves. */
void textbook_hanoi(int n, int source, int target, int spare, struct mover mover);

#endif
