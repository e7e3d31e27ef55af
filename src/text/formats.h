/* The formats in which `hanoi moves` can write a list of moves: text, CSV, JSON and judge. */
#ifndef TEXT_FORMATS_H
#define TEXT_FORMATS_H

#include "text/phrase.h"

#include <hanoi/hanoi.h>

/* Each move is written as `before_number`, then the move's number, then `line(move)`. */
struct move_format {
    const char *name;
    const char *header;        /* a fixed first line, or NULL */
    bool starts_with_count;    /* the first line says how many moves follow */
    const char *before_number; /* NULL if the lines are not numbered */
    struct phrase (*line)(hanoi_move move);
};

enum { FORMAT_TEXT, FORMAT_CSV, FORMAT_JSON, FORMAT_JUDGE, MOVE_FORMATS };

extern const struct move_format move_formats[MOVE_FORMATS];

#endif
