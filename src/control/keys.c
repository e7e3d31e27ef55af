#include "control/keys.h"

static const struct {
    int key;
    const char *name;
    const char *arrow;
} key_names[] = {
    {.key = ' ', .name = "Space"},
    {.key = KEY_ID_REPAINT, .name = "Ctrl-L"},
    {.key = KEY_ID_TAB, .name = "Tab"},
    {.key = KEY_ID_ENTER, .name = "Enter"},
    {.key = KEY_ID_ESCAPE, .name = "Esc"},
    {.key = KEY_ID_BACKSPACE, .name = "Backspace"},
    {.key = KEY_ID_UP, .name = "Up", .arrow = "↑"},
    {.key = KEY_ID_DOWN, .name = "Down", .arrow = "↓"},
    {.key = KEY_ID_RIGHT, .name = "Right", .arrow = "→"},
    {.key = KEY_ID_LEFT, .name = "Left", .arrow = "←"},
    {.key = KEY_ID_HOME, .name = "Home"},
    {.key = KEY_ID_END, .name = "End"},
    {.key = KEY_ID_PAGE_UP, .name = "PageUp"},
    {.key = KEY_ID_PAGE_DOWN, .name = "PageDown"},
    {.key = KEY_ID_BACK_TAB, .name = "Shift-Tab"},
    {.key = KEY_ID_F1, .name = "F1"},
};

struct phrase key_name(int key, bool arrows)
{
    for (int i = 0; i < LENGTH(key_names); i++) {
        if (key_names[i].key == key)
            return phrase_of("%s",
                             arrows && key_names[i].arrow ? key_names[i].arrow : key_names[i].name);
    }
    return phrase_of("%c", key);
}
