/* Referees all that a program printed, knowing how it ended and what size it was meant to solve. */
#ifndef TRACE_PRINTOUT_H
#define TRACE_PRINTOUT_H

#include "referee/verdict.h"
#include "trace/failure.h"

struct printed_move {
    hanoi_move move;
    int line; /* of the output, counted from 1 */
};

/* What running the program has told us, beyond its output. */
struct circumstances {
    struct failure failure;
    int disks;       /* the size that it set out to solve, or 0 if that is unknown */
    bool is_certain; /* That holds even if its moves solve a smaller puzzle. */
};

/* Fill in the first two fields, and leave the rest zero. */
struct printout {
    char *text;
    size_t size;

    struct printed_move *moves; /* of all its runs, with those from an illegal one on */
    int move_count;
    int run_count;
    int first_move;         /* The longest run has the moves from this one up to, */
    int end_move;           /* but not including, this one. */
    struct verdict verdict; /* on that run */
    struct verdict worst;   /* on the first run of the worst kind */

    int wording_count;
    struct phrase wordings[MOST_TEMPLATES]; /* of its moves, in the form that --pattern takes */
};

/*
 * Running out of input after a solve is no failure, so that is taken out of the circumstances.
 * Returns false when memory runs out.
 */
bool printout_judge(struct printout *printout, const struct instructions *instructions,
                    struct circumstances *circumstances);

/* Returns where the line after the one at `start` begins. Lines end as the reader's do. */
size_t printout_next_line(const struct printout *printout, size_t start);

void printout_free(struct printout *printout);

#endif
