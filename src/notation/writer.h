/* Writes a solution as a move list, about as fast as memory can be copied. */
#ifndef NOTATION_WRITER_H
#define NOTATION_WRITER_H

#include "core/recursive.h"
#include "notation/formats.h"

#include <stddef.h>

enum { SINK_STORE_SIZE = 6 * 8192 * 32 };

/* Where the text goes. */
struct sink {
    bool (*write)(const struct sink *sink, const char *bytes, size_t size); /* false stops */
    /* SINK_STORE_SIZE bytes for text that repeats. What is put there is never changed. */
    char *store;
};

/* Some or all of a solution: `count` moves after the first `skip`. They must exist. */
struct excerpt {
    hanoi_puzzle puzzle;
    hanoi_solver solver;
    struct program program;
    hanoi_count skip;
    hanoi_count count;
};

/* Returns false if the sink does, or, with errno set, when memory runs out. */
bool write_moves(const struct excerpt *excerpt, const struct move_format *format,
                 const struct sink *sink);

#endif
