#include "cli/interactive.h"
#include "cli/puzzle_options.h"
#include "notation/positions.h"
#include "view/board.h"
#include "view/print.h"

/* Every disk gets a row or two, so nothing is folded. The width is what fits, up to what is needed.
 */
static struct size size_for(const struct position *position)
{
    const int window = window_size().width;
    const int wanted = position->pegs * max(20, 2 * position->disks + 4);
    const int plate_rows = position->disks <= 8 ? 2 : 1;
    const int rows = (position->disks + 1) * plate_rows + 1;
    return (struct size){
        .width = clamp(wanted, position->pegs * MIN_COLUMNS_PER_PEG, window > 0 ? window : 80),
        .height = max(rows, MIN_ROWS_ABOVE_BASE) + BOARD_FOOT_ROWS};
}

static enum status print_board(const struct options *options, const struct scene *scene,
                               struct phrase *error)
{
    const struct abilities abilities = abilities_probe();
    struct look look = look_from_options(options, &abilities);
    if (options->color == COLOR_ALWAYS && look.depth == COLORS_NONE)
        look.depth = COLORS_256;
    const bool colored = look_depth(&look) != COLORS_NONE;

    const struct size size = size_for(&scene->position);
    struct canvas canvas = {.charset = look_charset(&look)};
    if (!canvas_resize(&canvas, size.width, size.height)) {
        refuse(error, "out of memory; try --format position");
        return STATUS_FAILED;
    }
    board_draw(canvas_area(&canvas), &look, scene);
    canvas_print(&canvas, colored, stdout);
    canvas_free(&canvas);
    return STATUS_OK;
}

static enum status run_show(const struct options *options, struct phrase *error)
{
    enum { BOARD, POSITION };
    const struct keywords formats = {{[BOARD] = "text", [POSITION] = "position"}};
    const int format = format_from_options(options, formats, error);
    struct excerpt excerpt;
    if (format < 0 || !excerpt_from_options(options, &excerpt, error))
        return STATUS_BAD_INPUT;

    const struct position position = excerpt_position(&excerpt);
    if (format == POSITION) {
        puts(position_string(&position).text);
        return STATUS_OK;
    }
    const struct scene scene = scene_at_rest(&excerpt.puzzle, &position);
    return print_board(options, &scene, error);
}

const struct command show_command = {
    .name = "show",
    .operands = "[DISKS]",
    .summary = "Print the board after --at moves",
    .details = "Formats: text (default), position.\n\n"
               "  hanoi show 4 --at 7 --style ascii\n"
               "  hanoi show 10 --at 700 --format position\n",
    .options = "format style theme color",
    .run = run_show,
};
