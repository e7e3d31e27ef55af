/*
 * Runs a lesson from a clicker's two buttons. They go through a slide in the order of its file: the
 * pages of text up to its board, the board's steps, any later pages, and then the next slide.
 */
#ifndef LESSON_DECK_H
#define LESSON_DECK_H

#include "extras/lesson/slide.h"
#include "extras/lesson/slides.h"

/* All zeros is a deck that has not been started. */
struct deck {
    struct controller *controller;
    struct slides *slides;
    struct slide_view view;
    struct span clicks; /* the board's steps that the buttons go through; it may be empty */
    hanoi_count step;   /* the last one that was reached before any question from the room */
};

/* Becomes the controller's guide, and shows the start of a slide. The first is 1. */
void deck_start(struct deck *deck, struct controller *controller, struct slides *slides,
                int number);
void deck_free(struct deck *deck);

/* Fits the text to the window, and notes the step. The controller calls this by itself. */
void deck_update(struct deck *deck);

/* Whether the lesson has nothing more to show. */
bool deck_at_end(const struct deck *deck);

void deck_click_on(struct deck *deck);

/* In lesson_pdf.c. It saves the slides as the PDF that --output names, a page for each click. */
enum status save_lesson_pdf(struct slides *slides, const struct options *options,
                            struct phrase *error);

/* In lesson_plain.c. It gives the lesson as --plain's lines of text, from this slide on. */
void present_lesson_plainly(struct slides *slides, int first);

#endif
