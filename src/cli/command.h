/* A command, such as `hanoi play`, is one file in commands/ that ends in a struct command. */
#ifndef CLI_COMMAND_H
#define CLI_COMMAND_H

#include "cli/options.h"
#include "extras/check/referee/verdict.h"

/* The program's exit codes. */
enum status {
    STATUS_OK,
    STATUS_FAILED,    /* a failed check, or a failure at run time */
    STATUS_BAD_INPUT, /* bad usage, or unreadable input */
};

static inline enum status status_of_verdict(enum verdict_kind kind)
{
    if (kind == VERDICT_UNREADABLE)
        return STATUS_BAD_INPUT;
    return kind <= VERDICT_SOLVED ? STATUS_OK : STATUS_FAILED;
}

/* Lists the options that every command takes, and then these. */
#define COMMAND_OPTIONS(...)                                                                       \
    OPTION_LIST(PUZZLE_OPTIONS, OPTION_SEED, OPTION_HELP, OPTION_VERSION, __VA_ARGS__)

/* The commands that take over the terminal share these. */
#define SCREEN_OPTIONS                                                                             \
    CODE_OPTIONS, ANIMATION_OPTIONS, OPTION_PAUSED, OPTION_LOOP, OPTION_EXIT, OPTION_PANEL,        \
        OPTION_STYLE, OPTION_COLOR, OPTION_PLAIN

struct command {
    const char *name;
    const char *operands;
    const char *summary;
    const char *details;           /* paragraphs and examples for its help */
    const enum option_id *options; /* made by COMMAND_OPTIONS() */
    bool allows_zero_disks;
    bool has_keys;  /* Its help ends with a list of keys. */
    enum mode mode; /* the mode whose keys are listed */
    /* A failure that has not been reported yet leaves a message in *error. */
    enum status (*run)(const struct options *options, struct phrase *error);
};

/*
 * Finds the command that the first operand names, and removes that operand. Returns NULL if the
 * name is unknown, or if an option was given that the command does not take.
 */
const struct command *take_command(struct options *options, struct phrase *error);

void print_help(const struct command *command);

/* Prints "hanoi: message" on standard error. */
void complain(const char *message);

#endif
