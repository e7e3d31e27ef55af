/* Each algorithm as code that really runs: on the screen, and as a whole program. */
#ifndef CODE_ALGORITHMS_H
#define CODE_ALGORITHMS_H

#include "code/listing.h"
#include "core/cursor.h"

/* The statements of the iterative solver's loop, as the spots of CALL_TOWER's BRANCH_DIRECT. */
enum { LOOP_FIRST_MOVE, LOOP_MOVE_BETWEEN, LOOP_SMALLEST_DISK, LOOP_TEST };

/* Whether its code is a loop. With nothing to move, even the iterative solver has none. */
bool solver_loops(const hanoi_cursor *solver);

/* The functions that make the solver's moves. */
void write_solver(struct listing *listing, struct dialect dialect, const hanoi_cursor *solver);

/* Those, with all that they need and a main(). It prints the moves. */
void write_program(struct listing *listing, const struct dialect *dialect,
                   const hanoi_cursor *solver);

/* The line to point at, counted from 0. */
int line_of_bug(const struct listing *listing, const struct bug *bug);

#endif
