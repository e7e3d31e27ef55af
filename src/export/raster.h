/* Draws a picture's shapes as pixels, with a palette small enough for a GIF. */
#ifndef EXPORT_RASTER_H
#define EXPORT_RASTER_H

#include "export/picture.h"

/* The palette is made of ramps, each from a backdrop to an ink, which give smooth edges. */
enum { RAMP_LEVELS = 8, MOST_RAMPS = 31 };

struct ramp {
    uint32_t backdrop;
    uint32_t ink;
};

struct raster {
    int width;
    int height;
    double scale;    /* pixels per unit of the picture */
    uint8_t *pixels; /* ramp * RAMP_LEVELS + level */
    struct ramp ramps[MOST_RAMPS];
    int ramp_count;
};

/* All pixels must start as 0, which is the paper. */
struct raster raster_of(uint8_t *pixels, int width, int height, double scale);

struct pen raster_pen(struct raster *raster);

/* 0xRRGGBB of a pixel's value. */
uint32_t raster_rgb(const struct raster *raster, int value);

#endif
