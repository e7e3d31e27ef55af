/* Playing by hand. Undo and redo are steps back and forward through the session's record. */
#ifndef APP_GAME_H
#define APP_GAME_H

#include "app/session.h"

/* Picks up this peg's top disk, or puts the held one down on it. */
void game_touch(struct session *session, int peg);

/* Moves the hand, and any disk in it, to a peg. One that does not exist is ignored. */
void game_point(struct session *session, int peg);

void game_put_back(struct session *session);
void game_hint(struct session *session);

/* From playing to watching the solver finish, or from anything else to playing. */
void game_switch_hands(struct session *session);

/* Takes a session that has just started over by hand. */
void game_begin(struct session *session);

/* Takes a move back. With none to take back, brings back the game that a fresh start wiped. */
void game_undo(struct session *session);

/* The last game that had moves, up to its board. NULL if none had. */
const struct timeline *game_last_played(const struct session *session);

#endif
