/* The text of a slide, with its Markdown turned into a format for each byte. */
#ifndef LESSON_CAPTION_H
#define LESSON_CAPTION_H

#include "listing/syntax.h"

#include <stdbool.h>

enum alignment { ALIGN_LEFT, ALIGN_MIDDLE, ALIGN_RIGHT };

struct text_format {
    int part; /* Pauses divide a slide into parts, from 0. Each part comes on a click. */
    bool emphasis;
    bool strong;
    bool code;      /* a word or two of code, in a sentence */
    bool listing;   /* a line of code */
    bool is_margin; /* a bullet or an indent, which the rest of a long line stays clear of */
    enum syntax_kind syntax;
    int column; /* in a table, from 1; 0 outside one */
    enum alignment alignment;
};

/*
 * `text` is UTF-8, with a line for each paragraph, list item, line of code or cell of a table.
 * Every line ends with a newline. formats[i] is the format of text[i].
 */
struct caption {
    char *text;
    struct text_format *formats;
};

#endif
