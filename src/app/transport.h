/* Moving about in time: pause, step, jump and speed. */
#ifndef APP_TRANSPORT_H
#define APP_TRANSPORT_H

#include "app/session.h"

/* At the end, it plays again from the start. */
void transport_toggle_pause(struct session *session);

void transport_step_forward(struct session *session);
void transport_step_back(struct session *session);

/* Pauses at that move. */
void transport_go_to(struct session *session, hanoi_count move);

void transport_faster(struct session *session);
void transport_slower(struct session *session);

#endif
