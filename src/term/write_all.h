/* write() may stop short or be interrupted. This carries on. */
#ifndef TERM_WRITE_ALL_H
#define TERM_WRITE_ALL_H

#include <stdbool.h>
#include <stddef.h>

/* Writes everything, or returns false with errno set. */
bool write_all(int descriptor, const char *bytes, size_t size);

#endif
