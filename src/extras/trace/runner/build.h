/*
 * Builds a program in a workspace. The builders and the tracers in assets/tracers find it there:
 *
 *   sources    "folder" or "file", the program's folder, the user's present folder, and then each
 *              source's copy and its name. A '\0' ends each of these.
 *   source/    the copies
 *   call.txt   what to run in place of the main program, if anything
 */
#ifndef TRACE_RUNNER_BUILD_H
#define TRACE_RUNNER_BUILD_H

#include "extras/trace/runner/process.h"
#include "extras/trace/runner/sources.h"

#include <stdio.h>

/* Why a program could not be built or run. */
struct trouble {
    bool is_ours;        /* A tool is missing or broken, which says nothing about the program. */
    struct phrase words; /* They do not repeat the program's path, nor the place below. */
    struct phrase file;  /* the path of the source that does not build, or empty */
    int line;
};

/* Returns the whole message for the program at this path. */
struct phrase trouble_in_words(const struct trouble *trouble, const char *path);

/* `call` is NULL for the main program. An executable needs no building, but cannot be called. */
bool build_program(const struct workspace *workspace, const struct sources *sources,
                   const char *call, struct watcher watcher, struct trouble *trouble);

/* Writes a line of --input or --call, with `disks` in place of each {n}. */
void write_with_disks(const char *line, const char *disks, FILE *stream);

#endif
