/* Files in and out. */
#ifndef CLI_FILES_H
#define CLI_FILES_H

#include "referee/referee.h"

#include <stdio.h>
#include <sys/types.h>

/* What replay can hold, and so the most that is worth saving. */
enum { MOST_REPLAYED_MOVES = 1 << 24 };

/* Like read(), but waits for a non-blocking pipe that is empty for a moment. */
ssize_t read_some(int descriptor, char *bytes, size_t size);

/* Referees a file, or standard input for "-". One that cannot be read gets that as its verdict. */
void referee_file(const char *path, const struct instructions *instructions,
                  struct listener listener);

/* Finds out now, before any work is done, whether save_file() is likely to succeed. */
bool check_writable(const char *path, struct phrase *error);

/* What goes into a file. If `write` gives up, it returns false with errno set. */
struct contents {
    bool (*write)(const void *subject, FILE *stream);
    const void *subject;
};

/* The file appears whole or not at all: on failure, an older one is untouched. */
bool save_file(const char *path, struct contents contents, struct phrase *error);

#endif
