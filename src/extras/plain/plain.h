/*
 * --plain: a session or a lesson as lines of text, for a screen reader or a script. With a terminal
 * for both input and output, it waits for Enter before each step. Otherwise it prints them all.
 */
#ifndef PLAIN_PLAIN_H
#define PLAIN_PLAIN_H

#include "extras/lesson/slides.h"

/* Returns false if the user quit before the end. A game reads its moves from standard input. */
bool present_plainly(struct session *session);

void present_lesson_plainly(struct slides *slides, int first);

#endif
