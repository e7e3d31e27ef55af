/* A write may stop short, be interrupted, or find a non-blocking pipe full. These carry on. */
#ifndef TERM_OUTPUT_H
#define TERM_OUTPUT_H

#include <stdbool.h>
#include <stddef.h>

/* Writes everything, or returns false with errno set. */
bool write_all(int descriptor, const char *bytes, size_t size);

/* Call first: what is printed to stdout then waits for flush_output(). */
void hold_output(void);

/* Returns false if this write to stdout, or any earlier one, has failed. */
bool flush_output(void);

#endif
