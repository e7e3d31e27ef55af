#include "core/call_stack.h"

#include "core/count.h"

static struct frame *top(struct call_stack *stack)
{
    return &stack->frames[stack->depth - 1];
}

static struct frame *push(struct call_stack *stack, const struct tree *tree, struct call call)
{
    struct frame *frame = &stack->frames[stack->depth++];
    frame->call = call;
    frame->steps = recursive_expand(&tree->solver, call);
    frame->step = 0;
    return frame;
}

void call_stack_start(struct call_stack *stack, const struct tree *tree)
{
    stack->depth = 0;
    push(stack, tree, recursive_root(&tree->solver));
}

void call_stack_seek(struct call_stack *stack, const struct tree *tree, hanoi_count index)
{
    call_stack_start(stack, tree);
    struct frame *frame = top(stack);
    while (!frame_is_done(frame)) {
        const struct call step = frame_step(frame);
        const hanoi_count size = tree_size(tree, step);
        if (!count_less(index, size)) {
            index = count_subtract(index, size);
            frame->step++;
        } else if (tree_is_leaf(tree, step)) {
            return;
        } else {
            frame = push(stack, tree, step);
        }
    }
}

struct call call_stack_next(struct call_stack *stack, const struct tree *tree)
{
    for (;;) {
        struct frame *frame = top(stack);
        if (frame_is_done(frame)) {
            call_stack_step_out(stack);
        } else if (tree_is_leaf(tree, frame_step(frame))) {
            return frame->steps.at[frame->step++];
        } else if (call_height(frame_step(frame)) == 0) {
            frame->step++; /* half of all calls are empty, so not entering them pays */
        } else {
            push(stack, tree, frame_step(frame));
        }
    }
}

struct call call_stack_previous(struct call_stack *stack, const struct tree *tree)
{
    for (;;) {
        struct frame *frame = top(stack);
        if (frame->step == 0) {
            stack->depth--;
            continue;
        }
        const struct call step = frame->steps.at[--frame->step];
        if (tree_is_leaf(tree, step))
            return step;
        frame = push(stack, tree, step);
        frame->step = frame->steps.count;
    }
}

void call_stack_step_into(struct call_stack *stack, const struct tree *tree)
{
    const struct frame *frame = top(stack);
    if (frame_is_done(frame) || tree_is_leaf(tree, frame_step(frame)))
        call_stack_step_over(stack);
    else
        push(stack, tree, frame_step(frame));
}

void call_stack_step_over(struct call_stack *stack)
{
    if (frame_is_done(top(stack)))
        call_stack_step_out(stack);
    else
        top(stack)->step++;
}

void call_stack_step_out(struct call_stack *stack)
{
    if (stack->depth == 1) {
        top(stack)->step = top(stack)->steps.count;
    } else {
        stack->depth--;
        top(stack)->step++;
    }
}

hanoi_count call_stack_index(const struct call_stack *stack, const struct tree *tree)
{
    hanoi_count index = count_of(0);
    for (int level = 0; level < stack->depth; level++) {
        const struct frame *frame = &stack->frames[level];
        if (tree_is_leaf(tree, frame->call))
            break;
        for (int i = 0; i < frame->step; i++)
            index = count_add(index, tree_size(tree, frame->steps.at[i]));
    }
    return index;
}

/* A finished step leaves its disks on its target, whatever it did on the way. */
struct position call_stack_position(const struct call_stack *stack, const struct tree *tree)
{
    struct position position = tree->solver.puzzle.start;
    for (int level = 0; level < stack->depth; level++) {
        const struct frame *frame = &stack->frames[level];
        for (int i = 0; i < frame->step; i++)
            position_place(&position, call_disks(frame->steps.at[i]), frame->steps.at[i].to);
    }
    return position;
}
