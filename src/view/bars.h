/* The one-line parts of the screen. */
#ifndef VIEW_BARS_H
#define VIEW_BARS_H

#include "view/display.h"

void title_draw(struct area row, const struct view *view);
void status_draw(struct area row, const struct view *view);
void progress_draw(struct area row, const struct view *view);
void hints_draw(struct area row, const struct view *view);

/* The bar itself, without the words beside it. */
struct area progress_track(struct area row, const struct session *session);

#endif
