/*
 * A long list has few different lines, apart from the move's number. Remembering what each meant
 * is several times quicker than scanning it again.
 */
#ifndef READER_LINE_CACHE_H
#define READER_LINE_CACHE_H

#include "reader/interpret.h"

#include <stddef.h>

enum { LONGEST_CACHED_LINE = 120, CACHED_LINES = 512 };

/* A line as the bytes before and after its first number. With no number, all of it is tail. */
struct line_key {
    const unsigned char *head;
    size_t head_length;
    int64_t number; /* or NO_NUMBER */
    const unsigned char *tail;
    size_t tail_length;
};

/* All zeros is an empty cache. */
struct line_cache {
    struct cached_line {
        size_t head_length;
        size_t tail_length;
        struct reading reading;
        unsigned char bytes[LONGEST_CACHED_LINE];
    } slots[CACHED_LINES];
};

/* The line must be no longer than LONGEST_CACHED_LINE. Only a `numbered` one is split. */
struct line_key line_key_of(const unsigned char *line, size_t length, bool numbered);

/* NULL if the line is not known. The reading's counter is that of some earlier line. */
const struct reading *line_cache_find(const struct line_cache *cache, const struct line_key *key);

/* It may push another line out. */
void line_cache_add(struct line_cache *cache, const struct line_key *key, struct reading reading);

#endif
