/* The keys, and their names. */
#ifndef CONTROL_KEYS_H
#define CONTROL_KEYS_H

#include "notation/phrase.h"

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

/* Such as "Space", "n" or "→". Without `arrows`, the last is "Right". */
struct phrase key_name(int key, bool arrows);

#endif
