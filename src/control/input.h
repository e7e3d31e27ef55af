/*
 * Decodes the bytes that a terminal sends. getch() would hand over an unknown or split escape
 * sequence, or a paste, as ordinary keys; here a sequence is always one event or none.
 */
#ifndef CONTROL_INPUT_H
#define CONTROL_INPUT_H

#include "control/event.h"

#include <stdbool.h>

/* Seconds. A link that is silent for longer is not going to finish what it has started. */
enum { LONGEST_STALL = 10 };

/* All zeros is a fresh decoder. */
struct input {
    char sequence[32]; /* from its Esc on; what does not fit is dropped */
    int length;
    bool escape_acted; /* its Esc was taken for the key, but the rest may still follow */
    bool pasting;
};

/* Takes one byte and returns how many events it completes: an earlier key can make it two. */
int input_feed(struct input *input, unsigned char byte, struct event events[2]);

/*
 * How many seconds of silence settle what has been started: infinity if nothing has. While the
 * terminal owes an answer, an Esc is more likely to be the start of that.
 */
double input_patience(const struct input *input, bool answer_due);

/* Call after that much silence. What nothing followed was a key. */
struct event input_expire(struct input *input);

#endif
