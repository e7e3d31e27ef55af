/* The recursive function with its current line, and the live call stack. */
#include "view/panels/panel.h"

#include "notation/positions.h"
#include "notation/utf8.h"
#include "notation/words.h"
#include "view/panels/listings.h"

enum { FEWEST_STACK_ROWS = 3, DEEPEST_INDENT = 8 };

/* What a call is doing at its present step. */
static struct phrase purpose_of(const struct stack_frame *open)
{
    if (stack_frame_is_done(open))
        return phrase_of("returns");
    const struct call step = stack_frame_statement(open);
    const bool last = open->current == open->body.count - 1;
    if (call_height(step) == 0)
        return phrase_of("none to %s", last ? "bring" : "clear");

    const char *verb = last ? "bring" : "clear";
    if (step.largest == open->call.largest)
        verb = "move";
    return phrase_of("%s %s to %c", verb, disk_range(step.smallest, step.largest).text,
                     peg_letter(step.to));
}

static void draw_open_call(struct area row, const struct look *look, int level, const void *items)
{
    const struct call_stack *stack = items;
    const struct stack_frame *open = &stack->frames[level];
    const bool current = level == stack->depth - 1;

    /* The root has the longest texts, and what they leave over goes to indentation. */
    const int call_width = 2 + utf8_count(call_in_code(stack->frames[0].call).text);
    const int purpose_width = stack->frames[0].call.largest < 11 ? 14 : 15;
    const int indent = clamp(row.width - call_width - purpose_width - 1, 0, DEEPEST_INDENT);

    const int x = draw_chip(row, min(level, indent), look, open->call.largest);
    area_print(row, x, 0, current ? ink_strong() : ink_plain(), "%s",
               call_in_code(open->call).text);
    const struct phrase purpose = purpose_of(open);
    if (indent + call_width + 1 + utf8_count(purpose.text) <= row.width) {
        area_print(row, indent + call_width + 1, 0, current ? ink_plain() : ink_muted(look), "%s",
                   purpose.text);
    }
}

/* In a short panel the listing scrolls to keep the current line in view. */
static void draw_listing(struct area area, const struct look *look, const struct frame *frame)
{
    const struct stack_frame *open = call_stack_top(frame->stack);
    const struct listing *listing = listing_of(open, frame->puzzle);
    const int length = listing_length(listing);
    const int current = listing_line(listing, open);
    const int rows = min(length, area.height);
    const int first = clamp(current - rows / 2, 0, length - rows);

    for (int y = 0; y < rows; y++) {
        const char *line = listing->lines[first + y];
        if (first + y == current)
            draw_current_line(area_below(area, y), look, open->call.largest, line);
        else
            area_print(area, 2, y, ink_plain(), "%s", line);
    }
}

static void draw_code(struct area area, const struct look *look, const struct frame *frame)
{
    if (!frame->stack) {
        draw_question(area_below(area, 2), look);
        return;
    }
    /* The stack keeps one place whichever listing is up, and blank rows give way to it. */
    const hanoi_puzzle *puzzle = frame->puzzle;
    const struct stack_frame *root = &frame->stack->frames[0];
    int longest = listing_length(listing_of(root, puzzle));
    if (puzzle->rules == HANOI_CYCLIC || root->call.kind == CALL_GATHER)
        longest = puzzle->rules == HANOI_CLASSIC ? MOST_LINES - 2 : MOST_LINES;
    const int spare = area.height - (2 + longest + puzzle->start.disks + 1);
    const int top = spare >= 2 ? 2 : 1;
    const int listing_rows = min(longest, area.height - 2 - FEWEST_STACK_ROWS);
    const int heading = top + listing_rows + (spare >= 1 ? 1 : 0);

    draw_listing(area_part(area, 0, top, area.width, listing_rows), look, frame);
    area_print(area, 0, heading, ink_strong(), "Call stack");
    draw_folded(area_below(area, heading + (spare >= 3 ? 2 : 1)), look, frame->stack->depth,
                draw_open_call, frame->stack);
}

const struct panel code_panel = {
    .name = "code",
    .title = "Code",
    .size = {44, 26},
    .keys = "i o u",
    .hint = "into, over, out",
    .grain = GRAIN_LINE,
    .shows_calls = true,
    .applies = frame_has_calls,
    .draw = draw_code,
};
