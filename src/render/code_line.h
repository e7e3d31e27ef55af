/* Draws one line of source code, in the colours of its syntax. */
#ifndef RENDER_CODE_LINE_H
#define RENDER_CODE_LINE_H

#include "render/look.h"

/*
 * The line wraps over the area's rows, and ends in an ellipsis if they are too few. `syntax` is as
 * the lines before left it; syntax_skip_line() takes it on to the next.
 */
void code_line_draw(struct area area, const struct code_inks *inks, struct syntax syntax,
                    const char *text);

/* Does the same in a single ink. */
void code_line_draw_in(struct area area, struct ink ink, const char *text);

#endif
