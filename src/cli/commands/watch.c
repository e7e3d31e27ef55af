#include "cli/interactive.h"
#include "cli/print_moves.h"
#include "cli/puzzle_options.h"

#include <unistd.h>

static enum status run_watch(const struct options *options, struct phrase *error)
{
    struct excerpt excerpt;
    if (!excerpt_from_options(options, &excerpt, error))
        return STATUS_BAD_INPUT;
    if (!isatty(STDOUT_FILENO))
        return print_moves(&excerpt, &move_formats[FORMAT_TEXT], error);

    struct abilities abilities;
    if (!require_terminal(&abilities, error))
        return STATUS_FAILED;
    struct session session;
    session_watch(&session, &excerpt.puzzle, &options->settings, excerpt.skip);
    const enum status status = run_interactively(options, &abilities, &session, NULL, error);
    session_free(&session);
    return status;
}

const struct command watch_command = {
    .usage = "[DISKS]",
    .summary = "Watch the Tower of Hanoi solve itself, and step through it",
    .details = "  hanoi 8 --speed 10\n"
               "  hanoi 4 --paused --panel code\n"
               "  hanoi 64 --duration 10s\n",
    .run = run_watch,
};
