/* --save */
#ifndef CLI_SAVE_GAME_H
#define CLI_SAVE_GAME_H

#include "app/session.h"

/* What replay can hold, and so the most that is worth saving. */
enum { MOST_REPLAYED_MOVES = 1 << 24 };

/* Writes the last game that had moves. If it cannot, it prints the game, so that nothing is lost.
 */
bool save_game(const struct session *session, const char *path, struct phrase *error);

#endif
