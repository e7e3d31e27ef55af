/*
 * A pen for pixels and PDF, from Cairo and Pango. Those are slow to load, so easel.c is built as
 * a module of its own, which the program opens only when it has such a picture to make.
 */
#ifndef EXPORT_EASEL_H
#define EXPORT_EASEL_H

#include "export/pen.h"

#include <stdio.h>

struct easel;

struct easel_kit {
    /* These return NULL when memory runs out. A PDF's page is measured in points. */
    struct easel *(*open_pixels)(int width, int height, double scale);
    struct easel *(*open_pdf)(FILE *stream, double width, double height);

    struct pen (*pen)(struct easel *easel);
    const uint32_t *(*pixels)(struct easel *easel); /* row by row; the low 24 bits are RGB */
    bool (*write_png)(struct easel *easel, FILE *stream);
    void (*turn_page)(struct easel *easel);
    bool (*lacked_a_font)(const struct easel *easel); /* for some character so far */

    /* Returns whether all went well. */
    bool (*close)(struct easel *easel);
};

extern const struct easel_kit easel_kit;

#endif
