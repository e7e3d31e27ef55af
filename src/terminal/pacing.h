/*
 * Keeps frames from queueing up on a slow link. ssh buffers megabytes, so a write that succeeds
 * proves nothing. Instead, each frame ends with a question, a request for the terminal's status,
 * which the terminal answers once it has drawn that frame. The next frame waits while too many
 * questions are unanswered. No frame waits for a terminal that never answers.
 *
 * How many are too many depends on the link. A long link can carry many frames at once, and its
 * answers all take the same time, so the limit grows. On a link with little bandwidth the frames
 * queue, and the answers come later and later, so the limit shrinks.
 */
#ifndef TERMINAL_PACING_H
#define TERMINAL_PACING_H

#include <stdbool.h>

enum { MOST_QUESTIONS = 64 }; /* enough for one second of frames */

struct question {
    double asked; /* when it was sent */
    int ahead;    /* how many others were unanswered then */
};

/* Start with all zeros. Times are in seconds. */
struct pacing {
    bool has_answered;
    int unanswered;
    struct question questions[MOST_QUESTIONS]; /* the unanswered ones, oldest first */
    double waiting_since;                      /* when the wait for the next answer began */
    double quickest;                           /* the shortest time that an answer has taken */
    int limit;                                 /* how many questions may be unanswered */
};

/* Call these as each question is sent, and as each answer arrives. */
void pacing_note_question(struct pacing *pacing, double now);
void pacing_note_answer(struct pacing *pacing, double now);

/* The time from which a frame may be sent. A frame that follows a key may pass the limit by one. */
double pacing_next_frame(const struct pacing *pacing, bool follows_key);

/* When to give up waiting for the next answer, or 0 if none is due. */
double pacing_deadline(const struct pacing *pacing);

#endif
