/* Films as looping GIFs. It is built only where giflib and Pango are found, which defines
 * HAVE_GIFLIB. */
#ifndef EXPORT_GIF_H
#define EXPORT_GIF_H

#include "export/easel.h"
#include "export/film.h"

/* Returns false when memory runs out, the stream fails, or `progress` gives up. */
bool gif_write(const struct film *film, const struct easel_kit *kit, FILE *stream,
               struct progress progress);

#endif
