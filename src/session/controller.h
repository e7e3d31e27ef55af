/* Turns events into changes to a session and to what is on show. It needs no terminal. */
#ifndef SESSION_CONTROLLER_H
#define SESSION_CONTROLLER_H

#include "render/screen.h"
#include "session/input.h"
#include "session/session.h"

struct action;
struct controller;

/* Leads the user through one session after another, as a lesson does. All zeros is none. */
struct guide {
    const struct action *actions; /* They come before the usual ones. The last has no keys. */
    void (*update)(struct controller *controller); /* is called before each event and picture */
    void *state;
};

struct controller {
    struct session session;
    struct guide guide;
    struct display display;
    struct canvas canvas; /* its size is the window's */
    enum { DRAG_NONE, DRAG_PROGRESS, DRAG_DISK } drag;
    int closed_page; /* the page of the help that the current event has just closed, or 0 */
    void (*take_answer)(struct controller *controller, const char *answer); /* from the prompt */
    bool wants_repaint;
};

void controller_handle(struct controller *controller, struct event event, double now);

/* Draws the state at this time on the canvas. */
void controller_draw(struct controller *controller, double now);

void controller_free(struct controller *controller);

#endif
