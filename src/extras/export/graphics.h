/*
 * A pen for pixels and PDF, from Cairo and Pango. Those are slow to load, so graphics.c is built as
 * a module of its own, which the program opens only when it has such a picture to make.
 */
#ifndef EXPORT_GRAPHICS_H
#define EXPORT_GRAPHICS_H

#include "extras/export/pen.h"

#include <stdio.h>

/* An image or a PDF that is being drawn. It remembers its first failure until it is closed. */
struct drawing;

struct graphics {
    /* These return NULL, with errno set, when memory runs out. A PDF is measured in points. */
    struct drawing *(*open_pixels)(int width, int height, double scale);
    struct drawing *(*open_pdf)(FILE *stream, double width, double height);

    struct pen (*pen)(struct drawing *drawing);
    const uint32_t *(*pixels)(struct drawing *drawing); /* row by row; the low 24 bits are RGB */
    void (*write_png)(struct drawing *drawing, FILE *stream);
    bool (*turn_page)(struct drawing *drawing);           /* false once the drawing has failed */
    bool (*lacked_a_font)(const struct drawing *drawing); /* for any character so far */

    /* Frees the drawing. Returns false, with errno set, if anything has failed. */
    bool (*close)(struct drawing *drawing);
};

extern const struct graphics module_graphics;

#endif
