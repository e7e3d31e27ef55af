#include "app/timeline.h"

#include "core/count.h"

static void seek_in_record(struct timeline *timeline, size_t target)
{
    const struct record *record = timeline->record;
    size_t index = (size_t)timeline->moves_made.low;
    while (index < target)
        position_apply(&timeline->position, record_move(record, index++));
    while (index > target)
        position_apply(&timeline->position, move_reversed(record_move(record, --index)));

    timeline->moves_made = count_of(index);
    timeline->moves = timeline->steps = count_of(record->length);
    if (index < record->length) {
        const hanoi_move move = record_move(record, index);
        timeline->next = call_move(move.disk, move.from, move.to);
    }
}

static void seek_to_move(struct timeline *timeline, hanoi_count index)
{
    hanoi_move move;
    hanoi_cursor_seek(&timeline->cursor, index);
    timeline->moves_made = index;
    timeline->position = timeline->cursor.position;
    if (hanoi_cursor_next(&timeline->cursor, &move))
        timeline->next = call_move(move.disk, move.from, move.to);
}

static void seek_to_block(struct timeline *timeline, hanoi_count step)
{
    struct call_stack stack;
    call_stack_seek(&stack, &timeline->step_tree, step);
    seek_to_move(timeline, call_stack_index(&stack, &timeline->cursor.tree));
    if (!frame_is_done(call_stack_top(&stack)))
        timeline->next = frame_step(call_stack_top(&stack));
}

void timeline_seek_step(struct timeline *timeline, hanoi_count step)
{
    if (timeline->record)
        seek_in_record(timeline, (size_t)step.low);
    else if (timeline_block(timeline) == 0)
        seek_to_move(timeline, step);
    else
        seek_to_block(timeline, step);
    timeline->steps_made = step;
}

static void seek_to_step_containing(struct timeline *timeline, hanoi_count move)
{
    struct call_stack stack;
    call_stack_seek(&stack, &timeline->cursor.tree, move);
    timeline_seek_step(timeline, call_stack_index(&stack, &timeline->step_tree));
}

void timeline_seek_move(struct timeline *timeline, hanoi_count move)
{
    if (timeline_block(timeline) > 0) {
        seek_to_step_containing(timeline, move);
        if (count_equal(timeline->moves_made, move))
            return;
        timeline_set_block(timeline, 0);
    }
    timeline_seek_step(timeline, move);
}

void timeline_set_block(struct timeline *timeline, int block)
{
    tree_init(&timeline->step_tree, &timeline->puzzle, block);
    timeline->steps = tree_length(&timeline->step_tree);
    seek_to_step_containing(timeline, timeline->moves_made);
}

void timeline_of_solver(struct timeline *timeline, const hanoi_puzzle *puzzle, hanoi_solver solver)
{
    timeline->puzzle = *puzzle;
    timeline->record = NULL;
    cursor_init(&timeline->cursor, puzzle, solver);
    timeline->moves = hanoi_cursor_length(&timeline->cursor);
    timeline->moves_made = count_of(0);
    timeline_set_block(timeline, 0);
}

void timeline_of_record(struct timeline *timeline, const struct record *record)
{
    timeline->puzzle = record->puzzle;
    timeline->record = record;
    timeline->position = record->puzzle.start;
    timeline->moves_made = count_of(0);
    timeline_seek_step(timeline, count_of(0));
}

int timeline_block(const struct timeline *timeline)
{
    return timeline->record ? 0 : timeline->step_tree.block;
}

/* A call's first two steps between them touch all of its disks. */
static disk_set joined_within(const struct tree *tree, struct call call)
{
    if (tree_is_leaf(tree, call))
        return disks_between(call.smallest, call.largest - 1);
    const struct steps steps = recursive_expand(&tree->solver, call);
    disk_set joined = 0;
    for (int i = 0; i < steps.count && i < 2; i++)
        joined |= joined_within(tree, steps.at[i]);
    return joined;
}

disk_set timeline_joined(const struct timeline *timeline)
{
    if (timeline_block(timeline) == 0)
        return 0;
    return joined_within(&timeline->step_tree, recursive_root(&timeline->step_tree.solver));
}

hanoi_move timeline_move_at(const struct timeline *timeline, hanoi_count index)
{
    if (timeline->record)
        return record_move(timeline->record, (size_t)index.low);
    struct call_stack stack;
    call_stack_seek(&stack, &timeline->cursor.tree, index);
    return call_as_move(frame_step(call_stack_top(&stack)));
}

bool timeline_at_end(const struct timeline *timeline)
{
    return count_equal(timeline->steps_made, timeline->steps);
}

bool timeline_is_solved(const struct timeline *timeline)
{
    return puzzle_is_solved(&timeline->puzzle, &timeline->position);
}
