/* All that one run of a program printed, and the referee's verdict on it. */
#ifndef TRACE_PRINTOUT_H
#define TRACE_PRINTOUT_H

#include "extras/check/referee/verdict.h"
#include "extras/trace/failure.h"

struct printed_move {
    hanoi_move move;
    int line; /* of the output, counted from 1 */
};

/* Fill in the first two fields, and leave the rest zero. */
struct printout {
    char *text;
    size_t size;

    struct printed_move *moves; /* of all its runs, with those from an illegal one on */
    int move_count;
    int run_count;
    struct wording wording;

    /* The chosen run is the first of the size that the program surely meant, or else the longest.
     */
    int first_move;         /* It has the moves from this one up to, */
    int end_move;           /* but not including, this one. */
    struct verdict verdict; /* on the chosen run */
    struct verdict worst;   /* on the first run of the worst kind; if all pass, on the chosen one */
};

/* Asking for more input once the moves are settled is no failure, so that is cleared. */
void printout_judge(struct printout *printout, const struct instructions *instructions,
                    struct failure *failure);

/* Tells of the failure in the verdicts. */
void printout_add_failure(struct printout *printout, const struct failure *failure);

/* Whether both chosen runs have the same moves, and more than one. */
bool printouts_move_alike(const struct printout *one, const struct printout *another);

void printout_free(struct printout *printout);

#endif
