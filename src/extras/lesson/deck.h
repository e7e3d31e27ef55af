/*
 * Runs a lesson from a clicker's two buttons. They go through a slide in the order of its file: the
 * pages of text up to its board, the board's steps, any later pages, and then the next slide.
 */
#ifndef LESSON_DECK_H
#define LESSON_DECK_H

#include "extras/lesson/lesson.h"
#include "session/session.h"

struct controller;

/* All zeros is no lesson. */
struct deck {
    const struct lesson *lesson;
    /* Starts the session, the panels and the look of the slide that is on show, and sets `clicks`.
     */
    void (*set_board)(struct controller *controller);
    /* Reads the lesson again. If that fails, the lesson stays as it was. */
    bool (*reload)(struct controller *controller, struct phrase *error);
    void *slides; /* for those two */

    struct span clicks; /* the board's steps that the buttons go through; it may be empty */
    hanoi_count step;   /* the last one that was reached before any question from the room */
};

/* Shows the start of a slide. The first is 1. */
void deck_open(struct controller *controller, int number);

/* Call before each event or picture. It fits the text to the window, and notes the step. */
void deck_update(struct controller *controller);

/* Whether the lesson has nothing more to show. */
bool deck_at_end(const struct controller *controller);

void deck_click_on(struct controller *controller);
void deck_click_back(struct controller *controller);

/* Reads the file again, and keeps the place in it as far as it can. */
void deck_reload(struct controller *controller);

#endif
