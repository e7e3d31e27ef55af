/*
 * Keeps frames from queueing up on a slow link. ssh buffers megabytes, so a write that succeeds
 * proves nothing. Instead, each frame ends with a request for the terminal's status, and the next
 * frame waits while too many are unanswered. A terminal that never answers is never waited for.
 */
#ifndef TERM_PACING_H
#define TERM_PACING_H

#include <stdbool.h>

struct pacing {
    bool has_answered;
    int unanswered;
    double last_asked;
};

/* Asks the terminal to answer when it has drawn everything sent so far. */
void pacing_ask(struct pacing *pacing, double now);
void pacing_note_answer(struct pacing *pacing);

/* The time from which a frame may be sent. One that answers a key may jump the queue. */
double pacing_next_frame(const struct pacing *pacing, bool answers_key);

/* Until when to wait for answers before leaving, so that they do not turn up in the shell. */
double pacing_last_call(const struct pacing *pacing, double now);

#endif
