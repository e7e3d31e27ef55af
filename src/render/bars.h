/* The parts of the screen that are one row high: the title, status, progress bar and key hints. */
#ifndef RENDER_BARS_H
#define RENDER_BARS_H

#include "render/help.h"
#include "steps/frame.h"

void title_draw(struct area row, const struct look *look, const struct frame *frame);
void status_draw(struct area row, const struct look *look, const struct frame *frame);
void progress_draw(struct area row, const struct look *look, const struct frame *frame);
void hints_draw(struct area row, const struct look *look, const struct key_list *hints);

/* The part of the row that the progress bar fills, without the words beside it. */
struct area progress_track(struct area row, const struct frame *frame);

#endif
