/* --help, put together from the tables of commands, options and keys. */
#ifndef CLI_USAGE_H
#define CLI_USAGE_H

#include "cli/command.h"

void print_usage(const struct command *const commands[COMMANDS], enum command_id command);

#endif
