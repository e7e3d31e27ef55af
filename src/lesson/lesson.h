/*
 * Reads a lesson, which is a Markdown file, into slides. Each heading starts a slide, and a `hanoi`
 * command under it sets that slide's board. docs/teaching.md describes the file.
 */
#ifndef LESSON_LESSON_H
#define LESSON_LESSON_H

#include "notation/phrase.h"

#include <stddef.h>

enum { MOST_LESSON_BYTES = 256 * 1024, MOST_SLIDES = 500 };

/* The strings are plain UTF-8, with no Markdown, and belong to the lesson. */
struct slide {
    char *title;
    char *caption; /* a line for each paragraph, list item or line of code */
    char *command; /* such as "hanoi 3 --paused", or NULL if the slide has only text */
    int heading_line;
    int command_line;
};

/* All zeros is an empty lesson. */
struct lesson {
    char *source;                         /* the whole file, as UTF-8 */
    struct slide slides[MOST_SLIDES + 1]; /* text before the first heading makes one more */
    int count;
};

/*
 * Reads the file's bytes into an empty lesson. On failure, *error says why, starting with "line 7:"
 * if one line is to blame. Call lesson_free() either way.
 */
bool lesson_read(struct lesson *lesson, const char *bytes, size_t size, struct phrase *error);
void lesson_free(struct lesson *lesson);

#endif
