/* A handout with a program's code, and under it the table of its calls. */
#ifndef EXPORT_CALL_SHEET_H
#define EXPORT_CALL_SHEET_H

#include "extras/export/call_table.h"
#include "extras/export/heading.h"
#include "render/look.h"

/* All of it is on one tall canvas, which is cut into pages. Free that with canvas_free(). */
struct call_sheet {
    struct heading heading;
    struct canvas canvas;
    int table_top;  /* the row of the canvas where the columns' names begin */
    int row_height; /* of a row of the table, with the line under it */
};

void call_sheet_make(struct call_sheet *sheet, const struct call_table *table,
                     const struct look *look, const struct frame *frame);

/* The height of a page that would hold all of it. */
double call_sheet_height(const struct call_sheet *sheet);

/*
 * Draws a page of this height, PICTURE_WIDTH wide, from one row of the canvas on. Returns the first
 * row of the next page, which is the canvas's height if there is none.
 */
int call_sheet_draw_page(const struct call_sheet *sheet, int first, double height, struct pen pen);

#endif
