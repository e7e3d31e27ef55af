/* One thing that the user did. */
#ifndef CONTROL_EVENT_H
#define CONTROL_EVENT_H

enum event_kind {
    EVENT_NONE,
    EVENT_KEY,
    EVENT_PASTED, /* one character of pasted text, which must not act as a key */
    EVENT_PRESS,
    EVENT_DRAG,
    EVENT_RELEASE,
    EVENT_WHEEL_UP,
    EVENT_WHEEL_DOWN,
    EVENT_CAUGHT_UP, /* not the user: the terminal reports that it has drawn a frame */
    EVENT_CURSOR,    /* nor this: it reports which column its cursor is in */
};

struct event {
    enum event_kind kind;
    int key; /* see app/keys.h */
    int x;   /* the mouse's cell, from 0 */
    int y;
};

#endif
