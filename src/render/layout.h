/* Divides the window among its parts. A part that does not fit gets an empty area. */
#ifndef RENDER_LAYOUT_H
#define RENDER_LAYOUT_H

#include "render/panels/panel.h"

struct layout {
    bool fits; /* false if the window is too small for a board */
    struct area title;
    struct area board;
    struct area panels[MOST_PANELS];
    struct area dividers[MOST_PANELS];
    struct area notice; /* in a short window, the same row as the hints */
    struct area status;
    struct area progress;
    struct area hints;
};

/* Returns the smallest window for a board alone, or with a panel beside it. */
struct size layout_minimum(int pegs, bool with_panel);

/* Each panel in turn gets the size that it asks for, and the board takes the rest. */
struct layout layout_of(struct area window, const struct panel_list *open,
                        const struct frame *frame);

/* With a banner, all that is under the board is the notice and the status line. */
enum { BANNER_FOOT_ROWS = 2 };

/* Here `title` gets `rows` rows for the banner, and there is no progress bar and no hints. */
struct layout layout_under_banner(struct area window, int rows, const struct panel_list *open,
                                  const struct frame *frame);

/* Returns the window without its side margins. */
struct area layout_page(struct area window);

#endif
