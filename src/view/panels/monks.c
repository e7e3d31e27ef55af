/* The recursion told as delegation: each call is a monk, who asks the next monk for help. */
#include "view/panels/panel.h"

#include "core/count.h"
#include "notation/numbers.h"
#include "notation/positions.h"
#include "notation/words.h"

enum { WIDTH = 41, STEP_COLUMN = 30 };

static bool has_monks(const struct frame *frame)
{
    return frame->solver.tree != NULL;
}

static struct phrase monk_name(int level)
{
    return level == 0 ? phrase_of("Eldest") : phrase_of("Monk %d", level + 1);
}

static struct phrase task_of(struct call call)
{
    return phrase_of("%s to %c", disks_in_words(call).text, peg_letter(call.to));
}

static void draw_monk(struct area row, const struct look *look, int level, const void *items)
{
    const struct call_stack *stack = items;
    const struct stack_frame *open = &stack->frames[level];
    const int x = draw_disk_square(row, 0, look, disks_largest(call_disks(open->call)));
    area_print(row, x, 0, level == stack->depth - 1 ? ink_strong() : ink_plain(), "%-8s %s",
               monk_name(level).text, task_of(open->call).text);
    if (row.width < WIDTH)
        return;
    if (stack_frame_is_done(open))
        area_print(row, STEP_COLUMN, 0, ink_plain(), "done");
    else
        area_print(row, STEP_COLUMN, 0, ink_plain(), "step %d of %d", open->current + 1,
                   open->body.count);
}

static struct phrase instruction_for(struct call statement, int level)
{
    if (statement.kind == CALL_MOVE)
        return phrase_of("Move %s", task_of(statement).text);
    return phrase_of("Ask monk %d to move %s", level + 2,
                     call_height(statement) > 0 ? task_of(statement).text : "no disks");
}

/* "7 + 1 + 7 = 15 moves" */
static struct phrase sum_of(const struct tree *tree, const struct stack_frame *open)
{
    enum { DIGITS = 7 };
    const hanoi_count total = tree_size(tree, open->call);
    struct phrase sum = {""};
    for (int i = 0; i < open->body.count && open->body.count > 1; i++) {
        phrase_add(&sum, "%s %s ", count_within(tree_size(tree, open->body.at[i]), DIGITS).text,
                   i + 1 < open->body.count ? "+" : "=");
    }
    phrase_add(&sum, "%s move%s", count_within(total, DIGITS).text,
               count_equal(total, count_of(1)) ? "" : "s");
    return sum;
}

/* Lists every step of the innermost call, and adds up their moves. */
static void draw_plan(struct area area, const struct look *look, const struct frame *frame)
{
    const struct stack_frame *open = call_stack_top(frame->solver.stack);
    const int level = frame->solver.stack->depth - 1;
    area_print(area, 0, 0, ink_strong(), "%s's plan", monk_name(level).text);
    for (int i = 0; i < open->body.count; i++) {
        const struct phrase instruction = instruction_for(open->body.at[i], level);
        if (i == open->current)
            draw_current_line(area_below(area, i + 1), look, open->call.largest, instruction.text);
        else
            area_print(area, 0, i + 1, ink_plain(), "%s %s", i < open->current ? "✓" : " ",
                       instruction.text);
    }
    area_wrap(area_part(area, 2, open->body.count + 1, area.width, 2), ink_strong(),
              sum_of(frame->solver.tree, open).text);
}

static struct phrase depth_in_words(const struct frame *frame)
{
    const int disks = frame->puzzle->start.disks;
    const hanoi_count steps = frame->grain == GRAIN_TOWER ? frame->steps : frame->moves_listed;
    const struct phrase count = phrase_of("%s step%s", count_within(steps, 0).text,
                                          count_equal(steps, count_of(1)) ? "" : "s");
    if (frame->puzzle->start.pegs == 3)
        return phrase_of("depth %d of %d: %s", disks - frame->block, disks, count.text);
    if (frame->block == 0)
        return phrase_of("full depth: %s", count.text);
    return phrase_of("towers of up to %d: %s", frame->block, count.text);
}

/* A plan has a heading, its steps, and their sum. */
static int plan_rows(const struct frame *frame)
{
    return frame->puzzle->rules == HANOI_CLASSIC ? 1 + 3 + 1 : 1 + MOST_STATEMENTS + 2;
}

static int most_monks(const struct frame *frame)
{
    const bool one_more = frame->solver.tree->solver.program.base == 0 ||
                          frame->solver.stack->frames[0].call.kind == CALL_GATHER;
    return frame->puzzle->start.disks - frame->block + (frame->block == 0 && one_more);
}

static struct size size_of_monks(const struct frame *frame, struct size room)
{
    const int fixed = 3 + plan_rows(frame);
    const int monks = frame->puzzle->start.disks + 1;
    return (struct size){WIDTH, clamp(room.height, fixed + min(monks, 3), fixed + monks)};
}

static void draw_monks(struct area area, const struct look *look, const struct frame *frame)
{
    area_print_right(area, 0, ink_plain(), depth_in_words(frame).text);
    if (!frame->solver.stack) {
        draw_question(area_below(area, 2), look);
        return;
    }
    const int rows = min(most_monks(frame), max(3, area.height - 3 - plan_rows(frame)));
    draw_rows(area_part(area, 0, 2, area.width, rows), look, frame->solver.stack->depth, draw_monk,
              frame->solver.stack);
    draw_plan(area_below(area, 3 + rows), look, frame);
}

const struct panel monks_panel = {
    .name = "monks",
    .title = "Monks",
    .keys = "< >",
    .hint = "depth",
    .grain = GRAIN_TOWER,
    .allows_blocks = true,
    .applies = has_monks,
    .size = size_of_monks,
    .mark_board = fade_idle_disks,
    .draw = draw_monks,
};
