/*
 * Marks one program in three steps. survey.c looks at what it does at each size, ruling.c decides,
 * and mark.c explains the decision. A trace may add a line to that, but never changes the verdict.
 */
#ifndef MARK_MARK_H
#define MARK_MARK_H

#include "extras/check/report.h"
#include "extras/mark/survey.h"

/* It points to nothing that was allocated, so it can be copied between processes. */
struct mark {
    struct phrase our_trouble; /* If this is not empty, a tool failed us and there is no mark. */

    struct verdict verdict; /* Its reason is short, to fit a spreadsheet's cell. */
    struct program_notes notes;
    bool is_traceable;
    int traced_disks; /* the size to give `hanoi trace`, or 0 if it needs none */
};

struct mark mark_program(const char *path, const struct assignment *assignment);

/* check --run. It is in class.c. */
command_runner mark_programs;

#endif
