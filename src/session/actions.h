/* The one table of what keys do. Input, the help overlay and `hanoi --help` all read it. */
#ifndef SESSION_ACTIONS_H
#define SESSION_ACTIONS_H

#include "session/controller.h"

enum { MOST_KEYS = 5 };

/* These go with enum ability. The first holds while a banner hides the board. */
enum {
    NO_BOARD = CAN_MOVE_DISKS << 1,
    BOARD = CAN_STEP | CAN_MOVE_DISKS,
    ALWAYS = BOARD | NO_BOARD
};

/*
 * The heading that the help overlay lists an action under, with its first key only. WITH_LAST puts
 * it on the same row as the action before it.
 */
enum topic { UNLISTED, WITH_LAST, BASICS, MOVING, PUZZLE, TEACHING, LOOKS, TOPIC_END };

/* An action has either `on_session` or `on_screen`, and not both. */
struct action {
    unsigned needs;          /* any one of these abilities */
    int keys[MOST_KEYS + 1]; /* ends with 0 */
    const char *help;
    enum topic topic;
    const char *joint_help; /* for a row that it shares with later actions, or NULL */
    void (*on_session)(struct session *session);
    void (*on_screen)(struct controller *controller);
};

/* The actions that work just now, in the order in which they claim their keys. */
struct keymap {
    unsigned abilities;
    bool is_guided; /* There is then no progress bar to click. */
    int count;
    const struct action *at[64];
};

/* `guides` are a guide's actions, or NULL. */
struct keymap keymap_of(unsigned abilities, const struct action *guides);

/* Returns NULL if the key does nothing. */
const struct action *action_for(const struct keymap *keymap, int key);

/* Pauses, and asks the user to type something. */
void open_prompt(struct controller *controller, struct phrase question,
                 void (*take_answer)(struct controller *controller, const char *answer));

/* These are in key_lists.c. With `arrows`, the arrow keys are named by their signs. */

/* Lists each action with all its keys, for --help. */
void list_every_key(struct key_list *list, const struct keymap *keymap);

/* Lists the main keys under their headings, for the help overlay. */
void list_topics(struct key_list *list, const struct keymap *keymap, int pegs, bool arrows);

/* Lists the few keys for the bottom row. */
void list_hints(struct key_list *list, const struct controller *controller,
                const struct frame *frame);

#endif
