/* The one-line parts of the screen. */
#ifndef VIEW_BARS_H
#define VIEW_BARS_H

#include "app/frame.h"
#include "view/help.h"

void title_draw(struct area row, const struct look *look, const struct frame *frame);
void status_draw(struct area row, const struct look *look, const struct frame *frame);
void progress_draw(struct area row, const struct look *look, const struct frame *frame);
void hints_draw(struct area row, const struct look *look, const struct key_list *hints);

/* The bar itself, without the words beside it. */
struct area progress_track(struct area row, const struct frame *frame);

#endif
