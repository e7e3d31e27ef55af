#include "control/actions.h"

#include "app/game.h"
#include "app/setup.h"
#include "app/transport.h"
#include "core/count.h"
#include "view/help.h"
#include "view/panels/panel.h"

static void go_to_first(struct session *session)
{
    transport_go_to(session, count_of(0));
}

static void go_to_last(struct session *session)
{
    transport_go_to(session, session->timeline.moves);
}

static void point_left(struct session *session)
{
    game_point(session, session->hand.peg - 1);
}

static void point_right(struct session *session)
{
    game_point(session, session->hand.peg + 1);
}

static void touch_at_hand(struct session *session)
{
    game_touch(session, session->hand.peg);
}

static void quit(struct session *session)
{
    session->over = true;
}

static void open_prompt(struct controller *controller)
{
    session_settle(controller->session);
    controller->display.prompting = true;
    controller->display.answer[0] = '\0';
}

static void next_theme(struct controller *controller)
{
    struct look *look = &controller->display.look;
    look->theme = &themes[(look->theme - themes + 1) % THEMES];
    session_tell(controller->session, look->depth == COLORS_NONE
                                          ? phrase_of("Colour is off, so all themes look alike")
                                          : phrase_of("Theme: %s", look->theme->name));
}

static void other_style(struct controller *controller)
{
    struct look *look = &controller->display.look;
    if (look->charset == CHARSET_ASCII)
        session_warn(
            controller->session,
            phrase_of("Blocks need a UTF-8 locale, and a terminal that draws them one cell wide"));
    else
        look->style = look->style == STYLE_ASCII ? STYLE_BLOCKS : STYLE_ASCII;
}

static void next_panel(struct controller *controller)
{
    controller->display.panel = panel_after(controller->display.panel, 1, controller->session);
}

static void previous_panel(struct controller *controller)
{
    controller->display.panel = panel_after(controller->display.panel, -1, controller->session);
}

static void repaint(struct controller *controller)
{
    controller->wants_repaint = true;
}

/* An action changes the session or the display, and may open the panel that shows its effect. */
static const struct {
    void (*on_session)(struct session *session);
    void (*on_display)(struct controller *controller);
    const struct panel *opens;
} effects[ACTIONS] = {
    [ACTION_PAUSE] = {.on_session = transport_toggle_pause},
    [ACTION_FORWARD] = {.on_session = transport_step_forward},
    [ACTION_BACK] = {.on_session = transport_step_back},
    [ACTION_FASTER] = {.on_session = transport_faster},
    [ACTION_SLOWER] = {.on_session = transport_slower},
    [ACTION_FIRST] = {.on_session = go_to_first},
    [ACTION_LAST] = {.on_session = go_to_last},
    [ACTION_GO_TO] = {.on_display = open_prompt},
    [ACTION_MORE_DISKS] = {.on_session = setup_more_disks},
    [ACTION_FEWER_DISKS] = {.on_session = setup_fewer_disks},
    [ACTION_RULES] = {.on_session = setup_next_rules},
    [ACTION_SOLVER] = {.on_session = setup_other_solver},
    [ACTION_THEME] = {.on_display = next_theme},
    [ACTION_STYLE] = {.on_display = other_style},
    [ACTION_NEXT_PANEL] = {.on_display = next_panel},
    [ACTION_PREVIOUS_PANEL] = {.on_display = previous_panel},
    [ACTION_STEP_INTO] = {.on_session = teach_step_into, .opens = &code_panel},
    [ACTION_STEP_OVER] = {.on_session = teach_step_over, .opens = &code_panel},
    [ACTION_STEP_OUT] = {.on_session = teach_step_out, .opens = &code_panel},
    [ACTION_LESS_DEPTH] = {.on_session = teach_less_depth, .opens = &monks_panel},
    [ACTION_MORE_DEPTH] = {.on_session = teach_more_depth, .opens = &monks_panel},
    [ACTION_PREDICT] = {.on_session = teach_toggle_prediction},
    [ACTION_SWITCH_HANDS] = {.on_session = game_switch_hands},
    [ACTION_POINT_LEFT] = {.on_session = point_left},
    [ACTION_POINT_RIGHT] = {.on_session = point_right},
    [ACTION_TOUCH] = {.on_session = touch_at_hand},
    [ACTION_UNDO] = {.on_session = game_undo},
    [ACTION_HINT] = {.on_session = game_hint},
    [ACTION_CANCEL] = {.on_session = game_put_back},
    [ACTION_REPAINT] = {.on_display = repaint},
    [ACTION_QUIT] = {.on_session = quit},
};

void controller_dismiss(struct controller *controller)
{
    controller->display.help_page = 0;
    controller->display.prompting = false;
    controller->session->notice.text[0] = '\0';
}

void controller_act(struct controller *controller, enum action action)
{
    struct display *display = &controller->display;
    const int help_page = display->help_page;
    if (action != ACTION_NONE && action != ACTION_REPAINT)
        controller_dismiss(controller);
    if (action == ACTION_CANCEL && help_page > 0)
        return; /* closing the help is all that it does */
    if (action == ACTION_HELP &&
        help_page < help_page_count(canvas_area(&controller->canvas), controller->session))
        display->help_page = help_page + 1;

    if (effects[action].opens)
        display->panel = effects[action].opens;
    if (effects[action].on_session)
        effects[action].on_session(controller->session);
    if (effects[action].on_display)
        effects[action].on_display(controller);
}
