#include "control/deck.h"

#include "control/controller.h"
#include "core/count.h"

static bool has_clicks(const struct controller *controller)
{
    return count_less(controller->deck.clicks.from, controller->deck.clicks.to);
}

static bool has_click_left(const struct controller *controller)
{
    const struct session *session = &controller->session;
    return has_clicks(controller) && !session_is_sidetracked(session) &&
           count_less(session_steps_ahead(session).from, controller->deck.clicks.to);
}

bool deck_at_end(const struct controller *controller)
{
    const struct slide_view *slide = &controller->display.slide;
    return slide->number == slide->count && !has_click_left(controller);
}

void deck_click_on(struct controller *controller)
{
    /* Pausing lands a disk that is in the air, and that may use up the slide's last step. */
    if (has_click_left(controller))
        session_pause(&controller->session);
    if (has_click_left(controller))
        session_step_forward(&controller->session);
    else if (!deck_at_end(controller))
        controller->deck.open(controller, controller->display.slide.number + 1);
}

void deck_click_back(struct controller *controller)
{
    struct session *session = &controller->session;
    struct deck *deck = &controller->deck;
    const int number = controller->display.slide.number;
    if (has_clicks(controller))
        session_pause(session);
    if (has_clicks(controller) && session_is_sidetracked(session)) {
        deck->open(controller, number);
    } else if (has_clicks(controller) &&
               count_less(deck->clicks.from, session_steps_ahead(session).from)) {
        session_step_back(session);
    } else if (number > 1) {
        deck->open(controller, number - 1);
        if (has_clicks(controller))
            session_skip_to_step(session, deck->clicks.to);
    }
}
