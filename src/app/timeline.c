#include "app/timeline.h"

#include "core/count.h"

static void seek_to_move(struct timeline *timeline, hanoi_count move)
{
    timeline->moves_made = move;
    timeline->position = source_position(&timeline->source, move);
    if (count_less(move, timeline->moves)) {
        const hanoi_move next = source_move(&timeline->source, move);
        timeline->next = call_move(next.disk, next.from, next.to);
    }
}

static void seek_to_block(struct timeline *timeline, hanoi_count step)
{
    struct call_stack stack;
    call_stack_seek(&stack, &timeline->step_tree, step);
    seek_to_move(timeline, source_place_of(&timeline->source, &stack));
    if (!stack_frame_is_done(call_stack_top(&stack)))
        timeline->next = stack_frame_statement(call_stack_top(&stack));
}

void timeline_seek_step(struct timeline *timeline, hanoi_count step)
{
    if (timeline_block(timeline) == 0)
        seek_to_move(timeline, step);
    else
        seek_to_block(timeline, step);
    timeline->steps_made = step;
}

static void seek_to_step_containing(struct timeline *timeline, hanoi_count move)
{
    struct call_stack stack;
    source_stack(&timeline->source, move, &stack);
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

void timeline_open(struct timeline *timeline, hanoi_count at)
{
    const struct tree *calls = source_calls(&timeline->source);
    timeline->puzzle = timeline->source.record.puzzle;
    timeline->moves = timeline->steps = source_length(&timeline->source);
    timeline->step_tree.block = 0;
    if (calls)
        timeline->step_tree = *calls;
    timeline_seek_step(timeline, at);
}

bool timeline_make_move(struct timeline *timeline, hanoi_move move)
{
    struct record *record = &timeline->source.record;
    record->length = (size_t)timeline->moves_made.low;
    const bool stored = record_append(record, move);
    timeline_open(timeline, count_of(record->length));
    return stored;
}

bool timeline_is_solution(const struct timeline *timeline)
{
    return source_calls(&timeline->source) && count_is_zero(source_first_call(&timeline->source));
}

int timeline_block(const struct timeline *timeline)
{
    return timeline->step_tree.block;
}

/* A call's first two steps between them touch all of its disks. */
static disk_set joined_within(const struct tree *tree, struct call call)
{
    if (tree_is_leaf(tree, call))
        return disks_between(call.smallest, call.largest - 1);
    const struct body body = recursive_expand(&tree->solver, call);
    disk_set joined = 0;
    for (int i = 0; i < body.count && i < 2; i++)
        joined |= joined_within(tree, body.at[i]);
    return joined;
}

disk_set timeline_joined(const struct timeline *timeline)
{
    if (timeline_block(timeline) == 0)
        return 0;
    return joined_within(&timeline->step_tree, recursive_root(&timeline->step_tree.solver));
}

bool timeline_at_end(const struct timeline *timeline)
{
    return count_equal(timeline->steps_made, timeline->steps);
}

bool timeline_is_solved(const struct timeline *timeline)
{
    return puzzle_is_solved(&timeline->puzzle, &timeline->position);
}
