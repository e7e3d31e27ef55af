/* Writes each solver's algorithm as real code, for the code panel and for `hanoi code`. */
#ifndef LISTING_ALGORITHMS_H
#define LISTING_ALGORITHMS_H

#include "listing/listing.h"
#include "solver/cursor.h"

/* These number the iterative solver's lines, in spots with CALL_TOWER and BRANCH_DIRECT. */
enum { LOOP_FIRST_MOVE, LOOP_MOVE_BETWEEN, LOOP_SMALLEST_DISK, LOOP_TEST };

/* Returns whether the solver is shown as a loop, which needs at least one move to make. */
bool solver_loops(const hanoi_cursor *solver);

/* Fills the listing with the functions that make the solver's moves. */
void write_solver(struct listing *listing, struct dialect dialect, const hanoi_cursor *solver);

/* Fills the listing with a whole program that prints the moves. */
void write_program(struct listing *listing, const struct dialect *dialect,
                   const hanoi_cursor *solver);

/* Returns the line to mark as faulty, counted from 0. */
int line_of_bug(const struct listing *listing, const struct bug *bug);

#endif
