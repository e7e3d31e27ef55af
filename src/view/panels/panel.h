/* The panels that explain a move. Each is one file that ends in a descriptor. */
#ifndef VIEW_PANELS_PANEL_H
#define VIEW_PANELS_PANEL_H

#include "view/display.h"

struct panel {
    const char *name;
    const char *title;
    bool shows_calls; /* the board then picks out the current call's disks */
    bool (*applies)(const struct timeline *timeline);
    /* The title is already in the first row. The area is at least the layout's minimum. */
    void (*draw)(struct area area, const struct view *view);
};

extern const struct panel code_panel;
extern const struct panel monks_panel;
extern const struct panel counter_panel;
extern const struct panel rule_panel;
extern const struct panel graph_panel;
extern const struct panel log_panel;

enum { PANELS = 6 };

extern const struct panel *const panels[PANELS];

/* The next (+1) or previous (-1) panel that applies. The cycle includes NULL, for no panel. */
const struct panel *panel_after(const struct panel *panel, int direction,
                                const struct session *session);

/* Shared by the panels. */

bool timeline_has_solver(const struct timeline *timeline);

/* Draws items 0 to count - 1, a row each, and folds away the middle ones if they do not fit. */
typedef void row_drawer(struct area row, int item, const void *context);
void draw_folded(struct area area, const struct look *look, int count, row_drawer *draw_row,
                 const void *context);

/* A square in the disk's colour. Returns the column after it. */
int draw_chip(struct area row, int x, const struct look *look, int disk);

/* A marked line: a bar across the first row in the disk's colour. */
void draw_current_line(struct area row, const struct look *look, int disk, const char *text);

/* What a panel says in place of anything that would give a prediction away. */
void draw_question(struct area area, const struct look *look);

#endif
