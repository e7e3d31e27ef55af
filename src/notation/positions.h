/* Position strings: the pegs from A, split by '/', each from bottom to top, as in "5,4/3/2,1". */
#ifndef NOTATION_POSITIONS_H
#define NOTATION_POSITIONS_H

#include "core/position.h"
#include "notation/phrase.h"

static inline char peg_letter(int peg)
{
    return (char)('A' + peg);
}

/* A letter in either case, or a number from 1. NO_PEG if the puzzle has no such peg. */
int peg_of_character(int character, int pegs);

/* The same for a whole string. */
int parse_peg(const char *text, int pegs);

bool parse_position(const char *text, struct position *position, struct phrase *error);

struct phrase position_string(const struct position *position);

#endif
