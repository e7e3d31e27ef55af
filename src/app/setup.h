/* Changing the puzzle or the solver without leaving. None of it is for replays. */
#ifndef APP_SETUP_H
#define APP_SETUP_H

#include "app/session.h"

void setup_more_disks(struct session *session);
void setup_fewer_disks(struct session *session);
void setup_next_rules(struct session *session);

/* Keeps the place: both solvers make the same moves. */
void setup_other_solver(struct session *session);

#endif
