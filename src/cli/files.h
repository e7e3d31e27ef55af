/* Saves files so that none is ever left half written. */
#ifndef CLI_FILES_H
#define CLI_FILES_H

#include "cli/command.h"

#include <stdio.h>

/* replay holds at most this many moves, so a longer game is not worth saving. */
enum { MOST_REPLAYED_MOVES = 1 << 24 };

/* Finds out now, before any work is done, whether save_file() is likely to succeed. */
bool check_writable(const char *path, struct phrase *error);

/* What goes into a file. If `write` gives up, it returns false with errno set. */
struct contents {
    bool (*write)(const void *subject, FILE *stream);
    const void *subject;
};

/* The file appears whole or not at all: on failure, an older one is untouched. */
bool save_file(const char *path, struct contents contents, struct phrase *error);

/*
 * Fails if saving a game there would destroy a file. `continued` is the list that is being
 * replayed, which may be replaced, or NULL.
 */
bool check_nothing_is_lost(const char *path, const char *continued, struct phrase *error);

/* Saves the last game that had moves. If it cannot, it prints the game, so that nothing is lost. */
bool save_game(const struct session *session, const char *path, const char *continued,
               struct phrase *error);

#endif
