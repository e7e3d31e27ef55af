/* The panels that explain a step. Each is one file that ends in a descriptor. */
#ifndef VIEW_PANELS_PANEL_H
#define VIEW_PANELS_PANEL_H

#include "app/frame.h"
#include "view/look.h"

/* A panel never gets less than this, unless it asks for less. */
enum { PANEL_MIN_WIDTH = 36, PANEL_MIN_HEIGHT = 12, MOST_PANELS = 12 };

/* A cell of a panel's area. */
struct click {
    int x;
    int y;
};

struct panel {
    const char *name;
    const char *title;
    const char *keys;         /* such as "< >", or NULL. Pressing one of them opens it */
    const char *hint;         /* what they do */
    enum grain grain;         /* if not GRAIN_MOVE, changing to this grain opens it */
    bool follows_every_grain; /* so no key opens another in its place */
    bool allows_blocks;       /* small towers may move as one */
    bool is_iterative;        /* it explains the iterative solver, whose Tab starts here */
    bool (*applies)(const struct frame *frame);
    /* What it asks for when offered some room, the title's row included. The same at every step. */
    struct size (*size)(const struct frame *frame, struct size room);
    /* The title is already in the first row. */
    void (*draw)(struct area area, const struct look *look, const struct frame *frame);

    /* These two may be NULL. The second returns false if there is no call under the click. */
    void (*dress_board)(struct scene *board, const struct frame *frame);
    bool (*find_call)(struct area area, const struct look *look, const struct frame *frame,
                      struct click click, struct call_stack *stack);
};

/* In the order that Tab visits them. */
extern const struct panel *const panels[];
extern const int panel_count;

/* The panels that are open. One that does not apply just now stays in the list. */
struct panel_list {
    int count;
    const struct panel *at[MOST_PANELS];
};

bool panel_list_has(const struct panel_list *open, const struct panel *panel);

/* Changes the last to the next (+1) or previous (-1) that applies. The cycle includes no panel. */
void panel_list_turn(struct panel_list *open, int direction, hanoi_solver solver,
                     const struct frame *frame);

/* Opens a panel in place of the others, unless one of those will do. NULL changes nothing. */
void panel_list_open(struct panel_list *open, const struct panel *panel);

/* NULL if no panel claims this key, or this grain. */
const struct panel *panel_with_key(int key);
const struct panel *panel_for_grain(enum grain grain);

/* Draws a panel with its title. */
void panel_draw(const struct panel *panel, struct area area, const struct look *look,
                const struct frame *frame);

/* Shared by the panels. */

bool frame_has_calls(const struct frame *frame);

/* The disk whose colour a call takes: its largest, or NO_DISK if it moves none. */
int disk_of_call(struct call call);

/* Fades the disks that the current call does not move. */
void pick_out_call(struct scene *board, const struct frame *frame);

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
