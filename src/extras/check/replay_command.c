/* hanoi replay: animates the moves in a file. */
#include "cli/interactive.h"
#include "extras/check/lists.h"

static enum status run_replay(const struct options *options, struct phrase *error)
{
    struct options replaying = *options;
    struct session session = {0};
    if (!start_replay(&session, options, error))
        return STATUS_BAD_INPUT;
    replaying.continued = options->operands[0];
    return run_interactively(&session, &replaying, error);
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
    .abilities = CAN_STEP,
    .run = run_replay,
};
