/* Every picture is boxes and labels. A pen draws those in one file format. */
#ifndef EXPORT_PEN_H
#define EXPORT_PEN_H

#include "render/geometry.h"

enum { PICTURE_WIDTH = 800 };
enum { PAPER_RGB = 0xFFFFFF, TEXT_RGB = 0x1C1C1C, MUTED_RGB = 0x6C6C6C };

/* Which part of a label is at its x. The values 0, 1 and 2 count the halves that lie left of x. */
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
    bool light; /* not bold */
    bool italic;
    double width; /* If this is above 0, the font is monospaced and the text is this wide. */
};

/* A part of a picture, with its own origin and scale. */
struct group {
    double x;
    double y;
    double scale;
    int disk; /* the disk that the group shows, or NO_DISK */
};

struct pen {
    void (*box)(void *context, const struct box *box);
    void (*label)(void *context, const struct label *label);
    void (*begin)(void *context, struct group group);
    void (*end)(void *context);
    void *context;
};

#endif
