/* The source files of one program: a single file, or all that a folder holds. */
#ifndef TRACE_RUNNER_SOURCES_H
#define TRACE_RUNNER_SOURCES_H

#include "extras/trace/runner/toolchain.h"

#include <limits.h>

enum { LARGEST_SOURCE = 256 << 10, MOST_SOURCES = 100 };

struct source_file {
    char *path; /* as the user would write it */
    char *name; /* from the program's folder on */
    char *copy; /* its name in a workspace, which no compiler or debugger can misread */
    char *text; /* as UTF-8, with a '\n' after each line */
};

struct sources {
    const struct toolchain *toolchain;
    bool is_folder;        /* If not, the files beside it may be other people's. */
    char folder[PATH_MAX]; /* the whole path of the folder that holds them */
    int count;             /* 0 for an executable */
    struct source_file files[MOST_SOURCES];
};

/*
 * A file in no language that we know must be executable. On failure, *error is a clause that does
 * not repeat the path. Call sources_free() in any case.
 */
bool sources_read(struct sources *sources, const char *path, struct phrase *error);
void sources_free(struct sources *sources);

/* Whether the path is a folder's, or has the name of a source file. */
bool sources_may_be_at(const char *path);

bool source_is_header(const struct source_file *file);

/* Whether any of the files has this text. */
bool sources_mention(const struct sources *sources, const char *text);

#endif
