#include "view/screen.h"

#include "core/count.h"
#include "notation/numbers.h"
#include "notation/positions.h"
#include "notation/utf8.h"
#include "notation/words.h"
#include "view/bars.h"
#include "view/board.h"
#include "view/help.h"
#include "view/panels/panel.h"

/* A panel with nothing to show just now stays chosen, and comes back when it has. */
static bool shows_panel(const struct session *session, const struct display *display)
{
    return display->panel && display->panel->applies(&session->timeline);
}

struct layout screen_layout(struct canvas *canvas, const struct session *session,
                            const struct display *display)
{
    return layout_of(canvas_area(canvas), session->timeline.position.pegs,
                     shows_panel(session, display));
}

static void draw_too_small(struct area window, const struct view *view)
{
    const struct size needed = layout_minimum(view->session->timeline.position.pegs, false);
    const int rows =
        area_wrap(window, ink_strong(), phrase_of("Needs %dx%d", needed.width, needed.height).text);
    status_draw(area_part(window, 0, rows, window.width, 1), view);
}

/* With a panel about the recursion open, the current call's disks stand out. */
static void draw_board(const struct layout *layout, const struct view *view)
{
    const struct player *player = &view->session->player;
    const bool followable = player->state == PLAYER_PAUSED || player->rate <= FASTEST_FLIGHT;
    struct scene scene = scene_of_session(view->session);
    if (layout->panel.width > 0 && view->display->panel->shows_calls && followable &&
        !view->lesson.hidden && view->lesson.stack.depth > 0)
        scene.faded = ~call_disks(call_stack_top(&view->lesson.stack)->call);
    board_draw(layout->board, view->look, &scene);
}

static void draw_panel(const struct layout *layout, const struct view *view)
{
    const struct area divider = layout->divider;
    for (int y = 0; y < divider.height; y++)
        area_repeat(divider, 0, y, divider.width, divider.width > 1 ? U'─' : U'│',
                    ink_muted(view->look));
    area_print(layout->panel, 0, 0, ink_strong(), "%s", view->display->panel->title);
    if (!view->display->panel->shows_calls || view->lesson.stack.depth > 0)
        view->display->panel->draw(layout->panel, view);
}

/* Text too long for the notice's row grows upward, over the foot of the board. */
static void draw_message(struct area window, struct area row, struct ink ink, const char *text)
{
    const int rows = area_wrap(area_part(row, 0, 0, row.width, 0), ink, text);
    const bool on_last_row = row.y == window.height - 1;
    const int top = on_last_row && rows > 2 ? window.height - 3 - rows : row.y - rows + 1;
    area_clear(area_part(window, 0, top, window.width, rows));
    area_wrap(area_part(window, row.x, top, row.width, rows), ink, text);
}

static void draw_notice(struct area window, const struct layout *layout, const struct view *view)
{
    const struct session *session = view->session;
    const struct display *display = view->display;
    const struct fault *fault = session_fault(session);
    struct phrase text = session->notice;
    struct ink ink = session->notice_is_warning ? ink_warning(view->look) : ink_accent(view->look);

    if (display->prompting) {
        text = phrase_of("Go to move (a number, 50%% or end): %s_", display->answer);
        ink = ink_strong();
    } else if (fault) {
        text = phrase_of("Move %s, %c to %c: %s",
                         count_grouped(count_next(session->timeline.moves_made)).text,
                         peg_letter(fault->move.from), peg_letter(fault->move.to),
                         fault_in_words(*fault, session->puzzle.rules, &usual_naming).text);
        ink = ink_warning(view->look);
    } else if (text.text[0] == '\0' && shows_panel(session, display) && layout->panel.width == 0) {
        const struct size needed = layout_minimum(session->timeline.position.pegs, true);
        text = phrase_of("The %s panel needs %dx%d", display->panel->name, needed.width,
                         needed.height);
        ink = ink_muted(view->look);
    }
    if (text.text[0] != '\0')
        draw_message(window, layout->notice, ink, text.text);
}

void screen_draw(struct canvas *canvas, const struct session *session,
                 const struct display *display)
{
    struct view view;
    view.session = session;
    view.display = display;
    view.look = &display->look;
    lesson_prepare(&view.lesson, session);

    const struct area window = canvas_area(canvas);
    const struct layout layout = screen_layout(canvas, session, display);
    canvas->charset = look_charset(view.look);
    area_clear(window);
    if (!layout.fits) {
        draw_too_small(window, &view);
        return;
    }
    title_draw(layout.title, &view);
    draw_board(&layout, &view);
    if (layout.panel.width > 0)
        draw_panel(&layout, &view);
    status_draw(layout.status, &view);
    progress_draw(layout.progress, &view);
    hints_draw(layout.hints, &view);
    draw_notice(window, &layout, &view);
    if (display->help_page > 0)
        help_draw(window, &view);
}
