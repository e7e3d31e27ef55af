/* A lesson: Markdown in, slides out. docs/teaching.md describes the file. */
#ifndef LESSON_LESSON_H
#define LESSON_LESSON_H

#include "notation/phrase.h"

#include <stddef.h>

enum { MOST_LESSON_BYTES = 256 * 1024, MOST_SLIDES = 500 };

/* Its text is plain UTF-8. */
struct slide {
    char *title;
    char *caption; /* a line for each paragraph, list item or line of code */
    char *command; /* from "hanoi" on; NULL for a slide of text alone */
    int heading_line;
    int command_line;
};

/* All zeros is an empty lesson. */
struct lesson {
    char *source;                         /* the file, made clean */
    struct slide slides[MOST_SLIDES + 1]; /* text before the first heading is one more */
    int count;
};

/* An error starts with its line, if it has one. The lesson must be freed either way. */
bool lesson_read(struct lesson *lesson, const char *bytes, size_t size, struct phrase *error);
void lesson_free(struct lesson *lesson);

#endif
