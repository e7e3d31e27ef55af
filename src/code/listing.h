/* Lines of real code, spelled from plain ones, which know the step that they perform. */
#ifndef CODE_LISTING_H
#define CODE_LISTING_H

#include "code/language.h"
#include "core/call_stack.h"

/* In place of a statement's number: a base case's `return`, and a function's closing brace. */
enum { AT_RETURN = -1, AT_END = -2 };

/* Where in the code a call can be. All zeros is nowhere. */
struct spot {
    enum call_kind function;
    enum branch branch;
    int statement; /* its place in the body */
    bool moves;
};

struct line {
    char text[128];
    struct spot spot;
};

struct listing {
    struct dialect dialect;
    struct line lines[128];
    int count;
    int width; /* of the longest line */

    /* While it is being written. */
    int open_blocks;
    bool renames; /* source, target and spare become the dialect's names */
};

/*
 * Adds plain lines, split at newlines. They are indented as in Python, typed as in C, and begin
 * with a keyword from the language's table. An empty line closes all blocks.
 */
PRINTF_LIKE(2) void listing_add(struct listing *listing, const char *format, ...);

/* Says what the last line does. */
void listing_tag(struct listing *listing, struct spot spot);

/* Ends a function, and tags its closing brace if it has one. */
void listing_end(struct listing *listing, enum call_kind function);

/* The line, counted from 0, or -1 if there is none. */
int listing_find(const struct listing *listing, struct spot spot);

/* The line that a call has reached. A call that is done is at the line that returns. */
int listing_line_of(const struct listing *listing, const struct stack_frame *open);

#endif
