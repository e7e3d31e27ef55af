/* The file formats that `export` writes. Each is one file that ends in a descriptor. */
#ifndef EXPORT_FORMAT_H
#define EXPORT_FORMAT_H

#include "extras/export/film.h"
#include "extras/export/graphics.h"

/* Where a picture goes, and what it is drawn with. */
struct destination {
    FILE *stream;
    const struct graphics *graphics; /* NULL unless the format needs it */

    /* A slow format calls this as it goes, with a share from 0 to 1. */
    void (*report_progress)(void *context, double share_done);
    void *context;

    /* A format that needs graphics stores their lacked_a_font() here, before it closes them. */
    bool *lacked_a_font;
};

struct export_format {
    const char *name;
    const char *extension;
    bool animates;
    bool makes_sheets;
    bool needs_graphics;
    const char *unavailable; /* if this build cannot write it, the message that says why */

    /* Returns false, with errno set, if it has to give up. The caller checks ferror() too. */
    bool (*write)(const struct film *film, const struct destination *destination);
};

extern const struct export_format gif_format, svg_format, png_format, pdf_format;

#endif
