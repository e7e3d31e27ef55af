/* A move list on standard output. */
#ifndef CLI_PRINT_MOVES_H
#define CLI_PRINT_MOVES_H

#include "cli/command.h"
#include "notation/writer.h"

/* If the reader has closed the pipe, the program ends quietly. */
enum status print_moves(const struct excerpt *excerpt, const struct move_format *format,
                        struct phrase *error);

#endif
