/*
 * Finds the first move at which a run differs from the shortest solution, and says what should have
 * happened there. The moves are not kept, and the goal may be unknown until the run ends, so each
 * move is compared with the solutions for all three goals as it comes.
 */
#ifndef CHECK_REFEREE_DIFFERENCE_H
#define CHECK_REFEREE_DIFFERENCE_H

#include "extras/check/referee/diagnosis.h"
#include "listing/language.h"
#include "solver/cursor.h"

enum { MOVES_KEPT = 3 };

/* The place where a run leaves a solution. */
struct departure {
    uint64_t number;              /* of the first move that differs, from 1; 0 if none does */
    uint64_t line;                /* of that move, or 0 if it is unknown */
    int count;                    /* of `moves`; 0 if the run just stops too soon */
    hanoi_move moves[MOVES_KEPT]; /* the run's, from there on; an illegal one may have NO_DISK */
};

/* The state of the comparison while a run is being read. */
struct comparison {
    int disks;
    hanoi_cursor solutions[3];      /* the solution for each goal */
    struct departure departures[3]; /* where the run left each of them */
    uint64_t first_lines[8];        /* the lines of the first moves, where any known bug shows */
    int line_count;
};

void comparison_begin(struct comparison *comparison, const struct run *run);

/* Call this after run_take() for every move, even an illegal one and those that follow it. */
void comparison_add(struct comparison *comparison, const struct run *run, hanoi_move move,
                    uint64_t line);

struct difference {
    hanoi_puzzle puzzle;        /* the puzzle whose solution the run is compared with */
    struct departure departure; /* its `number` is 0 if there is nothing to report */
};

/*
 * Gives the result. If the goal is a guess, it picks the goal whose solution the run followed for
 * longest.
 */
struct difference difference_of(const hanoi_puzzle *puzzle, bool goal_is_guess,
                                const struct run *run, const struct comparison *comparison,
                                const struct diagnosis *diagnosis);

/* Returns "expected disk 1 from C to B, by hanoi(1, C, B, A)", or "" if the solution has ended. */
struct phrase expected_in_words(const struct difference *difference, const struct naming *naming,
                                const struct dialect *dialect);

#endif
