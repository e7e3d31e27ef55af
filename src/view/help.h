/* The help overlay: every key that works just now. A small window gets it in pages. */
#ifndef VIEW_HELP_H
#define VIEW_HELP_H

#include "view/display.h"

int help_page_count(struct area window, const struct session *session);

void help_draw(struct area window, const struct view *view);

#endif
