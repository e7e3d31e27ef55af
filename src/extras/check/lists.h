/* Lists of moves that a command line names: what its options say of them, and reading them. */
#ifndef CHECK_LISTS_H
#define CHECK_LISTS_H

#include "cli/command.h"
#include "extras/check/referee/referee.h"

static inline enum status status_of_verdict(enum verdict_kind kind)
{
    if (kind == VERDICT_UNREADABLE)
        return STATUS_BAD_INPUT;
    return kind <= VERDICT_SOLVED ? STATUS_OK : STATUS_FAILED;
}

/*
 * `disks` is the list's size as typed, and `at` is --at if the list starts there. Either may be
 * NULL. The referee works out the rest from the list.
 */
bool instructions_from_options(const struct options *options, const char *disks, const char *at,
                               struct instructions *instructions, struct phrase *error);

/* Referees a file, or standard input for "-". If reading fails, the verdict is "unreadable". */
void referee_file(const char *path, const struct instructions *instructions,
                  struct listener listener);

/* Starts a session on the first run of the list that the operand names. */
bool start_replay(struct session *session, const struct options *options, struct phrase *error);

#endif
