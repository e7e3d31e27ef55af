/* Clicks, drags and the wheel. */
#ifndef CONTROL_MOUSE_H
#define CONTROL_MOUSE_H

#include "control/controller.h"

/* Other kinds of event are ignored. */
void mouse_handle(struct controller *controller, struct event event);

#endif
