/* The event loop: it draws a frame, sleeps until a key, a signal or the next frame, and repeats. */
#ifndef TERMINAL_LOOP_H
#define TERMINAL_LOOP_H

#include "session/controller.h"
#include "terminal/abilities.h"

/*
 * Runs the controller on the terminal until the user quits or a signal comes, and hands the
 * terminal back. The caller then tidies up and calls signals_die_if_asked(). Returns false, with
 * *error set, if the terminal could not be used.
 */
bool loop_run(struct controller *controller, const struct abilities *abilities,
              struct phrase *error);

#endif
