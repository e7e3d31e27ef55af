/* Independent truth: breadth-first search over every position. It uses none of the solver's code.
 */
#ifndef SUPPORT_SEARCH_H
#define SUPPORT_SEARCH_H

#include "solver/puzzle.h"

enum { SEARCH_MAX_STATES = 1 << 16 };

/* A state is a position written in base `pegs`, with disk 1's peg as its lowest digit. */
struct search {
    hanoi_rules rules;
    int disks;
    int pegs;
    int states;
    int distance[SEARCH_MAX_STATES]; /* the fewest moves from each state to the goal */
};

void search_run(struct search *search, int disks, int pegs, hanoi_rules rules, int goal);

int search_state_of(const struct search *search, const struct position *position);
struct position search_position_of(const struct search *search, int state);

/* The state after a move, or -1 if the move is illegal. */
int search_follow(const struct search *search, int state, hanoi_move move);

#endif
