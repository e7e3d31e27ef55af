/* The panel that shows a program's code, the values in its current call, and its call stack. */
#include "view/panels/panel.h"

#include "notation/utf8.h"

#include <string.h>

/* The gutter holds a line's number and its mark. */
enum { GUTTER = 3, FEWEST_STACK_ROWS = 3, USUAL_STACK_ROWS = 5, DEEPEST_INDENT = 6 };

/* Writes under each peg the name that the code has for it just now. */
static void mark_board(struct scene *board, const struct frame *frame)
{
    const struct calls *calls = &frame->calls;
    board->has_roles = true;
    if (calls->depth == 0 || frame->news == NEWS_TOO_FAST)
        return;
    const struct scope scope = calls->ask->scope(calls->program);
    memcpy(board->roles, scope.roles, sizeof board->roles);
    if (frame->news != NEWS_ILLEGAL_MOVE)
        board->faded |= ~scope.disks;
}

/* In a short panel the code scrolls, to keep the current line in view. */
static void draw_lines(struct area area, const struct look *look, const struct calls *calls)
{
    const int current =
        calls->depth > 0 ? calls->ask->open_call(calls->program, calls->depth - 1).line : -1;
    const int first = clamp(current - area.height / 2, 0, calls->line_count - area.height);
    for (int line = first; line < min(first + area.height, calls->line_count); line++) {
        const struct area row = area_part(area, 0, line - first, area.width, 1);
        const bool is_faulty = calls->has_failed && line == calls->faulty_line;
        struct ink ink = is_faulty ? ink_warning(look) : ink_plain();
        if (line == current) {
            ink = ink_marked(look, disks_largest(calls->busy_disks));
            area_repeat(row, 0, 0, row.width, ' ', ink);
            area_put(row, GUTTER - 1, 0, U'▶', ink);
        }
        area_print(row, 0, 0, line == current ? ink : ink_muted(look), "%2d", line + 1);
        const char *text = calls->ask->line_text(calls->program, line);
        if (area_print(row, GUTTER, 0, ink, "%s", text) > row.width)
            area_put(row, row.width - 1, 0, U'…', ink);
        if (is_faulty)
            area_print(row, GUTTER, 0, ink_warning(look), " ✗ ");
    }
}

static void draw_values(struct area area, const struct calls *calls)
{
    const struct scope scope = calls->ask->scope(calls->program);
    int x = 0;
    int y = 0;
    for (int i = 0; i < scope.count; i++) {
        const struct phrase pair =
            phrase_of("%s = %s", scope.variables[i].name, scope.variables[i].value);
        if (x > 0 && x + utf8_count(pair.text) > area.width) {
            x = 0;
            y++;
        }
        x = area_print(area, x, y, ink_strong(), "%s", pair.text) + 2;
    }
}

/* The values get as many rows as they can ever need, so that the stack under them stays still. */
static int value_rows(const struct calls *calls, int width)
{
    return (calls->parameters_width + width - 1) / width + calls->has_locals;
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
    const int label_width = 2 + calls->widest_label;
    const int doing_width = utf8_count(phrase_of(" waits at line %d", calls->line_count).text);
    const int indent = clamp(row.width - label_width - doing_width, 0,
                             min(DEEPEST_INDENT, frame->puzzle->start.disks));
    const int x = draw_disk_square(row, min(level, indent), look, call.disk);
    const int end =
        area_print(row, x, 0, is_current ? ink_strong() : ink_plain(), "%s", call.label.text);
    area_print(row, max(indent + label_width, end) + 1, 0, ink_plain(), "%s", doing.text);
}

static struct size size_of_code(const struct frame *frame, struct size room)
{
    enum { HEADINGS = 2, BLANK_ROWS = 3 };
    const struct calls *calls = &frame->calls;
    const int width = max(GUTTER + calls->widest_line, PANEL_MIN_WIDTH + 5);
    const int fixed = HEADINGS + calls->line_count + value_rows(calls, width) + calls->may_fail;
    const int least = fixed + min(calls->deepest_stack, USUAL_STACK_ROWS);
    const int most = fixed + calls->deepest_stack + BLANK_ROWS;
    return (struct size){width, clamp(room.height, least, most)};
}

static void draw_code(struct area area, const struct look *look, const struct frame *frame)
{
    enum { HEADINGS = 2, FAULT_ROWS = 2 };
    const struct calls *calls = &frame->calls;
    const int values = value_rows(calls, area.width);
    const int stack = calls->has_failed ? calls->depth : calls->deepest_stack;
    const int free_rows = area.height - HEADINGS - values;
    int lines = calls->line_count;
    if (lines + min(stack, FEWEST_STACK_ROWS) > free_rows) /* The code has to scroll. */
        lines = free_rows - min(stack, clamp(free_rows / 3, FEWEST_STACK_ROWS, USUAL_STACK_ROWS));
    const bool explains = calls->has_failed && free_rows - lines - stack >= FAULT_ROWS;
    const int blanks = free_rows - lines - stack - (explains ? FAULT_ROWS : 0);
    area_print_right(area, 0, ink_muted(look), calls->language);

    int y = blanks >= 3 ? 2 : 1;
    draw_lines(area_part(area, 0, y, area.width, lines), look, calls);
    y += lines;
    if (explains) {
        area_wrap(area_below(area, y), ink_warning(look),
                  phrase_of("Line %d: %s.", calls->faulty_line + 1, calls->fault.text).text);
        y += FAULT_ROWS;
    }
    y += blanks >= 1;
    if (calls->depth == 0) {
        draw_question(area_below(area, y), look);
        return;
    }
    draw_values(area_part(area, 0, y, area.width, values), calls);
    y += values + (blanks >= 2);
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
    .applies = frame_has_calls,
    .size = size_of_code,
    .mark_board = mark_board,
    .draw = draw_code,
};
