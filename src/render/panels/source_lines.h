/* The numbered lines of the code panel, with marks on the current line and on a faulty one. */
#ifndef RENDER_PANELS_SOURCE_LINES_H
#define RENDER_PANELS_SOURCE_LINES_H

#include "render/look.h"
#include "steps/calls.h"

/* The width at which no line is cut. */
int source_lines_width(const struct calls *calls);

/* In a short area the lines scroll, to keep the current one in view. */
void source_lines_draw(struct area area, const struct look *look, const struct calls *calls);

#endif
