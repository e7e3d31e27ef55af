/* Stills and sheets, as PNG and PDF. Each returns false if it fails, or if it is told to stop. */
#ifndef EXPORT_PAPER_H
#define EXPORT_PAPER_H

#include "export/film.h"
#include "export/graphics.h"

bool png_write(const struct film *film, const struct graphics *graphics, FILE *stream);

/* One page of a still's own size, or a sheet on A4. */
bool pdf_write(const struct film *film, const struct graphics *graphics, FILE *stream,
               struct progress progress);

#endif
