#include "session/controller.h"

#include "render/bars.h"
#include "render/board.h"
#include "session/key_lists.h"
#include "solver/count.h"
#include "text/numbers.h"
#include "text/positions.h"

#include <string.h>

/* Closes the help and the prompt, and clears the notice. */
static void dismiss(struct controller *controller)
{
    controller->closed_page = controller->display.help_page;
    controller->display.help_page = 0;
    controller->display.prompting = false;
    session_tell(&controller->session, phrase_of("%s", ""));
}

/* Which rows of the table of actions apply just now. */
static unsigned places_of(const struct controller *controller)
{
    const struct slide_view *slide = &controller->display.slide;
    const unsigned board = 1U << session_mode(&controller->session);
    return slide->number == 0 ? board : LESSON | (slide_hides_board(slide) ? TEXT : board);
}

static void submit_answer(struct controller *controller)
{
    struct session *session = &controller->session;
    const char *answer = controller->display.answer;
    const int slides = controller->display.slide.count;
    int slide = 0;
    hanoi_count move;
    struct phrase error;
    controller->display.prompting = false;
    if (answer[0] == '\0')
        return;
    if (slides > 0 && parse_int(answer, 1, slides, &slide))
        deck_open(controller, slide);
    else if (slides > 0)
        session_warn(session, phrase_of("The slides are 1 to %d", slides));
    else if (parse_place(answer, session_length(session), &move, &error))
        session_go_to(session, move);
    else
        session_warn(session, error);
}

static void edit_answer(struct controller *controller, struct event event)
{
    char *answer = controller->display.answer;
    const size_t length = strlen(answer);
    if (event.key > ' ' && event.key <= '~' && length + 1 < sizeof controller->display.answer) {
        answer[length] = (char)event.key;
        answer[length + 1] = '\0';
    } else if (event.kind == EVENT_KEY && event.key == KEY_ID_BACKSPACE && length > 0) {
        answer[length - 1] = '\0';
    } else if (event.kind == EVENT_KEY && event.key == KEY_ID_ENTER) {
        submit_answer(controller);
    }
}

static void run_action(struct controller *controller, int key)
{
    const enum mode mode = session_mode(&controller->session);
    const struct action *action = action_for(key, places_of(controller));
    if (!action)
        return;
    if (key != KEY_ID_REPAINT)
        dismiss(controller);
    if (mode != MODE_PLAY && !slide_hides_board(&controller->display.slide))
        panel_list_open(&controller->display.panels, panel_with_key(key));
    if (action->on_session)
        action->on_session(&controller->session);
    else
        action->on_screen(controller);
}

/* An open prompt must not trap anyone, even if all that they hold is a clicker. */
static bool works_at_prompt(int key)
{
    return key == KEY_ID_ESCAPE || key == KEY_ID_REPAINT || key == 'q' || key == KEY_ID_PAGE_DOWN ||
           key == KEY_ID_PAGE_UP;
}

static void handle_key(struct controller *controller, struct event event)
{
    struct session *session = &controller->session;
    const int key = event.key;
    const int peg = slide_hides_board(&controller->display.slide)
                        ? NO_PEG
                        : peg_of_character(key, session->puzzle.start.pegs);
    if (key == KEY_ID_NOT_LATIN) {
        dismiss(controller);
        session_warn(session, phrase_of("The keys are Latin letters: switch your keyboard layout"));
    } else if (controller->display.prompting && !works_at_prompt(key)) {
        edit_answer(controller, event);
    } else if (peg != NO_PEG && session_mode(session) == MODE_PLAY) {
        dismiss(controller);
        session_touch(session, peg);
    } else if (peg != NO_PEG && session->quiz.on) {
        dismiss(controller);
        session_guess(session, peg);
    } else {
        run_action(controller, key);
    }
}

static bool hits(struct area area, struct event event)
{
    return event.kind == EVENT_PRESS && area_contains(area, event.x - area.x, event.y - area.y);
}

