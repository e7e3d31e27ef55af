/*
 * Makes text from a user or a file safe to show, so that it cannot act as a terminal command or a
 * spreadsheet formula. The print functions also replace invalid UTF-8.
 */
#ifndef TEXT_ESCAPE_H
#define TEXT_ESCAPE_H

#include <stdint.h>
#include <stdio.h>

/* Prints text for a terminal, with '?' for each control character. */
void print_harmless(const char *text, FILE *stream);

/* Prints "hanoi: message" on standard error. */
void complain(const char *message);

/* Prints one CSV field (RFC 4180) that no spreadsheet will take for a formula. */
void print_csv_field(const char *text, FILE *stream);

/* Prints a JSON string, with its quotes. */
void print_json_string(const char *text, FILE *stream);

/*
 * Copies text without its escape sequences, such as colour codes, and with spaces for control
 * characters. `copy` needs length + 1 bytes. Returns the number of control characters that are
 * unusual in text: NUL counts, but a tab does not.
 */
int copy_plain_text(char *copy, const char *text, size_t length);

/* The start of a line of input, kept for a message. A `line` of 0 means that there is no quote. */
struct quote {
    uint64_t line;
    char text[120];
};

/* Trims spaces from the text, and shortens it with "..." if it is too long. */
struct quote quote_of(const char *text, uint64_t line);

#endif
