#include "control/controller.h"

#include "app/game.h"
#include "app/transport.h"
#include "control/actions.h"
#include "control/mouse.h"
#include "notation/numbers.h"
#include "view/panels/panel.h"
#include "view/screen.h"

#include <string.h>

static void submit_answer(struct controller *controller)
{
    struct session *session = controller->session;
    const char *answer = controller->display.answer;
    hanoi_count move;
    struct phrase error;
    controller->display.prompting = false;
    if (parse_place(answer, session->timeline.moves, &move, &error))
        transport_go_to(session, move);
    else if (answer[0] != '\0')
        session_warn(session, error);
}

static void edit_answer(struct controller *controller, struct event event)
{
    char *answer = controller->display.answer;
    const size_t length = strlen(answer);
    if (event.key > ' ' && event.key <= '~' && length + 1 < sizeof controller->display.answer) {
        answer[length] = (char)event.key;
        answer[length + 1] = '\0';
    } else if (event.kind == EVENT_PASTED) {
        return;
    } else if (event.key == KEY_ID_BACKSPACE && length > 0) {
        answer[length - 1] = '\0';
    } else if (event.key == KEY_ID_ENTER) {
        submit_answer(controller);
    }
}

static void handle_key(struct controller *controller, struct event event)
{
    struct session *session = controller->session;
    struct display *display = &controller->display;
    const int pegs = session->timeline.position.pegs;
    const int peg = key_peg(event.key, session->mode, pegs);
    const enum action action = key_action(event.key, session->mode, pegs);

    if (event.key == KEY_ID_NOT_LATIN) {
        controller_dismiss(controller);
        session_warn(session, phrase_of("The keys are Latin letters: switch your keyboard layout"));
    } else if (display->prompting && action != ACTION_CANCEL && action != ACTION_REPAINT &&
               action != ACTION_QUIT) {
        edit_answer(controller, event); /* no answer has a q in it, so that key can always quit */
    } else if (peg != NO_PEG) {
        controller_dismiss(controller);
        game_touch(session, peg);
    } else {
        controller_act(controller, action);
    }
}

void controller_handle(struct controller *controller, struct event event, double now)
{
    struct session *session = controller->session;
    struct display *display = &controller->display;
    session_update(session, now);
    if (event.kind == EVENT_KEY)
        handle_key(controller, event);
    else if (event.kind != EVENT_PASTED)
        mouse_handle(controller, event);
    else if (display->prompting)
        edit_answer(controller, event);

    if (display->panel != &monks_panel)
        teach_full_depth(session);
}

void controller_draw(struct controller *controller, double now)
{
    session_update(controller->session, now);
    screen_draw(&controller->canvas, controller->session, &controller->display);
}
