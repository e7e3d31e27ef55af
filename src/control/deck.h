/* A lesson on two buttons: through a slide's steps, and on to the next slide. */
#ifndef CONTROL_DECK_H
#define CONTROL_DECK_H

#include "app/timeline.h"

struct controller;

/* All zeros is no lesson. */
struct deck {
    /* Puts a slide, counted from 1, in the controller: its session, its display and `clicks`. */
    void (*open)(struct controller *controller, int number);
    void *slides;       /* for `open` */
    struct span clicks; /* the steps that the buttons go through; it may be empty */
};

/* Whether a click on would do nothing. */
bool deck_at_end(const struct controller *controller);

void deck_click_on(struct controller *controller);
void deck_click_back(struct controller *controller);

#endif
