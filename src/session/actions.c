#include "session/actions.h"

#include "render/status.h"
#include "solver/count.h"

static void go_to_first(struct session *session)
{
    session_go_to(session, count_of(0));
}

static void point_left(struct session *session)
{
    session_point(session, session->game.peg - 1);
}

static void point_right(struct session *session)
{
    session_point(session, session->game.peg + 1);
}

static void touch_at_hand(struct session *session)
{
    session_touch(session, session->game.peg);
}

/* The title shows the speed only while playing. At other times, a notice gives it. */
static void change_speed(struct session *session, int change)
{
    session_change_speed(session, change);
    const struct frame frame = frame_of(session);
    if (frame.pace != PACE_PLAYING)
        session_tell(session, phrase_of("Speed: %s", status_speed(&frame).text));
}

static void faster(struct session *session)
{
    change_speed(session, +1);
}

static void slower(struct session *session)
{
    change_speed(session, -1);
}

static void more_disks(struct session *session)
{
    session_change_disks(session, +1);
}

static void fewer_disks(struct session *session)
{
    session_change_disks(session, -1);
}

static void less_depth(struct session *session)
{
    session_change_depth(session, -1);
}

static void more_depth(struct session *session)
{
    session_change_depth(session, +1);
}

static void open_prompt(struct controller *controller)
{
    session_pause(&controller->session);
    controller->display.prompting = true;
    controller->display.answer[0] = '\0';
}

static void toggle_lines(struct controller *controller)
{
    session_toggle_lines(&controller->session);
    if (frame_of(&controller->session).grain == GRAIN_LINE)
        panel_list_open(&controller->display.panels, panel_for_grain(GRAIN_LINE));
}

static void next_theme(struct controller *controller)
{
    struct look *look = &controller->display.look;
    look->theme = &themes[(look->theme - themes + 1) % theme_count];
    session_tell(&controller->session, look->depth == COLORS_NONE
                                           ? phrase_of("Colour is off, so all themes look alike")
                                           : phrase_of("Theme: %s", look->theme->name));
}

static void other_style(struct controller *controller)
{
    struct look *look = &controller->display.look;
    if (look->charset == CHARSET_ASCII)
        session_warn(
            &controller->session,
            phrase_of("Blocks need a UTF-8 locale, and a terminal that draws them one cell wide"));
    else
        look->style = look->style == STYLE_ASCII ? STYLE_BLOCKS : STYLE_ASCII;
}

static void change_panel(struct controller *controller, int direction)
{
    const struct frame frame = frame_of(&controller->session);
    struct panel_list *open = &controller->display.panels;
    panel_list_turn(open, direction, controller->session.choice.solver, &frame);
    const bool allows_blocks = open->count > 0 && open->at[open->count - 1]->allows_blocks;
    if (frame.grain == GRAIN_TOWER && !allows_blocks)
        session_set_grain(&controller->session, GRAIN_MOVE);
}

static void next_panel(struct controller *controller)
{
    change_panel(controller, +1);
}

static void previous_panel(struct controller *controller)
{
    change_panel(controller, -1);
}

/* Every key has already closed the help, so this opens the page after the one that it closed. */
static void turn_help_page(struct controller *controller)
{
    struct display *display = &controller->display;
    if (controller->closed_page == 0 ||
        controller->closed_page < help_page_count(canvas_area(&controller->canvas), &display->help))
        display->help_page = controller->closed_page + 1;
}

/* If Esc has just closed the help, that is all that it does. */
static void cancel(struct controller *controller)
{
    if (controller->closed_page == 0)
        session_put_back(&controller->session);
}

static void blank(struct controller *controller)
{
    controller->display.blank = true;
}

static void repaint(struct controller *controller)
{
    controller->wants_repaint = true;
}

