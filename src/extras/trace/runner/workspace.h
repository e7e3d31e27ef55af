/*
 * The temporary folder in which someone's program is built. It holds all of our own files. The
 * program runs in a folder inside it, so that no file of the program's is mistaken for ours.
 */
#ifndef TRACE_RUNNER_WORKSPACE_H
#define TRACE_RUNNER_WORKSPACE_H

#include "text/phrase.h"

#include <limits.h>
#include <stddef.h>

/* No more than this is read from any file in the folder. */
enum { MOST_OUTPUT = 1 << 20 };

#define WORKING_FOLDER "work"

struct workspace {
    char path[PATH_MAX];
    int folder; /* its file descriptor */
};

/* Makes an empty folder. Until it is closed, fatal signals are held. */
bool workspace_open(struct workspace *workspace, struct phrase *error);
void workspace_close(struct workspace *workspace);

/* Removes the folder and all that is in it. */
void workspace_remove(const struct workspace *workspace);

/* Makes the working folder, or empties it. */
bool workspace_clear_working_folder(const struct workspace *workspace);

/* Makes or replaces a file, and makes the folders in its name. */
bool workspace_write(const struct workspace *workspace, const char *name, const void *bytes,
                     size_t size, struct phrase *error);

/* Returns the start of a file and a '\0', for the caller to free. A missing file is empty. */
char *workspace_read(const struct workspace *workspace, const char *name, size_t *size);

#endif
