/* Films as SVG: self-contained, and animated by SMIL, so that they need no script. */
#ifndef EXPORT_SVG_H
#define EXPORT_SVG_H

#include "export/film.h"

#include <stdio.h>

/* An animation, or a still if the film has no moves. Both return false when memory runs out. */
bool svg_write(const struct film *film, FILE *stream);

/* Every shot side by side. */
bool svg_write_sheet(const struct film *film, FILE *stream);

#endif
