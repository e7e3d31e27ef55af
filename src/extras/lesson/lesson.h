/*
 * Reads a lesson, which is a Markdown file, into slides. A heading or a rule starts a slide, and a
 * `hanoi` command on it sets its board. docs/lessons.md describes the file.
 */
#ifndef LESSON_LESSON_H
#define LESSON_LESSON_H

#include "extras/lesson/caption.h"
#include "text/phrase.h"

#include <stddef.h>

enum { MOST_LESSON_BYTES = 256 * 1024, MOST_SLIDES = 5000 };

/* The strings are UTF-8, and belong to the lesson. */
struct slide {
    char *title; /* may be empty */
    struct caption caption;
    char *notes;   /* for the speaker, as typed; may be empty */
    char *command; /* such as "hanoi 3 --paused", or NULL if the slide has only text */
    int part_count;
    int board_part; /* the part that brings the board */
    int first_line;
    int command_line;
};

/* All zeros is an empty lesson. */
struct lesson {
    char *source; /* the whole file, as UTF-8 */
    struct slide *slides;
    int count;
};

/*
 * Reads the file's bytes into an empty lesson. On failure, *error says why, starting with "line 7:"
 * if one line is to blame. Call lesson_free() either way.
 */
bool lesson_read(struct lesson *lesson, const char *bytes, size_t size, struct phrase *error);
void lesson_free(struct lesson *lesson);

#endif
