/* The temporary folder in which someone's program is built and run. */
#ifndef RUNNER_WORKSPACE_H
#define RUNNER_WORKSPACE_H

#include "notation/phrase.h"
#include "runner/interruptions.h"

#include <limits.h>
#include <stddef.h>

/* No more than this is read from any file in the folder. */
enum { MOST_OUTPUT = 1 << 20 };

struct workspace {
    char path[PATH_MAX];
    int folder;    /* its file descriptor */
    sigset_t held; /* the signals that are blocked until it is closed */
};

/* Makes an empty folder. Until it is closed, interruptions are held back. */
bool workspace_open(struct workspace *workspace, struct phrase *error);
void workspace_close(struct workspace *workspace);

/* Removes the folder and all that is in it. */
void workspace_remove(const struct workspace *workspace);

/* Makes or replaces a file. */
bool workspace_write(const struct workspace *workspace, const char *name, const void *bytes,
                     size_t size, struct phrase *error);

/*
 * Returns the start of a file with a '\0' after it, which the caller must free. A missing file is
 * empty. Returns NULL when memory runs out.
 */
char *workspace_read(const struct workspace *workspace, const char *name, size_t *size);

#endif
