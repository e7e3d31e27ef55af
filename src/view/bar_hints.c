/* The line of key hints. It names actions, and the table of keys says which keys those are. */
#include "view/bars.h"

#include "app/keys.h"
#include "notation/positions.h"
#include "notation/utf8.h"
#include "view/panels/panel.h"

enum { MOST_HINTS = 7, GAP = 3 };

struct hint {
    enum action actions[3]; /* ACTION_NONE stands for the pegs' letters */
    const char *label;
    int rank; /* when the line is too short, the highest rank goes first */
};

static struct phrase keys_of(const struct hint *hint, const struct view *view)
{
    const int pegs = view->session->timeline.position.pegs;
    const bool arrows = look_charset(view->look) != CHARSET_ASCII;
    if (hint->actions[0] == ACTION_NONE)
        return phrase_of("A–%c", peg_letter(pegs - 1));
    struct phrase keys = {""};
    for (int i = 0; i < LENGTH(hint->actions) && hint->actions[i] != ACTION_NONE; i++) {
        const int key = action_key(hint->actions[i], view->session->mode);
        phrase_add(&keys, "%s%s", i > 0 ? " " : "", key_name(key, arrows).text);
    }
    return keys;
}

static const char *space_label(const struct session *session)
{
    if (session->player.state == PLAYER_PLAYING)
        return "pause";
    return timeline_at_end(&session->timeline) ? "again" : "play";
}

static struct hint third_hint(const struct view *view)
{
    if (view->lesson.hidden)
        return (struct hint){{ACTION_PREDICT}, "show", 3};
    if (view->display->panel == &code_panel)
        return (struct hint){
            {ACTION_STEP_INTO, ACTION_STEP_OVER, ACTION_STEP_OUT}, "into, over, out", 3};
    if (view->display->panel == &monks_panel)
        return (struct hint){{ACTION_LESS_DEPTH, ACTION_MORE_DEPTH}, "depth", 3};
    return (struct hint){{ACTION_FASTER, ACTION_SLOWER}, "speed", 5};
}

static int choose_hints(const struct view *view, struct hint hints[MOST_HINTS])
{
    int count = 0;
    if (view->session->mode == MODE_PLAY) {
        hints[count++] = (struct hint){{ACTION_NONE}, "pick up, put down", 0};
        hints[count++] = (struct hint){{ACTION_UNDO}, "undo", 2};
        hints[count++] = (struct hint){{ACTION_HINT}, "hint", 3};
        hints[count++] = (struct hint){{ACTION_SWITCH_HANDS}, "solver", 5};
    } else {
        hints[count++] = (struct hint){{ACTION_PAUSE}, space_label(view->session), 0};
        hints[count++] = (struct hint){{ACTION_BACK, ACTION_FORWARD}, "step", 2};
        hints[count++] = third_hint(view);
    }
    hints[count++] =
        (struct hint){{ACTION_NEXT_PANEL}, view->display->panel ? "panel" : "explain", 6};
    hints[count++] = (struct hint){{ACTION_HELP}, "help", 1};
    hints[count++] = (struct hint){{ACTION_QUIT}, "quit", 4};
    return count;
}

void hints_draw(struct area row, const struct view *view)
{
    struct hint hints[MOST_HINTS];
    const int count = choose_hints(view, hints);

    int width_of_rank[MOST_HINTS] = {0};
    for (int i = 0; i < count; i++) {
        width_of_rank[hints[i].rank] +=
            utf8_count(keys_of(&hints[i], view).text) + 1 + utf8_count(hints[i].label) + GAP;
    }
    int ranks = 0;
    for (int room = row.width + GAP; ranks < MOST_HINTS && width_of_rank[ranks] <= room; ranks++)
        room -= width_of_rank[ranks];

    int x = 0;
    for (int i = 0; i < count; i++) {
        if (hints[i].rank >= ranks)
            continue;
        x = area_print(row, x, 0, ink_strong(), "%s ", keys_of(&hints[i], view).text);
        x = area_print(row, x, 0, ink_muted(view->look), "%s", hints[i].label) + GAP;
    }
}
