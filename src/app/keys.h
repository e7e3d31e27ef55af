/* The one table of keys. Input, the help overlay and `hanoi --help` all read it. */
#ifndef APP_KEYS_H
#define APP_KEYS_H

#include "app/session.h"

/* A key is its lower-case character, or one of these. */
enum {
    KEY_ID_REPAINT = 'L' - '@',
    KEY_ID_TAB = '\t',
    KEY_ID_ENTER = '\r',
    KEY_ID_ESCAPE = 0x1B,
    KEY_ID_BACKSPACE = 0x7F,
    KEY_ID_UP = 0x100,
    KEY_ID_DOWN,
    KEY_ID_RIGHT,
    KEY_ID_LEFT,
    KEY_ID_HOME,
    KEY_ID_END,
    KEY_ID_PAGE_UP,
    KEY_ID_PAGE_DOWN,
    KEY_ID_BACK_TAB,
    KEY_ID_F1,
    KEY_ID_NOT_LATIN, /* any letter of another alphabet */
};

enum action {
    ACTION_NONE,
    ACTION_PAUSE,
    ACTION_FORWARD,
    ACTION_BACK,
    ACTION_FASTER,
    ACTION_SLOWER,
    ACTION_FIRST,
    ACTION_LAST,
    ACTION_GO_TO,
    ACTION_MORE_DISKS,
    ACTION_FEWER_DISKS,
    ACTION_RULES,
    ACTION_SOLVER,
    ACTION_THEME,
    ACTION_STYLE,
    ACTION_NEXT_PANEL,
    ACTION_PREVIOUS_PANEL,
    ACTION_STEP_INTO,
    ACTION_STEP_OVER,
    ACTION_STEP_OUT,
    ACTION_LESS_DEPTH,
    ACTION_MORE_DEPTH,
    ACTION_PREDICT,
    ACTION_SWITCH_HANDS,
    ACTION_POINT_LEFT,
    ACTION_POINT_RIGHT,
    ACTION_TOUCH,
    ACTION_UNDO,
    ACTION_HINT,
    ACTION_HELP,
    ACTION_CANCEL,
    ACTION_REPAINT,
    ACTION_QUIT,
    ACTIONS,
};

enum { MAX_KEYS_PER_BINDING = 5 };

struct binding {
    enum action action;
    unsigned modes;                     /* bit m is set if it works in mode m */
    int keys[MAX_KEYS_PER_BINDING + 1]; /* ends with 0 */
    const char *help;
};

extern const struct binding bindings[];
extern const int binding_count;

/* In play, a peg's letter or number belongs to the peg. NO_PEG for any other key or mode. */
int key_peg(int key, enum mode mode, int pegs);

enum action key_action(int key, enum mode mode, int pegs);

/* The first key that the table gives for an action, or 0. */
int action_key(enum action action, enum mode mode);

/* Such as "Space", "n" or "→". Without `arrows`, the last is "Right". */
struct phrase key_name(int key, bool arrows);

/* The names of up to `most` keys that really trigger this binding. Empty if none does. */
struct phrase binding_keys(const struct binding *binding, enum mode mode, int pegs, bool arrows,
                           int most);

#endif
