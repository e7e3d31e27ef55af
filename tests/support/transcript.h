/* A text file of orders, each followed by what it must produce. Orders start with "$ " or "> ". */
#ifndef SUPPORT_TRANSCRIPT_H
#define SUPPORT_TRANSCRIPT_H

#include <stdbool.h>
#include <stdio.h>

/* Carries out one line, without its newline, and writes what it produces. */
typedef void order_taker(const char *order, FILE *output, void *context);

/*
 * Carries out the file's orders, and writes them and their results to the file "actual".
 * Returns whether the two files are the same, and prints the difference if not.
 */
bool transcript_holds(const char *path, order_taker *take_order, void *context);

#endif
