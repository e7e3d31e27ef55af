/*
 * Turns the lines of a program's output into items: rows of tokens that could each be one move. It
 * cuts up a line that holds several moves, and joins the lines of a move that is written in JSON.
 */
#ifndef CHECK_READER_SCANNER_H
#define CHECK_READER_SCANNER_H

#include "extras/check/reader/item.h"
#include "text/lines.h"

/* Set `deliver`, `context` and `vocabulary`, and leave the rest zero. */
struct scanner {
    void (*deliver)(void *context, const struct item *item); /* is called for each item */
    void *context;
    struct vocabulary vocabulary;

    struct item item;   /* the tokens that have not been delivered yet */
    struct item board;  /* the printed board on this line, if it has one */
    struct quote quote; /* the start of this line */
    bool in_block;      /* it is inside brackets that opened at the end of a line */
    int period;         /* the tokens in each move while a line repeats itself, or 0 */
    int controls;       /* how many control characters this line has had */
    bool in_picture;    /* the last line was part of a drawing of the board */
    bool in_crash;      /* the last line reported a crash, or was indented under such a report */
    bool saw_picture;
};

/*
 * Reads a line, or a piece of a long one. Returns false if it is binary data. A few control
 * characters are allowed, because C programs often print a NUL by mistake.
 */
bool scanner_read(struct scanner *scanner, const struct piece *piece);

/* Delivers all the tokens that are still waiting. */
void scanner_flush(struct scanner *scanner);

/* Whether the lines so far have no effect on how the next one will be read. */
static inline bool scanner_is_fresh(const struct scanner *scanner)
{
    return !scanner->in_block && !scanner->in_picture && !scanner->in_crash;
}

#endif
