/* The commands. Each is one file that ends in a descriptor. */
#ifndef CLI_COMMAND_H
#define CLI_COMMAND_H

#include "cli/options.h"

/* The program's exit codes. */
enum status {
    STATUS_OK,
    STATUS_FAILED,    /* a failed check, or a failure at run time */
    STATUS_BAD_INPUT, /* bad usage, or unreadable input */
};

struct command {
    const char *usage; /* after "hanoi " */
    const char *summary;
    const char *details; /* paragraphs and examples for its help */
    /* A failure that has not been reported yet leaves a message in *error. */
    enum status (*run)(const struct options *options, struct phrase *error);
};

extern const struct command watch_command;
extern const struct command moves_command;
extern const struct command count_command;
extern const struct command show_command;
extern const struct command play_command;
extern const struct command check_command;
extern const struct command replay_command;
extern const struct command export_command;

/* Prints "hanoi: message" on standard error. */
void complain(const char *message);

#endif
