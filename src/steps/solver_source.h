/*
 * Our own solver as a source of steps. Nothing is stored: every step is found from its number. The
 * solver may start after a record of moves that a player made.
 */
#ifndef STEPS_SOLVER_SOURCE_H
#define STEPS_SOLVER_SOURCE_H

#include "solver/tree.h"
#include "steps/calls.h"
#include "steps/source.h"
#include "text/phrase.h"

/* Which solver to use, and how its code is written. */
struct solver_choice {
    hanoi_solver solver; /* If it does not suit the puzzle, the recursive one is used. */
    struct program program;
    struct dialect dialect;
};

void source_of_solver(struct source *source, const hanoi_puzzle *puzzle,
                      const struct solver_choice *choice);

/*
 * Carries a record's source on with the solution of `puzzle`, leaving out its first `skip` moves.
 * Those must lead to the position that the record ends in.
 */
void source_add_solver(struct source *source, const hanoi_puzzle *puzzle,
                       const struct solver_choice *choice, hanoi_count skip);

/* Returns the reason, and changes nothing, if that solver does not suit the puzzle. */
hanoi_status source_switch_solver(struct source *source, hanoi_solver solver);

/*
 * A block is a tower of up to `block` disks that moves as one. Returns the size of block that shows
 * one level of calls more (+1) or fewer (-1), or -1 if none does.
 */
int next_block_size(const hanoi_puzzle *puzzle, int block, int change);

/* Adds the solver's code and calls to a frame. This is in solver_calls.c. */
void solver_describe(const struct source *source, const struct moment *here, struct frame *frame);

/* The root is level 0. Returns how many levels there are. */
int count_levels(const struct tree *tree, struct level levels[MOST_OPEN_CALLS]);

/* What the solver would do from a position that a player has reached. */

/* The way on is the solution of `puzzle`, from `index` moves in. */
struct advice {
    bool known; /* with more than three pegs, only on the solver's own path */
    hanoi_puzzle puzzle;
    hanoi_count index;
    hanoi_count remaining;
};

struct advice advice_for(const hanoi_puzzle *puzzle, const struct position *position);

/* If it has none, says why. */
bool advice_has_move(const struct advice *advice, struct phrase *error);

/* The best next move and its reason. There must be one. */
struct phrase advice_in_words(const struct advice *advice);

/* Why the statement at the top of a stack comes next: "disk 3 must reach C, so ...". */
struct phrase reason_for_step(const struct call_stack *stack);

#endif
