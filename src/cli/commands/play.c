/* hanoi play: the user makes the moves. */
#include "cli/interactive.h"

static enum status run_play(const struct options *options, struct phrase *error)
{
    struct options playing = *options;
    playing.settings.by_hand = true;
    return use_session(&playing, run_interactively, error);
}

const struct command play_command = {
    .name = "play",
    .operands = "[DISKS]",
    .summary = "Make the moves yourself",
    .details = "A peg's letter or number picks up and puts down; so do a click and a drag.\n\n"
               "  hanoi play 4 --save game.txt\n"
               "  hanoi play 5 --start random --panel graph\n",
    .options = COMMAND_OPTIONS(SCREEN_OPTIONS, OPTION_SAVE),
    .abilities = PLAYING,
    .run = run_play,
};
