/* Films as looping GIFs. It is built only where giflib and Pango are found, which defines
 * HAVE_GIFLIB. */
#ifndef EXPORT_GIF_H
#define EXPORT_GIF_H

#include "export/film.h"
#include "export/graphics.h"

/* Returns false when memory runs out, the stream fails, or `progress` gives up. */
bool gif_write(const struct film *film, const struct graphics *graphics, FILE *stream,
               struct progress progress);

#endif
