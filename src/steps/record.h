/* A list of legal moves that somebody made: a game's history, or a file to replay. */
#ifndef STEPS_RECORD_H
#define STEPS_RECORD_H

#include "solver/puzzle.h"
#include "solver/rules.h"

#include <stddef.h>

/* All zeros is an empty record. */
struct record {
    hanoi_puzzle puzzle;
    uint16_t *moves;
    size_t length;
    size_t capacity;
    struct fault fault; /* the illegal move that came next, if one did */
};

/* Returns false, changing nothing, when memory runs out. */
bool record_append(struct record *record, hanoi_move move);

/* Returns false when memory runs out. */
bool record_copy(struct record *copy, const struct record *record);

hanoi_move record_move(const struct record *record, size_t index);

void record_free(struct record *record);

#endif
