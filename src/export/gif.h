/* Films as looping GIFs. It is built only where giflib is found, which defines HAVE_GIFLIB. */
#ifndef EXPORT_GIF_H
#define EXPORT_GIF_H

#include "export/film.h"

#include <stdio.h>

/* Called after each shot. Returning false gives up. */
struct progress {
    bool (*report)(void *context, double share_done);
    void *context;
};

/* Returns false when memory runs out, the stream fails, or `progress` gives up. */
bool gif_write(const struct film *film, FILE *stream, struct progress progress);

#endif
