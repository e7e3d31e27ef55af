/* The longer texts that commands print on standard output. */
#ifndef CLI_PRINTING_H
#define CLI_PRINTING_H

#include "cli/command.h"
#include "text/writer.h"

/* Prints a move list. If the output is a pipe that has been closed, the program ends quietly. */
enum status print_moves(const struct excerpt *excerpt, const struct move_format *format,
                        struct phrase *error);

#endif
