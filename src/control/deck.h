/* Runs a lesson from a clicker's two buttons: through a slide's steps, and then to the next slide.
 */
#ifndef CONTROL_DECK_H
#define CONTROL_DECK_H

#include "app/session.h"

struct controller;

/* All zeros is no lesson. */
struct deck {
    /* Puts a slide, counted from 1, in the controller: its session, its display and `clicks`. */
    void (*open)(struct controller *controller, int number);
    void *slides;       /* for `open` */
    struct span clicks; /* the steps that the buttons go through; it may be empty */
};

/* Whether the lesson has nothing more to show. */
bool deck_at_end(const struct controller *controller);

void deck_click_on(struct controller *controller);
void deck_click_back(struct controller *controller);

#endif
