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
    bool saw_nul;               /* text has none */
};

void scanner_init(struct scanner *scanner, void (*deliver)(void *, const struct clause *),
                  void *context);

/* Stops at a NUL. */
void scanner_feed(struct scanner *scanner, const uint32_t characters[], size_t count);

void scanner_finish(struct scanner *scanner);

#endif
