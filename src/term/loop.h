/* The event loop. */
#ifndef TERM_LOOP_H
#define TERM_LOOP_H

#include "control/controller.h"
#include "term/abilities.h"

/*
 * Runs the controller on the terminal until the user quits or a signal comes, and hands the
 * terminal back. The caller then tidies up and calls signals_die_if_asked().
 */
bool loop_run(struct controller *controller, const struct abilities *abilities,
              struct phrase *error);

#endif
