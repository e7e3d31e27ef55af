/*
 * Marks one program in three steps. survey.c looks at what it does at each size, ruling.c decides,
 * and mark.c explains the decision. A trace may add a line to that, but never changes the verdict.
 */
#ifndef MARK_MARK_H
#define MARK_MARK_H

#include "extras/mark/survey.h"

/* It points to nothing that was allocated, so it can be copied between processes. */
struct mark {
    struct phrase our_trouble; /* If this is not empty, a tool failed us and there is no mark. */

    struct verdict verdict; /* Its reason is short, to fit a spreadsheet's cell. */
    struct phrase sizes;    /* "1 to 6 disks" for a pass, "2 disks" for a failure, or empty */
    struct phrase call;     /* a clause on our own call of its function, or empty */
    struct phrase failure;  /* how the program crashed or was stopped, or empty */

    /* These come from the builder or from a trace, and are empty if neither found a line. */
    struct phrase where; /* FILE:LINE */
    struct phrase place; /* a sentence about that line */

    bool is_traceable;
    int traced_disks; /* the size to give `hanoi trace`, or 0 if it needs none */
};

struct mark mark_program(const char *path, const struct assignment *assignment);

#endif
