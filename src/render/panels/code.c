/*
 * The panel that shows a program's code, the values in its current call, and its call stack. Our
 * own listings are small, and ask to be shown whole. A user's file may be of any size.
 */
#include "render/panels/panel.h"

#include <string.h>

enum { HEADINGS = 2, BLANK_ROWS = 3, FAULT_ROWS = 2, MOST_VALUE_ROWS = 3, DEEPEST_INDENT = 6 };
enum { FEWEST_STACK_ROWS = 3, USUAL_STACK_ROWS = 5, MOST_STACK_ROWS = 12 };
enum { NARROWEST = PANEL_MIN_WIDTH + 5 };

/* Writes under each peg the name that the code has for it just now. */
static void mark_board(struct scene *board, const struct frame *frame)
{
    const struct calls *calls = &frame->calls;
    board->has_roles = true;
    board->widest_role = calls->widest_role;
    if (calls->depth == 0 || frame->news == NEWS_TOO_FAST)
        return;
    const struct scope scope = calls->ask->scope(calls->program);
    memcpy(board->roles, scope.roles, sizeof board->roles);
    if (frame->news != NEWS_ILLEGAL_MOVE)
        board->faded |= ~scope.disks;
}

/* The values get as many rows as they can ever need, so that the stack under them stays still. */
static int value_rows(const struct calls *calls, int width)
{
    const int rows = (calls->parameters_width + width - 1) / width;
    if (calls->file_name && rows > 1)
        return MOST_VALUE_ROWS;
    return rows + calls->has_locals;
}

static void draw_values(struct area area, const struct calls *calls)
{
    const struct scope scope = calls->ask->scope(calls->program);
    int x = 0;
    int y = 0;
    for (int i = 0; i < scope.count; i++) {
        const struct phrase pair =
            phrase_of("%s = %s", scope.variables[i].name, scope.variables[i].value);
        /* A user's values may be too many, so their last row runs on to an ellipsis. */
        const bool may_break = x > 0 && (y + 1 < area.height || !calls->file_name);
        if (may_break && x + text_width(pair.text) > area.width) {
            x = 0;
            y++;
        }
        x = area_print_cut(area, x, y, ink_strong(), pair.text) + 2;
    }
}

/* The widths of a row of the stack: a square and a label, and then what the call is doing. */
static int label_width(const struct calls *calls)
{
    return 2 + calls->widest_label;
}

static int doing_width(const struct calls *calls)
{
    return text_width(phrase_of(" waits at line %d", calls->line_count).text);
}

static void draw_open_call(struct area row, const struct look *look, int level, const void *items)
{
    const struct frame *frame = items;
    const struct calls *calls = &frame->calls;
    const struct open_call call = calls->ask->open_call(calls->program, level);
    const bool is_current = level == calls->depth - 1;
    const struct phrase doing =
        call.returns ? phrase_of("returns")
                     : phrase_of("%s line %d", is_current ? "is at" : "waits at", call.line + 1);

    /* Deeper calls are indented, as far as the widest label and its line leave room. */
    const int room = row.width - doing_width(calls);
    const int indent =
        clamp(room - label_width(calls), 0, min(DEEPEST_INDENT, frame->puzzle->start.disks));
    const struct area label = area_part(row, 0, 0, calls->file_name ? room : row.width, 1);
    const int x = draw_disk_square(row, min(level, indent), look, call.disk);
    const int end =
        area_print_cut(label, x, 0, is_current ? ink_strong() : ink_plain(), call.label.text);
    area_print(row, clamp(indent + label_width(calls), end, label.width) + 1, 0, ink_plain(), "%s",
               doing.text);
}

/* Sizes */

static struct size size_for_listing(const struct calls *calls, struct size room)
{
    const int width = max(source_lines_width(calls), NARROWEST);
    const int fixed = HEADINGS + calls->line_count + value_rows(calls, width) + calls->may_fail;
    const int least = fixed + min(calls->deepest_stack, USUAL_STACK_ROWS);
    const int most = fixed + calls->deepest_stack + BLANK_ROWS;
    return (struct size){width, clamp(room.height, least, most)};
}

/* A spare row lets the current line wrap without making a short file scroll. */
static int rows_for_file(const struct calls *calls, int width)
{
    return calls->line_count + (source_lines_width(calls) > width);
}

