/* How many calls each level of a tree has, without visiting them all. */
#ifndef VIEW_PANELS_LEVELS_H
#define VIEW_PANELS_LEVELS_H

#include "core/tree.h"

enum { MOST_LEVELS = HANOI_MAX_DISKS + 1 };

struct level {
    hanoi_count calls;
    hanoi_count fewest_moves; /* that one of them makes, its own calls' included */
    hanoi_count most_moves;
};

/* The root is level 0. Returns how many levels there are. */
int count_levels(const struct tree *tree, struct level levels[MOST_LEVELS]);

#endif
