/* Films as SVG: self-contained, and animated by SMIL, so that they need no script. */
#ifndef EXPORT_SVG_H
#define EXPORT_SVG_H

#include "export/film.h"

#include <stdio.h>

/* An animation, a still or a sheet. Returns false when memory runs out. */
bool svg_write(const struct film *film, FILE *stream);

#endif
