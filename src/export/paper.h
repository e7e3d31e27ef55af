/* Stills and sheets, as PNG and PDF. Each returns false if it fails, or if it is told to stop. */
#ifndef EXPORT_PAPER_H
#define EXPORT_PAPER_H

#include "export/easel.h"
#include "export/film.h"

bool png_write(const struct film *film, const struct easel_kit *kit, FILE *stream);

/* One page of a still's own size, or a sheet on A4. */
bool pdf_write(const struct film *film, const struct easel_kit *kit, FILE *stream,
               struct progress progress);

#endif
