#include "app/keys.h"

#include "notation/positions.h"

enum {
    WATCH = 1 << MODE_WATCH,
    PLAY = 1 << MODE_PLAY,
    REPLAY = 1 << MODE_REPLAY,
    VIEWING = WATCH | REPLAY,
    ALWAYS = WATCH | PLAY | REPLAY,
};

const struct binding bindings[] = {
    {ACTION_PAUSE, VIEWING, {' '}, "pause or resume"},
    {ACTION_FORWARD, VIEWING, {KEY_ID_RIGHT, 'l', 'n', KEY_ID_ENTER, KEY_ID_PAGE_DOWN}, "step on"},
    {ACTION_BACK, VIEWING, {KEY_ID_LEFT, 'h', 'p', KEY_ID_BACKSPACE, KEY_ID_PAGE_UP}, "step back"},
    {ACTION_FASTER, VIEWING, {KEY_ID_UP, '+', '='}, "faster"},
    {ACTION_SLOWER, VIEWING, {KEY_ID_DOWN, '-'}, "slower"},
    {ACTION_FIRST, VIEWING, {KEY_ID_HOME}, "first position"},
    {ACTION_LAST, VIEWING, {KEY_ID_END}, "last position"},
    {ACTION_GO_TO, VIEWING, {'g'}, "go to a move"},

    {ACTION_POINT_LEFT, PLAY, {KEY_ID_LEFT, 'h'}, "hand to the left"},
    {ACTION_POINT_RIGHT, PLAY, {KEY_ID_RIGHT, 'l'}, "hand to the right"},
    {ACTION_TOUCH, PLAY, {' ', KEY_ID_ENTER, KEY_ID_UP, KEY_ID_DOWN}, "pick up, put down"},
    {ACTION_CANCEL, PLAY, {KEY_ID_ESCAPE}, "put the disk back"},
    {ACTION_UNDO, PLAY, {'u', KEY_ID_BACKSPACE, KEY_ID_PAGE_UP}, "undo"},
    {ACTION_FORWARD, PLAY, {'y', KEY_ID_PAGE_DOWN}, "redo"},
    {ACTION_FIRST, PLAY, {KEY_ID_HOME}, "restart"},
    {ACTION_HINT, PLAY, {'i'}, "hint"},
    {ACTION_SWITCH_HANDS, PLAY, {'m'}, "hand to the solver"},

    {ACTION_MORE_DISKS, WATCH | PLAY, {']'}, "one disk more"},
    {ACTION_FEWER_DISKS, WATCH | PLAY, {'['}, "one disk fewer"},
    {ACTION_RULES, WATCH | PLAY, {'r'}, "next rule set"},
    {ACTION_SOLVER, WATCH, {'s'}, "other solver"},
    {ACTION_THEME, ALWAYS, {'t'}, "next theme"},
    {ACTION_STYLE, ALWAYS, {'a'}, "other style"},

    {ACTION_NEXT_PANEL, ALWAYS, {KEY_ID_TAB}, "next panel"},
    {ACTION_PREVIOUS_PANEL, ALWAYS, {KEY_ID_BACK_TAB}, "previous panel"},
    {ACTION_STEP_INTO, WATCH, {'i'}, "step into a call"},
    {ACTION_STEP_OVER, WATCH, {'o'}, "step over a call"},
    {ACTION_STEP_OUT, WATCH, {'u'}, "step out of a call"},
    {ACTION_LESS_DEPTH, WATCH, {'<'}, "monks: less depth"},
    {ACTION_MORE_DEPTH, WATCH, {'>'}, "monks: more depth"},
    {ACTION_PREDICT, VIEWING, {'x'}, "predict the next move"},
    {ACTION_SWITCH_HANDS, VIEWING, {'m'}, "take over by hand"},

    {ACTION_HELP, ALWAYS, {'?', KEY_ID_F1}, "help"},
    {ACTION_CANCEL, VIEWING, {KEY_ID_ESCAPE}, "close help or prompt"},
    {ACTION_REPAINT, ALWAYS, {KEY_ID_REPAINT}, "repaint"},
    {ACTION_QUIT, ALWAYS, {'q'}, "quit"},
};

const int binding_count = LENGTH(bindings);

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

int key_peg(int key, enum mode mode, int pegs)
{
    return mode == MODE_PLAY ? peg_of_character(key, pegs) : NO_PEG;
}

static bool works_in(const struct binding *binding, enum mode mode)
{
    return binding->modes & 1U << mode;
}

enum action key_action(int key, enum mode mode, int pegs)
{
    if (key_peg(key, mode, pegs) != NO_PEG)
        return ACTION_NONE;
    for (int i = 0; i < binding_count; i++) {
        for (const int *bound = bindings[i].keys; *bound != 0; bound++) {
            if (*bound == key && works_in(&bindings[i], mode))
                return bindings[i].action;
        }
    }
    return ACTION_NONE;
}

int action_key(enum action action, enum mode mode)
{
    for (int i = 0; i < binding_count; i++) {
        if (bindings[i].action == action && works_in(&bindings[i], mode))
            return bindings[i].keys[0];
    }
    return 0;
}

struct phrase key_name(int key, bool arrows)
{
    for (int i = 0; i < LENGTH(key_names); i++) {
        if (key_names[i].key == key)
            return phrase_of("%s",
                             arrows && key_names[i].arrow ? key_names[i].arrow : key_names[i].name);
    }
    return phrase_of("%c", key);
}

struct phrase binding_keys(const struct binding *binding, enum mode mode, int pegs, bool arrows,
                           int most)
{
    struct phrase names = {""};
    int named = 0;
    for (const int *key = binding->keys; *key != 0 && named < most; key++) {
        if (works_in(binding, mode) && key_peg(*key, mode, pegs) == NO_PEG)
            phrase_add(&names, "%s%s", named++ > 0 ? " " : "", key_name(*key, arrows).text);
    }
    return names;
}
