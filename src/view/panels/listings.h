/* The C functions that the code panel shows. */
#ifndef VIEW_PANELS_LISTINGS_H
#define VIEW_PANELS_LISTINGS_H

#include "core/call_stack.h"

enum { MOST_LINES = 12 };

struct listing {
    const char *lines[MOST_LINES + 1]; /* ends with NULL */
    int first_step;                    /* the steps follow it, one a line */
};

/* The listing that shows what this call does. Branches that it does not take are folded. */
const struct listing *listing_of(const struct stack_frame *frame, const hanoi_puzzle *puzzle);

int listing_length(const struct listing *listing);

/* The line at which the frame has stopped. */
int listing_line(const struct listing *listing, const struct stack_frame *frame);

#endif
