/* hanoi replay: animates the moves in a file. */
#include "cli/interactive.h"

static enum status run_replay(const struct options *options, struct phrase *error)
{
    return run_interactively(options, MODE_REPLAY, error);
}

const struct command replay_command = {
    .name = "replay",
    .operands = "FILE",
    .summary = "Animate a move list, up to its first illegal move",
    .details = "It reads what check reads, up to 16,777,216 moves. - is standard input.\n"
               "To go on with a saved game, replay it to its end and press m.\n\n"
               "  ./my_hanoi | hanoi replay -\n"
               "  hanoi replay game.txt --at end --save game.txt\n",
    .options = COMMAND_OPTIONS(SCREEN_OPTIONS, OPTION_QUIZ, OPTION_SAVE, OPTION_ORDER,
                               OPTION_PATTERN, OPTION_LIMIT),
    .has_keys = true,
    .mode = MODE_REPLAY,
    .run = run_replay,
};
