/* The screen's geometry as boxes and text, on a page that is PICTURE_WIDTH units wide. */
#ifndef EXPORT_PICTURE_H
#define EXPORT_PICTURE_H

#include "export/film.h"
#include "view/geometry.h"

enum { PICTURE_WIDTH = 800 };
enum { PAPER_RGB = 0xFFFFFF, TEXT_RGB = 0x1C1E24, MUTED_RGB = 0x6C6C6C };

/* Each is how many halves of the text lie left of its x. */
enum anchor { ANCHOR_LEFT, ANCHOR_MIDDLE, ANCHOR_RIGHT };

struct box {
    struct rect rect;
    double radius;
    uint32_t rgb;
};

/* Its characters are letters, digits and ",.:", so no format needs to escape them. */
struct label {
    struct phrase words;
    double x;
    double baseline;
    double size;
    enum anchor anchor;
    uint32_t rgb;
    uint32_t backdrop; /* the colour behind it */
};

/* A file format: something that can draw the two shapes. */
struct pen {
    void (*box)(void *context, const struct box *box);
    void (*label)(void *context, const struct label *label);
    void *context;
};

struct picture {
    const struct film *film;
    struct geometry geometry;
    double row_height;
    double text_size;
    double height;
};

/* A picture that will be shown small wants a larger text size; 24 suits the full size. */
struct picture picture_of(const struct film *film, double text_size);

/* Where a disk is, in the picture's units. */
struct rect picture_place_disk(const struct picture *picture, const struct scene *scene, int disk);

void picture_draw_stand(const struct picture *picture, struct pen pen);
void picture_draw_disk(const struct picture *picture, int disk, struct rect place, struct pen pen);
void picture_draw_disks(const struct picture *picture, const struct scene *scene, struct pen pen);

/* The status line. */
void picture_draw_caption(const struct picture *picture, const struct frame *frame, struct pen pen);

#endif
