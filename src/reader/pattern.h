/*
 * The shape of one list's moves. A program prints every move with the same statement, so its moves
 * line up like a table. The reader learns which columns are the pegs from the list's first lines,
 * whatever the wording or the language.
 */
#ifndef READER_PATTERN_H
#define READER_PATTERN_H

#include "reader/peg_names.h"

enum { NO_COLUMN = -1, SAMPLE_SIZE = 256 };

/* Which of two pegs comes first, where no word or arrow says. */
enum peg_order { ORDER_GUESS, ORDER_FROM_TO, ORDER_TO_FROM };

struct pattern {
    struct clause model; /* one typical move */
    bool fixed[MOST_TOKENS];
    int fixed_count; /* of words that every move has in the same place */
    int from;
    int to;
    int disk;    /* may be NO_COLUMN */
    int counter; /* the move's number; may be NO_COLUMN */
    struct peg_names names;
    int rows;         /* how many moves it was learnt from */
    uint64_t spacing; /* the usual number of lines from one move to the next */
    bool
        order_is_guess; /* nothing says which peg is first, and the other order reads differently */
};

/* Returns false if nothing in the sample looks like moves. */
bool pattern_learn(struct pattern *pattern, const struct clause sample[], int count,
                   enum peg_order order);

#endif
