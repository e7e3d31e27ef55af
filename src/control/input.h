/*
 * Decodes the bytes that a terminal sends. getch() would hand over an unknown or split escape
 * sequence, or a paste, as ordinary keys; here a sequence is always one event or none.
 */
#ifndef CONTROL_INPUT_H
#define CONTROL_INPUT_H

#include "control/event.h"

#include <stdbool.h>

/* All zeros is a fresh decoder. */
struct input {
    char sequence[32]; /* from its Esc on; what does not fit is dropped */
    int length;
    bool pasting;
};

/* Takes one byte and returns how many events it completes: an earlier Esc can make it two. */
int input_feed(struct input *input, unsigned char byte, struct event events[2]);

/* How many seconds of silence end whatever has been started: infinity if nothing has. */
double input_patience(const struct input *input);

/* Call after that much silence. An Esc that nothing followed was the Esc key. */
struct event input_expire(struct input *input);

#endif