/* A click picks a disk up. A second click puts it down, and so does letting go over another peg. */
static void drag_disk(struct controller *controller, struct area board, const struct frame *frame,
                      struct event event)
{
    struct session *session = &controller->session;
    const struct geometry geometry =
        board_geometry(board, &controller->display.look, &frame->board);
    const int peg = geometry_peg_at(&geometry, event.x - board.x);
    const bool holding = session->game.disk != NO_DISK;
    if (event.kind == EVENT_DRAG && holding)
        session_point(session, peg);
    else if (event.kind == EVENT_PRESS || (holding && peg != session->game.home))
        session_touch(session, peg);
}

static void click_on_panels(struct controller *controller, const struct layout *layout,
                            const struct frame *frame, struct event event)
{
    const struct display *display = &controller->display;
    for (int i = 0; i < display->panels.count; i++) {
        const struct panel *panel = display->panels.at[i];
        const struct area area = layout->panels[i];
        hanoi_count line;
        if (hits(area, event) && panel->find_call &&
            panel->find_call(area, frame, event.x, event.y, &line))
            session_go_to_line(&controller->session, line);
    }
}

static void handle_button(struct controller *controller, struct event event)
{
    const struct frame frame = frame_of(&controller->session);
    const struct layout layout = screen_layout(&controller->canvas, &controller->display, &frame);
    const struct area track = progress_track(layout.progress, &frame);
    const bool playing = session_mode(&controller->session) == MODE_PLAY;
    if (event.kind == EVENT_PRESS) {
        dismiss(controller);
        controller->drag = DRAG_NONE;
        if (controller->closed_page == 0 && hits(playing ? layout.board : track, event))
            controller->drag = playing ? DRAG_DISK : DRAG_PROGRESS;
        else if (controller->closed_page == 0)
            click_on_panels(controller, &layout, &frame, event);
    }
    if (layout.fits && playing && controller->drag == DRAG_DISK)
        drag_disk(controller, layout.board, &frame, event);
    if (layout.fits && !playing && controller->drag == DRAG_PROGRESS &&
        event.kind != EVENT_RELEASE) {
        const int last = max(1, track.width - 1);
        const int column = clamp(event.x - track.x, 0, last);
        session_go_to(&controller->session, count_share(session_length(&controller->session),
                                                        (uint32_t)column, (uint32_t)last));
    }
    if (event.kind == EVENT_RELEASE)
        controller->drag = DRAG_NONE;
}

static void list_help(struct controller *controller)
{
    struct display *display = &controller->display;
    list_topics(&display->help, places_of(controller), controller->session.puzzle.start.pegs,
                look_charset(&display->look) != CHARSET_ASCII);
}

void controller_handle(struct controller *controller, struct event event, double now)
{
    session_update(&controller->session, now);
    deck_update(controller);
    const bool pressed =
        event.kind == EVENT_KEY || event.kind == EVENT_OTHER_KEY || event.kind == EVENT_PRESS;
    if (controller->session.ending == ENDING_TOUR) {
        if (pressed)
            session_quit(&controller->session);
        return;
    }
    /* On a blanked screen, any key but q only brings it back, since nobody would see it act. */
    if (controller->display.blank && event.key != 'q')
        controller->display.blank = !pressed;
    else if (event.kind == EVENT_KEY)
        handle_key(controller, event);
    else if (event.kind == EVENT_PASTED && controller->display.prompting)
        edit_answer(controller, event);
    else if (event.kind == EVENT_WHEEL_UP || event.kind == EVENT_WHEEL_DOWN)
        run_action(controller, event.kind == EVENT_WHEEL_UP ? KEY_ID_PAGE_UP : KEY_ID_PAGE_DOWN);
    else if ((event.kind == EVENT_PRESS || event.kind == EVENT_DRAG ||
              event.kind == EVENT_RELEASE) &&
             (!slide_hides_board(&controller->display.slide) || controller->display.help_page > 0))
        handle_button(controller, event);
    if (controller->display.help_page > 0)
        list_help(controller);
}

void controller_draw(struct controller *controller, double now)
{
    session_update(&controller->session, now);
    deck_update(controller);
    const struct frame frame = frame_of(&controller->session);
    list_hints(&controller->display.hints, controller, &frame);
    if (controller->display.help_page > 0)
        list_help(controller);
    screen_draw(&controller->canvas, &controller->display, &frame);
}

void controller_free(struct controller *controller)
{
    session_free(&controller->session);
    slide_view_free(&controller->display.slide);
    canvas_free(&controller->canvas);
}
