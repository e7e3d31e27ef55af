/* The recursion told as delegation: each call is a monk, who asks the next monk for help. */
#include "view/panels/panel.h"

#include "notation/numbers.h"
#include "notation/positions.h"
#include "notation/words.h"

static struct phrase monk_name(int level)
{
    return level == 0 ? phrase_of("Eldest") : phrase_of("Monk %d", level + 1);
}

static struct phrase task_of(struct call call)
{
    if (call_height(call) == 0)
        return phrase_of("no disks");
    const struct phrase disks = disk_range(call.smallest, call.largest);
    if (call.kind == CALL_GATHER)
        return phrase_of("%s onto %c", disks.text, peg_letter(call.to));
    return phrase_of("%s %c→%c", disks.text, peg_letter(call.from), peg_letter(call.to));
}

static void draw_monk(struct area row, const struct look *look, int level, const void *items)
{
    const struct call_stack *stack = items;
    const struct stack_frame *open = &stack->frames[level];
    const bool current = level == stack->depth - 1;
    const int x = draw_chip(row, 0, look, open->call.largest);
    area_print(row, x, 0, current ? ink_strong() : ink_plain(), "%-8s %s", monk_name(level).text,
               task_of(open->call).text);

    const struct ink ink = current ? ink_plain() : ink_muted(look);
    if (stack_frame_is_done(open))
        area_print(row, 24, 0, ink, "done");
    else
        area_print(row, 24, 0, ink, "step %d of %d", open->current + 1, open->body.count);
}

static struct phrase chore_of(struct call step, int level)
{
    if (step.kind == CALL_MOVE)
        return phrase_of("moves %s", move_in_words(call_as_move(step), &usual_naming).text);
    if (call_height(step) == 0)
        return phrase_of("no smaller disks to shift");
    return phrase_of("asks monk %d for %s", level + 2, task_of(step).text);
}

/* The youngest monk's whole plan. */
static void draw_plan(struct area area, const struct look *look, const struct frame *frame)
{
    const struct stack_frame *open = call_stack_top(frame->stack);
    const int level = frame->stack->depth - 1;
    area_print(area, 0, 0, ink_strong(), "%s's plan", monk_name(level).text);
    for (int i = 0; i < open->body.count; i++) {
        const struct phrase chore = chore_of(open->body.at[i], level);
        if (i == open->current)
            draw_current_line(area_below(area, i + 1), look, open->call.largest, chore.text);
        else if (i < open->current)
            area_print(area, 0, i + 1, ink_muted(look), "✓ %s", chore.text);
        else
            area_print(area, 2, i + 1, ink_plain(), "%s", chore.text);
    }
}

static struct phrase depth_in_words(const struct frame *frame)
{
    const int disks = frame->board.position.disks;
    const int block = frame->block;
    const struct phrase steps = count_within(frame->steps, 0);
    if (frame->board.position.pegs == 3)
        return phrase_of("depth %d of %d: %s step%s", disks - block, disks, steps.text,
                         disks > 1 ? "s" : "");
    if (block == 0)
        return phrase_of("full depth: %s steps", steps.text);
    return phrase_of("blocks up to %d: %s steps", block, steps.text);
}

static void draw_monks(struct area area, const struct look *look, const struct frame *frame)
{
    area_print_right(area, 0, ink_muted(look), depth_in_words(frame).text);
    if (!frame->stack) {
        draw_question(area_below(area, 2), look);
        return;
    }
    const int plan_rows = 1 + (frame->puzzle->rules == HANOI_CLASSIC ? 3 : MOST_STATEMENTS);
    const int monks = frame->board.position.disks - frame->block;
    const int rows = min(monks, area.height - 3 - plan_rows);
    const int depth = frame->stack->depth;
    draw_folded(area_part(area, 0, 2, area.width, depth == rows + 1 ? depth : rows), look, depth,
                draw_monk, frame->stack);
    draw_plan(area_below(area, 3 + rows), look, frame);
}

const struct panel monks_panel = {
    .name = "monks",
    .title = "Monks",
    .size = {40, 20},
    .keys = "< >",
    .hint = "depth",
    .grain = GRAIN_TOWER,
    .allows_blocks = true,
    .shows_calls = true,
    .applies = frame_has_calls,
    .draw = draw_monks,
};
