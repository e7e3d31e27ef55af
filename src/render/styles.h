/* The two styles of drawing pegs and plates, each in its own file, and what they draw with. */
#ifndef RENDER_STYLES_H
#define RENDER_STYLES_H

#include "render/geometry.h"
#include "render/look.h"

/* Returns the first column of something this wide, centred on a rectangle. Ties go right. */
static inline int centred_column(struct rect rect, int width)
{
    return (int)floor(rect.x + (rect.width - width) / 2 + 0.501);
}

/* From this height on, plates have large numbers and pegs have large letters. */
enum { LARGE_PLATE_ROWS = 4 };

struct painter {
    /* Draws the base, in the row at the geometry's floor, and the pegs. */
    void (*draw_stand)(struct area area, const struct look *look, const struct geometry *geometry);
    void (*draw_plate)(struct area area, const struct look *look, const struct plate *plate,
                       bool faded);
};

extern const struct painter blocks_painter;
extern const struct painter ascii_painter;

enum { LARGE_WIDTH = 3, LARGE_HALF_ROWS = 5 }; /* the size of a large character */

/* Paints the upper or lower half of one cell, and keeps the colour of the other half. */
void paint_half(struct area area, const struct look *look, int x, int half_row, int color);

/* Paints a large digit, or a letter from A to H, given its top left corner. */
void paint_large(struct area area, const struct look *look, int x, int half_row, char character,
                 int color);

#endif
