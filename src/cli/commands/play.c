#include "app/game.h"
#include "cli/interactive.h"
#include "cli/puzzle_options.h"

static enum status run_play(const struct options *options, struct phrase *error)
{
    struct excerpt excerpt;
    struct abilities abilities;
    if (!excerpt_from_options(options, &excerpt, error))
        return STATUS_BAD_INPUT;
    if (!require_terminal(&abilities, error))
        return STATUS_FAILED;

    /* A game is the solver's solution, taken over by hand at --at. */
    struct session session;
    session_watch(&session, &excerpt.puzzle, &options->settings, excerpt.skip);
    game_begin(&session);
    const enum status status = run_interactively(options, &abilities, &session, NULL, error);
    session_free(&session);
    return status;
}

const struct command play_command = {
    .usage = "play [DISKS]",
    .summary = "Make the moves yourself",
    .details = "A peg's letter or number picks up and puts down; so do a click and a drag.\n\n"
               "  hanoi play 4 --save game.txt\n"
               "  hanoi play 5 --start random --panel graph\n",
    .run = run_play,
};