/* clang-format off */
const struct action actions[] = {
    {LESSON, {KEY_ID_PAGE_DOWN}, "on through the lesson", BASICS, "on, back", .on_screen = deck_click_on},
    {LESSON, {KEY_ID_PAGE_UP}, "back", WITH_LAST, .on_screen = deck_click_back},
    {LESSON, {'g'}, "go to a slide", MOVING, .on_screen = open_prompt},
    {LESSON, {KEY_ID_RELOAD}, "read the file again", MOVING, .on_screen = deck_reload},
    {TEXT, {KEY_ID_RIGHT, ' ', KEY_ID_ENTER}, "on through the text", BASICS, "on, back", .on_screen = deck_click_on},
    {TEXT, {KEY_ID_LEFT, KEY_ID_BACKSPACE}, "back", WITH_LAST, .on_screen = deck_click_back},

    {VIEWING, {' ', KEY_ID_F5}, "pause or resume", BASICS, .on_session = session_toggle_pause},
    {VIEWING, {KEY_ID_RIGHT, 'l', 'n', KEY_ID_ENTER, KEY_ID_PAGE_DOWN}, "step on", BASICS, "step on, step back", .on_session = session_step_forward},
    {VIEWING, {KEY_ID_LEFT, 'h', 'p', KEY_ID_BACKSPACE, KEY_ID_PAGE_UP}, "step back", WITH_LAST, .on_session = session_step_back},
    {VIEWING, {KEY_ID_UP, '+', '='}, "faster", MOVING, "faster, slower", .on_session = faster},
    {VIEWING, {KEY_ID_DOWN, '-'}, "slower", WITH_LAST, .on_session = slower},
    {VIEWING, {KEY_ID_HOME}, "first position", MOVING, "first, last position", .on_session = go_to_first},
    {VIEWING, {KEY_ID_END}, "last position", WITH_LAST, .on_session = session_go_to_end},
    {VIEWING, {'g'}, "go to a move", MOVING, .on_screen = open_prompt},

    {PLAY, {KEY_ID_LEFT, 'h'}, "hand to the left", MOVING, "move the hand", .on_session = point_left},
    {PLAY, {KEY_ID_RIGHT, 'l'}, "hand to the right", WITH_LAST, .on_session = point_right},
    {PLAY, {' ', KEY_ID_ENTER, KEY_ID_UP, KEY_ID_DOWN}, "pick up, put down", MOVING, .on_session = touch_at_hand},
    {PLAY, {KEY_ID_ESCAPE}, "put the disk back", MOVING, .on_screen = cancel},
    {PLAY, {'u', KEY_ID_BACKSPACE, KEY_ID_PAGE_UP}, "undo", BASICS, "undo, redo", .on_session = session_undo},
    {PLAY, {'y', KEY_ID_PAGE_DOWN}, "redo", WITH_LAST, .on_session = session_step_forward},
    {PLAY, {KEY_ID_HOME}, "restart", PUZZLE, .on_session = go_to_first},
    {PLAY, {'i'}, "hint", BASICS, .on_session = session_hint},
    {PLAY, {'m'}, "hand to the solver", PUZZLE, .on_session = session_switch_hands},

    {WATCH | PLAY, {']'}, "one disk more", PUZZLE, "one disk more, fewer", .on_session = more_disks},
    {WATCH | PLAY, {'['}, "one disk fewer", WITH_LAST, .on_session = fewer_disks},
    {WATCH | PLAY, {'r'}, "next rule set", PUZZLE, .on_session = session_next_rules},
    {WATCH, {'s'}, "other solver", PUZZLE, .on_session = session_switch_solver},
    {BOARD, {'t'}, "next theme", LOOKS, .on_screen = next_theme},
    {BOARD, {'a'}, "other style", LOOKS, .on_screen = other_style},

    {BOARD, {KEY_ID_TAB}, "next panel", BASICS, .on_screen = next_panel},
    {BOARD, {KEY_ID_BACK_TAB}, "previous panel", UNLISTED, .on_screen = previous_panel},
    {CALLS, {'v'}, "by line, or by move", TEACHING, .on_screen = toggle_lines},
    {CALLS, {'i'}, "step into a call", TEACHING, "into, over, out of a call", .on_session = session_step_into},
    {CALLS, {'o'}, "step over a call", WITH_LAST, .on_session = session_step_over},
    {CALLS, {'u'}, "step out of a call", WITH_LAST, .on_session = session_step_out},
    {WATCH, {'<'}, "monks: less depth", TEACHING, "monks: less, more depth", .on_session = less_depth},
    {WATCH, {'>'}, "monks: more depth", WITH_LAST, .on_session = more_depth},
    {VIEWING, {'x'}, "quiz on or off", TEACHING, .on_session = session_toggle_quiz},
    {VIEWING, {'m'}, "take over by hand", PUZZLE, .on_session = session_switch_hands},

    {ALWAYS, {'?', KEY_ID_F1}, "help", UNLISTED, .on_screen = turn_help_page},
    {VIEWING | TEXT, {KEY_ID_ESCAPE}, "close help or prompt", UNLISTED, .on_screen = cancel},
    {ALWAYS, {'.'}, "blank the screen", LOOKS, .on_screen = blank},
    {ALWAYS, {KEY_ID_REPAINT}, "repaint", UNLISTED, .on_screen = repaint},
    {ALWAYS, {'q'}, "quit", BASICS, .on_session = session_quit},
};
/* clang-format on */

const int action_count = LENGTH(actions);

const struct action *action_for(int key, unsigned places)
{
    for (const struct action *action = actions; action < actions + action_count; action++) {
        for (const int *bound = action->keys; *bound != 0; bound++) {
            if (*bound == key && action->places & places)
                return action;
        }
    }
    return NULL;
}
