/* A screen as a picture, so that panels and slides are drawn by the code that shows them. */
#ifndef EXPORT_SNAPSHOT_H
#define EXPORT_SNAPSHOT_H

#include "export/pen.h"
#include "view/screen.h"

enum { SNAPSHOT_HEIGHT = 500 };

/* Makes the canvas 80x24, or larger if the words or a panel need it. False if memory runs out. */
bool snapshot_fit(struct canvas *canvas, const struct display *display, const struct frame *frame);

/* Draws a canvas of those proportions, as a terminal with dark text on white would. */
void snapshot_draw(const struct canvas *canvas, struct pen pen);

#endif
