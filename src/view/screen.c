#include "view/screen.h"

#include "core/count.h"
#include "notation/numbers.h"
#include "notation/positions.h"
#include "notation/words.h"
#include "view/bars.h"
#include "view/board.h"

/* NULL while the chosen panel has nothing to show. */
static const struct panel *panel_in_use(const struct display *display, const struct frame *frame)
{
    return display->panel && display->panel->applies(frame) ? display->panel : NULL;
}

struct layout screen_layout(struct canvas *canvas, const struct display *display,
                            const struct frame *frame)
{
    return layout_of(canvas_area(canvas), frame->puzzle->start.pegs,
                     panel_in_use(display, frame) != NULL);
}

static void draw_too_small(struct area window, const struct look *look, const struct frame *frame)
{
    const struct size needed = layout_minimum(frame->puzzle->start.pegs, false);
    const int rows =
        area_wrap(window, ink_strong(), phrase_of("Needs %dx%d", needed.width, needed.height).text);
    status_draw(area_part(window, 0, rows, window.width, 1), look, frame);
}

static void draw_divider(struct area area, const struct look *look)
{
    for (int y = 0; y < area.height; y++)
        area_repeat(area, 0, y, area.width, area.width > 1 ? U'─' : U'│', ink_muted(look));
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

static void draw_notice(struct area window, const struct layout *layout,
                        const struct display *display, const struct frame *frame)
{
    const struct look *look = &display->look;
    const struct panel *panel = panel_in_use(display, frame);
    struct phrase text = phrase_of("%s", frame->notice);
    struct ink ink = frame->notice_warns ? ink_warning(look) : ink_accent(look);

    if (display->prompting) {
        text = phrase_of("Go to move (a number, 50%% or end): %s_", display->answer);
        ink = ink_strong();
    } else if (frame->news == NEWS_ILLEGAL_MOVE && !frame->notice_warns) {
        const hanoi_move move = frame->fault->move;
        text = phrase_of("Move %s, %c to %c: %s", count_grouped(count_next(frame->moves_made)).text,
                         peg_letter(move.from), peg_letter(move.to),
                         fault_in_words(*frame->fault, frame->puzzle->rules, &usual_naming).text);
        ink = ink_warning(look);
    } else if (text.text[0] == '\0' && panel && layout->panel.width == 0) {
        const struct size needed = layout_minimum(frame->puzzle->start.pegs, true);
        text = phrase_of("The %s panel needs %dx%d", panel->name, needed.width, needed.height);
        ink = ink_muted(look);
    }
    if (text.text[0] != '\0')
        draw_message(window, layout->notice, ink, text.text);
}

void screen_draw(struct canvas *canvas, const struct display *display, const struct frame *frame)
{
    const struct look *look = &display->look;
    const struct area window = canvas_area(canvas);
    const struct layout layout = screen_layout(canvas, display, frame);
    const struct panel *panel = layout.panel.width > 0 ? display->panel : NULL;
    const struct scene board = panel_board(panel, frame);
    canvas->charset = look_charset(look);
    area_clear(window);
    if (!layout.fits) {
        draw_too_small(window, look, frame);
        return;
    }
    title_draw(layout.title, look, frame);
    board_draw(layout.board, look, &board);
    draw_divider(layout.divider, look);
    if (panel)
        panel_draw(panel, layout.panel, look, frame);
    status_draw(layout.status, look, frame);
    progress_draw(layout.progress, look, frame);
    hints_draw(layout.hints, look, &display->hints);
    draw_notice(window, &layout, display, frame);
    if (display->help_page > 0)
        help_draw(window, look, &display->help, display->help_page);
}
