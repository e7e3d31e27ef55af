/* A teacher's tools: a debugger, the monks' depth, and prediction. */
#ifndef APP_TEACH_H
#define APP_TEACH_H

#include "app/session.h"

/* These need a solver's timeline. */
void teach_step_into(struct session *session);
void teach_step_over(struct session *session);
void teach_step_out(struct session *session);
void teach_less_depth(struct session *session);
void teach_more_depth(struct session *session);

/* Shows single moves again, if blocks were shown. */
void teach_full_depth(struct session *session);

void teach_toggle_prediction(struct session *session);

/* The step that the screen talks about: the coming one, or the answer to a prediction. */
struct lesson {
    bool has_step;
    bool hidden; /* the class is to guess it */
    struct call step;
    hanoi_count moves_before;
    struct position before;
    struct call_stack stack; /* empty unless a solver supplies the moves */
};

/* Whether there is a step, and the screen may say what it is. */
static inline bool lesson_tells(const struct lesson *lesson)
{
    return lesson->has_step && !lesson->hidden;
}

void lesson_prepare(struct lesson *lesson, const struct session *session);

#endif
