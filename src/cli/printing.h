/* The longer texts that commands print on standard output. */
#ifndef CLI_PRINTING_H
#define CLI_PRINTING_H

#include "cli/command.h"
#include "extras/mark/mark.h"
#include "text/writer.h"

/* Prints a move list. If the output is a pipe that has been closed, the program ends quietly. */
enum status print_moves(const struct excerpt *excerpt, const struct move_format *format,
                        struct phrase *error);

/* What `check` has to say about one run of one file. */
struct row {
    const char *name;
    const struct verdict *verdict;
    const struct mark *mark; /* NULL without --run */
    const struct options *options;
};

/* These are in verdict_rows.c. */
void print_text_row(const struct row *row);
void print_csv_row(const struct row *row);
void print_json_row(const struct row *row);

/* These are in verdict_page.c. The second prints the command that shows a marked program failing.
 */
void print_verdict_page(const struct row *row);
void print_trace_command(const struct row *row);

/*
 * Prints the evidence for a verdict, for `check --explain`. The verdict points into the referee, so
 * call this from the listener's on_verdict().
 */
void explain_verdict(const struct verdict *verdict, const struct dialect *dialect);

#endif
