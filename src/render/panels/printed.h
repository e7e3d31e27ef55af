/* Shows the end of a program's output, much as a terminal would. */
#ifndef RENDER_PANELS_PRINTED_H
#define RENDER_PANELS_PRINTED_H

#include "render/canvas.h"

/* The output may hold any bytes. Only its last few thousand are read, however long it is. */
void printed_draw(struct area area, const char *printed, size_t size);

#endif
