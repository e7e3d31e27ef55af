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

static void draw_monk(struct area row, int level, const void *context)
{
    const struct view *view = context;
    const struct stack_frame *frame = &view->lesson.stack.frames[level];
    const bool current = level == view->lesson.stack.depth - 1;
    const int x = draw_chip(row, 0, view->look, frame->call.largest);
    area_print(row, x, 0, current ? ink_strong() : ink_plain(), "%-8s %s", monk_name(level).text,
               task_of(frame->call).text);

    const struct ink ink = current ? ink_plain() : ink_muted(view->look);
    if (stack_frame_is_done(frame))
        area_print(row, 24, 0, ink, "done");
    else
        area_print(row, 24, 0, ink, "step %d of %d", frame->current + 1, frame->body.count);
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
static void draw_plan(struct area area, const struct view *view)
{
    const struct stack_frame *frame = call_stack_top(&view->lesson.stack);
    const int level = view->lesson.stack.depth - 1;
    area_print(area, 0, 0, ink_strong(), "%s's plan", monk_name(level).text);
    for (int i = 0; i < frame->body.count; i++) {
        const struct phrase chore = chore_of(frame->body.at[i], level);
        if (i == frame->current)
            draw_current_line(area_below(area, i + 1), view->look, frame->call.largest, chore.text);
        else if (i < frame->current)
            area_print(area, 0, i + 1, ink_muted(view->look), "✓ %s", chore.text);
        else
            area_print(area, 2, i + 1, ink_plain(), "%s", chore.text);
    }
}

static struct phrase depth_in_words(const struct timeline *timeline)
{
    const int disks = timeline->position.disks;
    const int block = timeline_block(timeline);
    const struct phrase steps = count_within(timeline->steps, 0);
    if (timeline->position.pegs == 3)
        return phrase_of("depth %d of %d: %s steps", disks - block, disks, steps.text);
    if (block == 0)
        return phrase_of("full depth: %s steps", steps.text);
    return phrase_of("blocks up to %d: %s steps", block, steps.text);
}

static void draw_monks(struct area area, const struct view *view)
{
    const struct timeline *timeline = &view->session->timeline;
    area_print_right(area, 0, ink_muted(view->look), depth_in_words(timeline).text);
    if (view->lesson.hidden) {
        draw_question(area_below(area, 2), view->look);
        return;
    }
    const int plan_rows = 1 + (timeline->puzzle.rules == HANOI_CLASSIC ? 3 : MOST_STATEMENTS);
    const int monks = timeline->position.disks - timeline_block(timeline);
    const int rows = min(monks, area.height - 3 - plan_rows);
    const int depth = view->lesson.stack.depth;
    draw_folded(area_part(area, 0, 2, area.width, depth == rows + 1 ? depth : rows), view->look,
                depth, draw_monk, view);
    draw_plan(area_below(area, 3 + rows), view);
}

const struct panel monks_panel = {
    .name = "monks",
    .title = "Monks",
    .shows_calls = true,
    .applies = timeline_has_solver,
    .draw = draw_monks,
};
