/* A film's frames as boxes and labels, on a page that is PICTURE_WIDTH units wide. */
#ifndef EXPORT_PICTURE_H
#define EXPORT_PICTURE_H

#include "export/film.h"
#include "export/pen.h"

struct picture {
    const struct film *film;
    struct geometry geometry;
    double row_height;
    double text_size;
    double height;
};

struct picture picture_of(const struct film *film);

void picture_draw(const struct picture *picture, const struct frame *frame, struct pen pen);

/* Winds through the shots from `first` up to `end`. In a quiz, all but shot 0 are to fill in. */
void picture_draw_grid(const struct picture *picture, int first, int end, int columns,
                       struct pen pen);

/* The parts of a board alone, for a format that moves its disks itself. */

/* Where a disk is, in the picture's units. */
struct rect picture_place_disk(const struct picture *picture, const struct scene *scene, int disk);

void picture_draw_stand(const struct picture *picture, struct pen pen);

/* At the origin, in the size of its place. */
void picture_draw_disk(const struct picture *picture, int disk, struct rect place, struct pen pen);

/* The status line. */
void picture_draw_caption(const struct picture *picture, const struct frame *frame, struct pen pen);

#endif