static struct size size_for_file(const struct calls *calls, struct size room)
{
    enum { FEWEST_ROWS = 16, MOST_LINES = 40 };
    const int stack_width = label_width(calls) + doing_width(calls) + DEEPEST_INDENT;
    const int width =
        clamp(max(source_lines_width(calls), stack_width), NARROWEST, width_for_wide_text(room));
    const int most = HEADINGS + min(rows_for_file(calls, width), MOST_LINES) +
                     value_rows(calls, width) + (calls->may_fail ? FAULT_ROWS : 0) +
                     min(calls->deepest_stack, MOST_STACK_ROWS) + BLANK_ROWS;
    return (struct size){width, clamp(room.height, min(FEWEST_ROWS, most), most)};
}

static struct size size_of_code(const struct frame *frame, struct size room)
{
    const struct calls *calls = &frame->calls;
    return calls->file_name ? size_for_file(calls, room) : size_for_listing(calls, room);
}

/* How the rows that the headings and the values leave are shared. The stack gets the rest. */
struct shares {
    int lines;
    int fault;
    int blanks;
};

static bool has_explanation(const struct calls *calls)
{
    return calls->has_failed && calls->fault.text[0] != '\0';
}

/* The whole listing comes first, and the fault is explained if there are rows to spare. */
static struct shares share_for_listing(const struct calls *calls, int rows)
{
    const int stack = calls->has_failed ? calls->depth : calls->deepest_stack;
    int lines = calls->line_count;
    if (lines + min(stack, FEWEST_STACK_ROWS) > rows) /* The code has to scroll. */
        lines = rows - min(stack, clamp(rows / 3, FEWEST_STACK_ROWS, USUAL_STACK_ROWS));
    const int fault = has_explanation(calls) && rows - lines - stack >= FAULT_ROWS ? FAULT_ROWS : 0;
    return (struct shares){lines, fault, rows - lines - stack - fault};
}

/* A file could fill any panel, so the other parts take their rows first. */
static struct shares share_for_file(const struct calls *calls, int rows, int width)
{
    enum { FEWEST_LINES = 8, USUAL_BLANKS = 2 };
    const int stack =
        min(calls->deepest_stack, clamp(rows / 3, FEWEST_STACK_ROWS, MOST_STACK_ROWS));
    const int fault = has_explanation(calls) ? FAULT_ROWS : 0;
    const int left = rows - stack - fault;
    const int lines =
        clamp(left - clamp(left - FEWEST_LINES, 0, USUAL_BLANKS), 1, rows_for_file(calls, width));
    return (struct shares){lines, fault, left - lines};
}

/* Drawing */

/* A file's name takes the place of the panel's title. */
static void draw_heading(struct area row, const struct look *look, const struct calls *calls)
{
    if (calls->file_name) {
        area_clear(row);
        area_print_cut(area_part(row, 0, 0, row.width - text_width(calls->language) - 2, 1), 0, 0,
                       ink_strong(), calls->file_name);
    }
    area_print_right(row, 0, ink_muted(look), calls->language);
}

static void draw_code(struct area area, const struct look *look, const struct frame *frame)
{
    const struct calls *calls = &frame->calls;
    const int values = value_rows(calls, area.width);
    const int rows = area.height - HEADINGS - values;
    const struct shares shares =
        calls->file_name ? share_for_file(calls, rows, area.width) : share_for_listing(calls, rows);
    draw_heading(area_part(area, 0, 0, area.width, 1), look, calls);

    int y = shares.blanks >= 3 ? 2 : 1;
    source_lines_draw(area_part(area, 0, y, area.width, shares.lines), look, calls);
    y += shares.lines;
    if (shares.fault > 0) {
        /* A long explanation may run on into the blank row below it. */
        code_line_draw_in(
            area_part(area, 0, y, area.width, shares.fault + (shares.blanks >= 1)),
            ink_warning(look),
            phrase_of("Line %d: %s.", calls->faulty_line + 1, calls->fault.text).text);
    }
    y += shares.fault + (shares.blanks >= 1);
    if (calls->depth == 0) {
        if (calls->hides_future)
            draw_question(area_below(area, y), look);
        return;
    }
    draw_values(area_part(area, 0, y, area.width, values), calls);
    y += values + (shares.blanks >= 2);
    area_print(area, 0, y, ink_strong(), "Call stack");
    draw_rows(area_below(area, y + 1), look, calls->depth, draw_open_call, frame);
}

const struct panel code_panel = {
    .name = "code",
    .title = "Code",
    .keys = "i o u",
    .hint = "into, over, out",
    .grain = GRAIN_LINE,
    .allows_blocks = true,
    .explains_replay = true,
    .applies = frame_has_calls,
    .size = size_of_code,
    .mark_board = mark_board,
    .draw = draw_code,
};
