/*
 * Remembers the move that each line was read as, for speed. A long list repeats the same few lines,
 * if large numbers such as the step's are ignored.
 */
#ifndef CHECK_READER_LINE_CACHE_H
#define CHECK_READER_LINE_CACHE_H

#include "extras/check/reader/template.h"
#include "text/lines.h"

enum { LONGEST_CACHED_LINE = 112, CACHED_LINES = 4096 };

struct cached_line {
    size_t length;
    char bytes[LONGEST_CACHED_LINE];
    struct written_move move;
};

/*
 * Returns the cache's move for this line, or NULL if the line is too long to cache. If the move's
 * `line` is 0, the text is new to the cache, and the caller may fill the move in.
 */
struct written_move *line_cache_find(struct cached_line cache[CACHED_LINES],
                                     const struct piece *line);

#endif
