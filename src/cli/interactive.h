/* Checks that there is a terminal, chooses a look that it can show, and runs a session on it. */
#ifndef CLI_INTERACTIVE_H
#define CLI_INTERACTIVE_H

#include "cli/start.h"
#include "terminal/abilities.h"

/* The look that the options ask for, as far as the terminal and the environment allow. */
struct look look_from_options(const struct options *options, const struct abilities *abilities);

/* Fails unless standard output is a terminal that can animate. */
bool require_terminal(struct abilities *abilities, struct phrase *error);

/* Takes a session over, runs it on the terminal until it ends, and saves it if asked. */
session_user run_interactively;

#endif
