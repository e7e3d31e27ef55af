/* Holds back Ctrl-C and the like, so that they end us only after everything has been cleared away.
 */
#ifndef TRACE_RUNNER_INTERRUPTIONS_H
#define TRACE_RUNNER_INTERRUPTIONS_H

#include <signal.h>
#include <stdbool.h>

/* Returns the signals that it blocked. One that is ignored, as under nohup, is left as it is. */
sigset_t interruptions_hold(void);

/* Returns one of those signals that is waiting, or 0. */
int interruption_waiting(const sigset_t *held);

/* If one is waiting, it now takes effect. */
void interruptions_release(const sigset_t *held);

#endif
