/* The traces that a lesson's slides show. Slides that ask for the same run share one. */
#ifndef LESSON_SLIDE_TRACES_H
#define LESSON_SLIDE_TRACES_H

#include "cli/options.h"

/* All zeros is an empty list. */
struct slide_traces {
    struct slide_trace *first;
};

/*
 * Sets options->trace, and runs the program only if it has not been run this way before. Its path
 * is taken from the folder of `lesson_path`, which may be NULL.
 */
bool slide_traces_find(struct slide_traces *traces, const char *lesson_path,
                       struct options *options, struct phrase *error);

void slide_traces_free(struct slide_traces *traces);

#endif
