/* Every picture is boxes and labels. A pen draws those in one file format. */
#ifndef EXPORT_PEN_H
#define EXPORT_PEN_H

#include "view/geometry.h"

enum { PICTURE_WIDTH = 800 };
enum { PAPER_RGB = 0xFFFFFF, TEXT_RGB = 0x1C1C1C, MUTED_RGB = 0x6C6C6C };

/* Each is how many halves of the text lie left of its x. */
enum anchor { ANCHOR_LEFT, ANCHOR_MIDDLE, ANCHOR_RIGHT };

struct box {
    struct rect rect;
    double radius;
    uint32_t rgb;
};

struct label {
    struct phrase words;
    double x;
    double baseline;
    double size;
    enum anchor anchor;
    uint32_t rgb;
    bool light;   /* not bold */
    double width; /* if above 0, it is typewriter text that takes this much room */
};

/* A part of a picture, with its own origin and scale. */
struct group {
    double x;
    double y;
    double scale;
    int disk; /* that it shows, or NO_DISK */
};

struct pen {
    void (*box)(void *context, const struct box *box);
    void (*label)(void *context, const struct label *label);
    void (*begin)(void *context, struct group group);
    void (*end)(void *context);
    void *context;
};

#endif
