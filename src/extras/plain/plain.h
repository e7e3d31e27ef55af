/*
 * --plain: a session as lines of text, for a screen reader or a script. With a terminal
 * for both input and output, it waits for Enter before each step. Otherwise it prints them all.
 */
#ifndef PLAIN_PLAIN_H
#define PLAIN_PLAIN_H

#include "session/session.h"

/* Returns false if the user quit before the end. A game reads its moves from standard input. */
bool present_plainly(struct session *session);

/* These are for a guide that shows several boards. The last two return false if the user quits. */

void plain_introduce_keys(void);

/* Describes the board, and takes its steps up to this one. */
bool plain_follow_board(struct session *session, hanoi_count last_step);

/* Meanwhile the user may try the board, unless it is NULL. */
bool plain_await_enter(struct session *board);

#endif
