/* Users' own text, in any script. The locale says how wide each character is. */
#ifndef VIEW_PROSE_H
#define VIEW_PROSE_H

#include "view/canvas.h"

/* Breaks lines at \n and where they are full. Returns the size it needs, even past the area. */
struct size prose_draw(struct area area, struct ink ink, const char *text);

#endif
