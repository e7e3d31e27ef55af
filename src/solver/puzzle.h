/* The inside of hanoi_puzzle, so that the program can hold one by value. */
#ifndef SOLVER_PUZZLE_H
#define SOLVER_PUZZLE_H

#include "solver/position.h"

struct hanoi_puzzle {
    hanoi_rules rules;
    struct position start;
    int goal;
};

hanoi_puzzle puzzle_of_tower(int disks, int pegs, hanoi_rules rules, int from, int goal);

/* The peg where all disks start, or NO_PEG if they are scattered. */
int puzzle_start_peg(const hanoi_puzzle *puzzle);

bool puzzle_is_solved(const hanoi_puzzle *puzzle, const struct position *position);

/* Whether the solver's solution is proved to be the shortest: it is up to four pegs. */
bool puzzle_is_proved(const hanoi_puzzle *puzzle);

/* HANOI_OK if this solver can solve the puzzle, or else the reason. */
hanoi_status puzzle_suits(const hanoi_puzzle *puzzle, hanoi_solver solver);

#endif
