/* The one table of what keys do. Input, the help overlay and `hanoi --help` all read it. */
#ifndef CONTROL_ACTIONS_H
#define CONTROL_ACTIONS_H

#include "control/controller.h"

enum { MOST_KEYS = 5 };

/* It has one of the two functions. */
struct action {
    unsigned modes;          /* bit m is set if it works in mode m */
    int keys[MOST_KEYS + 1]; /* ends with 0 */
    const char *help;
    void (*on_session)(struct session *session);
    void (*on_screen)(struct controller *controller);
};

extern const struct action actions[];
extern const int action_count;

/* NULL if the key does nothing in this mode. */
const struct action *action_for(int key, enum mode mode);

/* Lists each action of a mode, with up to `most` of its keys. In play, pegs outrank those. */
void list_actions(struct key_list *list, enum mode mode, int pegs, bool arrows, int most);

/* Lists the few keys that matter most just now. */
void list_hints(struct key_list *list, const struct controller *controller,
                const struct frame *frame);

#endif
