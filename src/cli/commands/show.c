#include "cli/interactive.h"
#include "cli/puzzle_options.h"
#include "cli/start.h"
#include "notation/positions.h"
#include "view/bars.h"
#include "view/board.h"
#include "view/print.h"

/* Every disk gets a row or two, so nothing is folded. It is as wide as it needs, if that fits. */
static struct size board_size(const struct position *position, int room)
{
    const int wanted = position->pegs * max(20, 2 * position->disks + 4);
    const int plate_rows = position->disks <= 8 ? 2 : 1;
    const int rows = (position->disks + 1) * plate_rows + 1;
    return (struct size){.width = clamp(wanted, position->pegs * MIN_COLUMNS_PER_PEG, room),
                         .height = max(rows, MIN_ROWS_ABOVE_BASE) + BOARD_FOOT_ROWS};
}

static struct look look_for_printing(const struct options *options)
{
    const struct abilities abilities = abilities_probe();
    struct look look = look_from_options(options, &abilities);
    if (options->color == COLOR_ALWAYS && look.depth == COLORS_NONE)
        look.depth = COLORS_256;
    look.plain_text = look_depth(&look) == COLORS_NONE;
    return look;
}

/* A panel goes under the board, after the status line that it explains. */
static bool print_frame(const struct look *look, const struct panel *panel,
                        const struct frame *frame)
{
    const int room = window_size().width > 0 ? window_size().width : 80;
    const struct size board = board_size(&frame->board.position, room);
    const struct scene scene = panel_board(panel, frame);
    const int below = panel ? 3 + panel->size.height : 0;
    struct canvas canvas = {.charset = look_charset(look)};
    if (!canvas_resize(&canvas, max(board.width, room), board.height + below))
        return false;

    const struct area page = canvas_area(&canvas);
    board_draw(area_part(page, 0, 0, board.width, board.height), look, &scene);
    if (panel) {
        status_draw(area_below(page, board.height + 1), look, frame);
        panel_draw(panel, area_part(page, 0, board.height + 3, panel->size.width, below), look,
                   frame);
    }
    canvas_print(&canvas, !look->plain_text, stdout);
    canvas_free(&canvas);
    return true;
}

static enum status run_show(const struct options *options, struct phrase *error)
{
    enum { BOARD, POSITION };
    const struct keywords formats = {{[BOARD] = "text", [POSITION] = "position"}};
    const int format = format_from_options(options, formats, error);
    const struct panel *panel = NULL;
    struct session session;
    if (format < 0 || !session_from_options(&session, options, MODE_WATCH, error))
        return STATUS_BAD_INPUT;

    session_pause(&session);
    const struct frame frame = frame_of(&session);
    const struct look look = look_for_printing(options);
    enum status status = STATUS_OK;
    if (!panel_from_options(&panel, options, &session, error)) {
        status = STATUS_BAD_INPUT;
    } else if (format == POSITION) {
        puts(position_string(&frame.board.position).text);
    } else if (!print_frame(&look, panel, &frame)) {
        refuse(error, "out of memory; try --format position");
        status = STATUS_FAILED;
    }
    session_free(&session);
    return status;
}

const struct command show_command = {
    .name = "show",
    .operands = "[DISKS]",
    .summary = "Print the board after --at moves",
    .details = "Formats: text (default), position.\n\n"
               "  hanoi show 4 --at 7 --style ascii\n"
               "  hanoi show 3 --at 3 --panel code\n"
               "  hanoi show 10 --at 700 --format position\n",
    .options = "format step depth panel style theme color",
    .run = run_show,
};
