/* The few helpers that C leaves out. */
#ifndef SOLVER_BASICS_H
#define SOLVER_BASICS_H

#include <stdbool.h>
#include <stddef.h>
#include <string.h>

#define LENGTH(array) ((int)(sizeof(array) / sizeof((array)[0])))

/* Lets the compiler check a function's arguments as it does printf's. */
#define PRINTF_LIKE(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))

static inline int min(int a, int b)
{
    return a < b ? a : b;
}

static inline int max(int a, int b)
{
    return a > b ? a : b;
}

/* If the bounds cross, low wins. */
static inline int clamp(int value, int low, int high)
{
    return max(low, min(value, high));
}

/* Unlike isdigit(), it takes any char without a cast. */
static inline bool is_digit(char byte)
{
    return byte >= '0' && byte <= '9';
}

/* `start` must not be empty. Most texts differ at once, so the first byte is tried alone. */
static inline bool starts_with(const char *text, const char *start)
{
    return text[0] == start[0] && strncmp(text, start, strlen(start)) == 0;
}

#endif
