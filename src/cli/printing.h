/* The two long texts that commands print on standard output. */
#ifndef CLI_PRINTING_H
#define CLI_PRINTING_H

#include "cli/command.h"
#include "notation/writer.h"
#include "referee/verdict.h"

/* Prints a move list. If the output is a pipe that has been closed, the program ends quietly. */
enum status print_moves(const struct excerpt *excerpt, const struct move_format *format,
                        struct phrase *error);

/*
 * Prints the evidence for a verdict, for `check --explain`. The verdict points into the referee, so
 * call this from the listener's on_verdict().
 */
void explain_verdict(const struct verdict *verdict, const struct dialect *dialect);

#endif
