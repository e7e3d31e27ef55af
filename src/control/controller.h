/* Turns events into changes to a session and to what is on show. It needs no terminal. */
#ifndef CONTROL_CONTROLLER_H
#define CONTROL_CONTROLLER_H

#include "app/keys.h"
#include "control/event.h"
#include "view/display.h"

enum drag { DRAG_NONE, DRAG_PROGRESS, DRAG_DISK };

struct controller {
    struct session *session;
    struct display display;
    struct canvas canvas; /* the frame; its size is the window's */
    enum drag drag;
    bool wants_repaint;
};

void controller_handle(struct controller *controller, struct event event, double now);

/* Draws the state at this time on the canvas. */
void controller_draw(struct controller *controller, double now);

#endif
