/* Decides what one clause is, given the pattern of the list's moves. */
#ifndef READER_INTERPRET_H
#define READER_INTERPRET_H

#include "reader/pattern.h"

enum { NO_NUMBER = -1 };

enum clause_kind {
    CLAUSE_MOVE,
    CLAUSE_TEXT,    /* plainly no move */
    CLAUSE_MENTION, /* names two pegs but is no move, so skipping it has to be reported */
    CLAUSE_STUB,    /* a count between runs, or else the start of a move that was cut off */
    CLAUSE_BROKEN,  /* a move that cannot be read */
};

struct reading {
    enum clause_kind kind;
    int from; /* these four are for a move */
    int to;
    int64_t disk;    /* as written, or NO_NUMBER */
    int64_t counter; /* the move's own number, or NO_NUMBER */
};

struct reading interpret(const struct pattern *pattern, const struct clause *clause);

/* The number in "Disks: 3" or "with 3 disks", or NO_NUMBER. */
int64_t announced_disks(const struct clause *clause);

#endif
