/*
 * Pegs and positions as text. A position lists the pegs from A, with '/' between them, and each
 * peg's disks from bottom to top: "5,4/3/2,1".
 */
#ifndef TEXT_POSITIONS_H
#define TEXT_POSITIONS_H

#include "solver/position.h"
#include "text/phrase.h"

static inline char peg_letter(int peg)
{
    return (char)('A' + peg);
}

/*
 * Returns the peg for 'A', 'a' or '1', and so on, or NO_PEG if there is no such peg among `pegs`.
 */
int peg_of_character(int character, int pegs);

/* Does the same for a string, which must be one character long. */
int parse_peg(const char *text, int pegs);

/* On failure, leaves *position alone and says in *error what is wrong. */
bool parse_position(const char *text, struct position *position, struct phrase *error);

struct phrase position_string(const struct position *position);

#endif
