/* Prints a canvas as ordinary lines of text, as for a pipe or a file. */
#ifndef RENDER_PRINT_H
#define RENDER_PRINT_H

#include "render/canvas.h"

#include <stdio.h>

/*
 * Leaves out blank rows at the top and bottom, and spaces at the ends of rows. It writes escape
 * sequences only if `colored` is set.
 */
void canvas_print(const struct canvas *canvas, bool colored, FILE *stream);

#endif
