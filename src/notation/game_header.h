/*
 * The first line of a saved game, which says what a list of moves cannot:
 *
 *     # hanoi game: rules=cyclic start=3,2/1/ goal=C
 */
#ifndef NOTATION_GAME_HEADER_H
#define NOTATION_GAME_HEADER_H

#include "core/puzzle.h"
#include "notation/phrase.h"

struct phrase game_header(const hanoi_puzzle *puzzle);

/* Whether the line claims to be a header. */
bool is_game_header(const char *line);

bool parse_game_header(const char *line, hanoi_puzzle *puzzle);

#endif
