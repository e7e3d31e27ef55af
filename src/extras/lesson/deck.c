#include "extras/lesson/deck.h"

#include "session/controller.h"
#include "solver/count.h"

#include <stdlib.h>
#include <string.h>

static hanoi_count present_step(const struct controller *controller)
{
    return session_steps_ahead(&controller->session).from;
}

static bool has_clicks(const struct controller *controller)
{
    return count_less(controller->deck.clicks.from, controller->deck.clicks.to);
}

/* The board takes its steps once all the text of its part has been shown. */
static bool is_boards_turn(const struct controller *controller)
{
    const struct slide_view *view = &controller->display.slide;
    return has_clicks(controller) &&
           view->page >= slide_first_page(view, view->slide->board_part + 1) - 1;
}

static bool has_step_left(const struct controller *controller)
{
    return is_boards_turn(controller) &&
           count_less(controller->deck.step, controller->deck.clicks.to);
}

void deck_update(struct controller *controller)
{
    const struct canvas *canvas = &controller->canvas;
    slide_fit(&controller->display.slide, (struct size){canvas->width, canvas->height});
    if (controller->deck.lesson && !session_is_sidetracked(&controller->session))
        controller->deck.step = present_step(controller);
}

/* A board that plays by itself must not start before it is seen. */
static void start_board(struct controller *controller)
{
    controller->deck.set_board(controller);
    if (slide_hides_board(&controller->display.slide))
        session_pause(&controller->session);
    controller->deck.step = present_step(controller);
}

static void skip_to_step(struct controller *controller, hanoi_count step)
{
    const struct span clicks = controller->deck.clicks;
    if (has_clicks(controller) && count_less(clicks.from, step))
        session_skip_to_step(&controller->session, count_min(step, clicks.to));
    controller->deck.step = present_step(controller);
}

static void open_at(struct controller *controller, int number, struct bookmark place)
{
    struct slide_view *view = &controller->display.slide;
    const struct lesson *lesson = controller->deck.lesson;
    const struct slide *slide = &lesson->slides[number - 1];
    slide_view_free(view);
    *view = (struct slide_view){number, lesson->count, slide->title, .slide = slide};
    deck_update(controller);
    slide_turn_to(view, place);
    start_board(controller);
    if (place.part > slide->board_part)
        skip_to_step(controller, controller->deck.clicks.to);
}

void deck_open(struct controller *controller, int number)
{
    open_at(controller, number, (struct bookmark){0});
}

/*
 * Lands a disk that is in the air. If a question from the room has changed the puzzle or its steps,
 * this puts the slide's own board back as it was left, and returns true.
 */
static bool return_to_board(struct controller *controller)
{
    if (!has_clicks(controller))
        return false;
    session_pause(&controller->session);
    deck_update(controller);
    if (!session_is_sidetracked(&controller->session))
        return false;
    const hanoi_count step = controller->deck.step;
    start_board(controller);
    skip_to_step(controller, step);
    return true;
}

static void turn_page(struct controller *controller, int direction)
{
    struct slide_view *view = &controller->display.slide;
    const bool hid_board = slide_hides_board(view);
    view->page += direction;
    if (slide_hides_board(view) != hid_board)
        start_board(controller);
}

bool deck_at_end(const struct controller *controller)
{
    const struct slide_view *view = &controller->display.slide;
    return view->number == view->count && view->page + 1 >= view->layout.page_count &&
           !has_step_left(controller);
}

void deck_click_on(struct controller *controller)
{
    const struct slide_view *view = &controller->display.slide;
    return_to_board(controller);
    if (has_step_left(controller))
        session_step_forward(&controller->session);
    else if (view->page + 1 < view->layout.page_count)
        turn_page(controller, +1);
    else if (!deck_at_end(controller))
        deck_open(controller, view->number + 1);
}

void deck_click_back(struct controller *controller)
{
    const struct slide_view *view = &controller->display.slide;
    const struct deck *deck = &controller->deck;
    if (return_to_board(controller))
        return;
    const bool is_past_board = slide_part(view, view->page) > view->slide->board_part;
    if (is_boards_turn(controller) && !is_past_board && count_less(deck->clicks.from, deck->step))
        session_step_back(&controller->session);
    else if (view->page > 0)
        turn_page(controller, -1);
    else if (view->number > 1)
        open_at(controller, view->number - 1,
                (struct bookmark){.part = view->slide[-1].part_count});
}

/* Slides may have been added or removed above this one, so the nearest with its title is taken. */
static int find_slide(const struct lesson *lesson, int number, const char *title)
{
    int found = 0;
    for (int each = 1; each <= lesson->count && title[0] != '\0'; each++) {
        if (strcmp(lesson->slides[each - 1].title, title) == 0 &&
            (found == 0 || abs(each - number) < abs(found - number)))
            found = each;
    }
    return found > 0 ? found : min(number, lesson->count);
}

void deck_reload(struct controller *controller)
{
    const struct slide_view *view = &controller->display.slide;
    const struct bookmark place = slide_bookmark(view);
    const struct phrase title = phrase_of("%s", view->title);
    const hanoi_count step = controller->deck.step;
    struct phrase error;
    controller->wants_repaint = true; /* Tracing may write its progress over the screen. */
    if (!controller->deck.reload(controller, &error)) {
        session_warn(&controller->session, error);
        return;
    }
    open_at(controller, find_slide(controller->deck.lesson, view->number, title.text), place);
    if (place.part == view->slide->board_part)
        skip_to_step(controller, step);
    session_tell(&controller->session, phrase_of("The file has been read again"));
}
