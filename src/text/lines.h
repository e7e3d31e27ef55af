/*
 * Turns a file's bytes into lines of UTF-8. The bytes may come in portions of any size, and may be
 * UTF-8, UTF-16 or UTF-32. Lines may end with LF, CR or both. Byte-order marks are dropped.
 */
#ifndef TEXT_LINES_H
#define TEXT_LINES_H

#include <iconv.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* A longer line comes in pieces, which end after a space or a comma if they can. */
enum { LONGEST_PIECE = 4096 };

/* A line without its line ending, or a part of a very long line. */
struct piece {
    const char *text; /* ends with '\0'; it may contain other zeros, or invalid UTF-8 */
    size_t length;
    uint64_t line; /* counted from 1 */
    bool starts_line;
    bool ends_line;
};

/* Set `take` and `context`, and leave the rest zero. */
struct lines {
    void (*take)(void *context, const struct piece *piece); /* is called for each piece */
    void *context;

    size_t unit; /* 1 for UTF-8, 2 for UTF-16, 4 for UTF-32, or 0 until that is known */
    iconv_t converter;
    char held[4]; /* bytes that are too few to show the encoding, or to make a character */
    size_t held_count;
    char text[LONGEST_PIECE + 1]; /* the line so far, in UTF-8 */
    size_t length;
    uint64_t finished; /* how many lines have ended */
    bool in_line;      /* a piece of this line has been passed on already */
    bool after_return; /* the last byte was CR, so an LF now ends no further line */
};

/* Takes the next bytes, and calls `take` for each piece that they complete. */
void lines_feed(struct lines *lines, const char *bytes, size_t size);

/* Passes on the last line if it had no line ending, and frees the converter. */
void lines_finish(struct lines *lines);

/* For text that is in memory: returns the start of the line after this one, or else `end`. */
const char *line_after(const char *line, const char *end);

/* The same for a string. */
const char *next_line(const char *line);

#endif
