/* Marks one program: builds it, finds the smallest size that fails, and traces that to a line. */
#ifndef MARKING_MARK_H
#define MARKING_MARK_H

#include "referee/verdict.h"
#include "runner/runner.h"

/* It points to nothing that was allocated, so it can be copied between processes. */
struct mark {
    struct verdict verdict;
    struct phrase failure; /* how the program crashed or was stopped, or empty */

    /* These come from a trace. They are 0 or empty if there was none, or if it found no line. */
    int line;            /* of the user's file */
    struct phrase place; /* a sentence about that line */
    bool is_traceable;
    int traced_disks; /* the size to give `hanoi trace`, or 0 if it needs none */
};

/* If the instructions give no size, it tries 1 to 6 disks. */
struct mark mark_program(const char *path, const struct run_settings *settings,
                         const struct instructions *instructions);

#endif
