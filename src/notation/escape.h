/* Prints users' text so that it stays text wherever it ends up. Bad UTF-8 is replaced. */
#ifndef NOTATION_ESCAPE_H
#define NOTATION_ESCAPE_H

#include <stdio.h>

/* For a terminal: control characters become '?'. */
void print_harmless(const char *text, FILE *stream);

/* One CSV field (RFC 4180) that no spreadsheet will take for a formula. */
void print_csv_field(const char *text, FILE *stream);

/* A JSON string, quotes included. */
void print_json_string(const char *text, FILE *stream);

#endif
