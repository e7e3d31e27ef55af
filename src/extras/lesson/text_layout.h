/*
 * Breaks a slide's text into rows, and the rows into pages. A long caption takes a while, so this
 * is done once for a slide and a size of window, and not for each frame.
 */
#ifndef LESSON_TEXT_LAYOUT_H
#define LESSON_TEXT_LAYOUT_H

#include "extras/lesson/caption.h"
#include "render/canvas.h"

/* A piece of one row. With no text, it is the line under a table's headings. */
struct text_run {
    const char *text;
    const struct text_format *formats; /* NULL for a title */
    int length;                        /* in bytes, or for a line in columns */
    int x;
    int row;
    int first_part; /* the parts of the slide that its first and last bytes belong to */
    int last_part;
    bool continues; /* its paragraph, or its row of a table, began on an earlier row */
};

/* What one click shows: these runs, without any text from a later part. */
struct text_page {
    int first_run;
    int end_run;
    int part;
    bool overflows; /* the part goes on, on the next page */
};

/* All zeros is an empty layout. */
struct text_layout {
    struct text_run *runs;
    int run_count;
    struct text_page *pages;
    int page_count;
    struct size size; /* of all the rows together */
};

struct text_limits {
    int width;
    int prose_width; /* Sentences may be kept shorter than listings and tables. */
    int height;
};

/*
 * Lays out the caption, after a title that may be empty. Each of the parts gets a page or more.
 * The layout must be empty.
 */
void text_layout_make(struct text_layout *layout, const char *title, const struct caption *caption,
                      int part_count, struct text_limits limits);
void text_layout_free(struct text_layout *layout);

#endif
