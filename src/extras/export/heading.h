/* The top of a handout's page: a title, a line for a name, and a line of instructions. */
#ifndef EXPORT_HEADING_H
#define EXPORT_HEADING_H

#include "extras/export/pen.h"

enum { HEADING_HEIGHT = 120 };

struct heading {
    struct phrase title;
    const char *instructions;
    bool is_key; /* It says so in place of the line for a name. */
};

/* Names the puzzle, with any rule that a student could not guess. */
struct phrase heading_title(const hanoi_puzzle *puzzle);

/* Draws it at the origin, PICTURE_WIDTH wide. */
void heading_draw(const struct heading *heading, struct pen pen);

#endif
