/* Divides the window among its parts. A part that does not fit gets an empty area. */
#ifndef VIEW_LAYOUT_H
#define VIEW_LAYOUT_H

#include "view/canvas.h"

enum { PANEL_MIN_WIDTH = 36, PANEL_MIN_HEIGHT = 12 };

struct size {
    int width;
    int height;
};

struct layout {
    bool fits; /* false: the window is too small for a board */
    struct area title;
    struct area board;
    struct area divider;
    struct area panel;
    struct area notice; /* in a short window, the same row as the hints */
    struct area status;
    struct area progress;
    struct area hints;
};

/* The smallest window for a board alone, or with a panel beside it. */
struct size layout_minimum(int pegs, bool with_panel);

struct layout layout_of(struct area window, int pegs, bool with_panel);

#endif
