/*
 * The iterative solver: no recursion and no stack. It reads each move off the board and the
 * move's number. The puzzle must suit HANOI_ITERATIVE.
 */
#ifndef SOLVER_ITERATIVE_H
#define SOLVER_ITERATIVE_H

#include "solver/puzzle.h"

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

#endif
