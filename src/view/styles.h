/* The two ways to draw pegs and plates. Each is one file. */
#ifndef VIEW_STYLES_H
#define VIEW_STYLES_H

#include "view/geometry.h"
#include "view/look.h"

struct painter {
    /* Draws the base, in the row at the geometry's floor, and the pegs. */
    void (*draw_stand)(struct area area, const struct look *look, const struct geometry *geometry);
    void (*draw_plate)(struct area area, const struct look *look, const struct plate *plate,
                       bool faded);
};

extern const struct painter blocks_painter;
extern const struct painter ascii_painter;

#endif
