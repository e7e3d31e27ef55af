/* Draws a whole frame. It keeps no state: the same arguments always give the same picture. */
#ifndef VIEW_SCREEN_H
#define VIEW_SCREEN_H

#include "view/display.h"
#include "view/layout.h"

struct layout screen_layout(struct canvas *canvas, const struct session *session,
                            const struct display *display);

void screen_draw(struct canvas *canvas, const struct session *session,
                 const struct display *display);

#endif
