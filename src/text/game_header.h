/*
 * The first line of a saved game. It records the puzzle, which the moves alone do not show:
 *
 *     # hanoi game: rules=cyclic start=3,2/1/ goal=C
 */
#ifndef TEXT_GAME_HEADER_H
#define TEXT_GAME_HEADER_H

#include "solver/puzzle.h"
#include "text/phrase.h"

struct phrase game_header(const hanoi_puzzle *puzzle);

/* Whether the line starts with "# hanoi game:". The rest of it may still be damaged. */
bool is_game_header(const char *line);

/* Returns false unless the line describes a valid puzzle. *puzzle may be changed either way. */
bool parse_game_header(const char *line, hanoi_puzzle *puzzle);

#endif
