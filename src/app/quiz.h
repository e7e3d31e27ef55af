/* Hiding the next step, so that a class can predict it. */
#ifndef APP_QUIZ_H
#define APP_QUIZ_H

#include "app/timeline.h"

struct quiz {
    enum { QUIZ_OFF, QUIZ_ASKING, QUIZ_ANSWERED } state;
    struct moment asked; /* once answered: the moment that the question was about */
};

static inline void quiz_toggle(struct quiz *quiz)
{
    quiz->state = quiz->state == QUIZ_ASKING ? QUIZ_OFF : QUIZ_ASKING;
}

/* Call before making the next step. Only going on ends a question, so nothing else reveals it. */
static inline void quiz_answer(struct quiz *quiz, const struct moment *moment)
{
    if (quiz->state == QUIZ_ASKING) {
        quiz->state = QUIZ_ANSWERED;
        quiz->asked = *moment;
    }
}

static inline void quiz_clear_answer(struct quiz *quiz)
{
    if (quiz->state == QUIZ_ANSWERED)
        quiz->state = QUIZ_OFF;
}

#endif
