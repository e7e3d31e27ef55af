/* Characters to tokens: words, numbers, arrows, brackets and line ends. */
#ifndef READER_SCANNER_H
#define READER_SCANNER_H

#include "reader/splitter.h"

#include <stddef.h>

/* A run of characters of one class is a token, except that each ideograph is one by itself. */
enum character_class { CLASS_OTHER, CLASS_DIGIT, CLASS_LATIN, CLASS_ALPHABETIC, CLASS_IDEOGRAPH };

struct scanner {
    struct vocabulary vocabulary;
    struct splitter splitter;
    enum character_class class; /* of the token being built */
    int length;                 /* of its text */
    uint32_t previous;          /* character */
    uint32_t last_mark;         /* the last bracket or other mark since a token, or 0 */
    int bracketed;              /* tokens since the last opening bracket */
    bool in_block;              /* inside brackets that opened at the end of a line */
    bool in_fraction;           /* dropping the ".0" that spreadsheets put after whole numbers */
    int controls;               /* control characters on this line */
};

static inline bool scanner_is_between_lines(const struct scanner *scanner)
{
    return scanner->previous == '\n' && !scanner->in_block;
}

/* A stray NUL is a slip that C programs make. Many on one line are not text at all. */
static inline bool scanner_saw_binary(const struct scanner *scanner)
{
    return scanner->controls > 4;
}

void scanner_init(struct scanner *scanner, void (*deliver)(void *, const struct clause *),
                  void *context);

/* Stops at binary data. */
void scanner_feed(struct scanner *scanner, const uint32_t characters[], size_t count);

void scanner_finish(struct scanner *scanner);

#endif
