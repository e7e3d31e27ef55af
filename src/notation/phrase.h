/*
 * A short string that is passed and returned by value, so nothing is allocated or overrun.
 * In C11, `phrase_of(...).text` stays valid until the end of the full expression.
 */
#ifndef NOTATION_PHRASE_H
#define NOTATION_PHRASE_H

#include "core/basics.h"

#include <stdbool.h>

/* UTF-8. Text that does not fit is cut off. */
struct phrase {
    char text[768];
};

PRINTF_LIKE(1) struct phrase phrase_of(const char *format, ...);
PRINTF_LIKE(2) void phrase_add(struct phrase *phrase, const char *format, ...);

/* Sets *error and returns false, so that a failing function can `return refuse(error, ...)`. */
PRINTF_LIKE(2) bool refuse(struct phrase *error, const char *format, ...);

/* Users' text in quotes, shortened if need be so that the rest of a message still fits. */
struct phrase phrase_quoted(const char *text);

/* The words that may be given somewhere. All zeros is none, and the last place is always NULL. */
struct keywords {
    const char *at[16];
};

void keywords_add(struct keywords *keywords, const char *word);

/* The word's place, in either case, or -1. */
int keywords_find(struct keywords keywords, const char *word);

/* "a, b or c" */
struct phrase keywords_in_words(struct keywords keywords);

#endif
