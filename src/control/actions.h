/* What each action does. */
#ifndef CONTROL_ACTIONS_H
#define CONTROL_ACTIONS_H

#include "control/controller.h"

/* The action must be one that the table of keys allows in the session's mode. */
void controller_act(struct controller *controller, enum action action);

/* Closes the help and the prompt, and clears the notice. */
void controller_dismiss(struct controller *controller);

#endif
