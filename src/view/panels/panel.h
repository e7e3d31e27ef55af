/* The panels that explain a step. Each is one file that ends in a descriptor. */
#ifndef VIEW_PANELS_PANEL_H
#define VIEW_PANELS_PANEL_H

#include "app/frame.h"
#include "view/layout.h"
#include "view/look.h"

struct panel {
    const char *name;
    const char *title;
    struct size size;   /* what it asks for, the title's row included */
    const char *keys;   /* such as "< >", or NULL. Pressing one of them opens it */
    const char *hint;   /* what they do */
    enum grain grain;   /* if not GRAIN_MOVE, changing to this grain opens it */
    bool shows_calls;   /* the board then picks out the current call's disks */
    bool allows_blocks; /* small towers may move as one */
    bool is_iterative;  /* it explains the iterative solver, whose Tab starts here */
    bool (*applies)(const struct frame *frame);
    /* The title is already in the first row. The area is at least the layout's minimum. */
    void (*draw)(struct area area, const struct look *look, const struct frame *frame);
};

/* In the order that Tab visits them. */
extern const struct panel *const panels[];
extern const int panel_count;

/* The next (+1) or previous (-1) panel that applies. The cycle includes NULL, for no panel. */
const struct panel *panel_after(const struct panel *panel, int direction, hanoi_solver solver,
                                const struct frame *frame);

/* NULL if no panel claims this key, or this grain. */
const struct panel *panel_with_key(int key);
const struct panel *panel_for_grain(enum grain grain);

/* Draws a panel with its title. */
void panel_draw(const struct panel *panel, struct area area, const struct look *look,
                const struct frame *frame);

/* The board that goes with a panel, which may be NULL. */
struct scene panel_board(const struct panel *panel, const struct frame *frame);

/* Shared by the panels. */

bool frame_has_calls(const struct frame *frame);

/* Draws items 0 to count - 1, a row each, and folds away the middle ones if they do not fit. */
typedef void row_drawer(struct area row, const struct look *look, int item, const void *items);
void draw_folded(struct area area, const struct look *look, int count, row_drawer *draw_row,
                 const void *items);

/* A square in the disk's colour. Returns the column after it. */
int draw_chip(struct area row, int x, const struct look *look, int disk);

/* A marked line: a bar across the first row in the disk's colour. */
void draw_current_line(struct area row, const struct look *look, int disk, const char *text);

/* What a panel says in place of the step that a quiz hides. */
void draw_question(struct area area, const struct look *look);

#endif
