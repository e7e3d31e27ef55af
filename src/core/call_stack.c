#include "core/call_stack.h"

#include "core/count.h"

static struct stack_frame *top(struct call_stack *stack)
{
    return &stack->frames[stack->depth - 1];
}

static struct stack_frame *push(struct call_stack *stack, const struct tree *tree, struct call call)
{
    struct stack_frame *frame = &stack->frames[stack->depth++];
    frame->call = call;
    frame->body = recursive_expand(&tree->solver, call);
    frame->current = 0;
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
    struct stack_frame *frame = top(stack);
    while (!stack_frame_is_done(frame)) {
        const struct call statement = stack_frame_statement(frame);
        const hanoi_count size = tree_size(tree, statement);
        if (!count_less(index, size)) {
            index = count_subtract(index, size);
            frame->current++;
        } else if (tree_is_leaf(tree, statement)) {
            return;
        } else {
            frame = push(stack, tree, statement);
        }
    }
}

struct call call_stack_next(struct call_stack *stack, const struct tree *tree)
{
    for (;;) {
        struct stack_frame *frame = top(stack);
        if (stack_frame_is_done(frame)) {
            call_stack_step_out(stack);
        } else if (tree_is_leaf(tree, stack_frame_statement(frame))) {
            return frame->body.at[frame->current++];
        } else if (call_height(stack_frame_statement(frame)) == 0) {
            frame->current++; /* half of all calls are empty, so not entering them pays */
        } else {
            push(stack, tree, stack_frame_statement(frame));
        }
    }
}

struct call call_stack_previous(struct call_stack *stack, const struct tree *tree)
{
    for (;;) {
        struct stack_frame *frame = top(stack);
        if (frame->current == 0) {
            stack->depth--;
            continue;
        }
        const struct call statement = frame->body.at[--frame->current];
        if (tree_is_leaf(tree, statement))
            return statement;
        frame = push(stack, tree, statement);
        frame->current = frame->body.count;
    }
}

void call_stack_step_into(struct call_stack *stack, const struct tree *tree)
{
    const struct stack_frame *frame = top(stack);
    if (stack_frame_is_done(frame) || tree_is_leaf(tree, stack_frame_statement(frame)))
        call_stack_step_over(stack);
    else
        push(stack, tree, stack_frame_statement(frame));
}

void call_stack_step_over(struct call_stack *stack)
{
    if (stack_frame_is_done(top(stack)))
        call_stack_step_out(stack);
    else
        top(stack)->current++;
}

void call_stack_step_out(struct call_stack *stack)
{
    if (stack->depth == 1) {
        top(stack)->current = top(stack)->body.count;
    } else {
        stack->depth--;
        top(stack)->current++;
    }
}

hanoi_count call_stack_index(const struct call_stack *stack, const struct tree *tree)
{
    hanoi_count index = count_of(0);
    for (int level = 0; level < stack->depth; level++) {
        const struct stack_frame *frame = &stack->frames[level];
        if (tree_is_leaf(tree, frame->call))
            break;
        for (int i = 0; i < frame->current; i++)
            index = count_add(index, tree_size(tree, frame->body.at[i]));
    }
    return index;
}

/* A finished statement leaves its disks on its target, whatever it did on the way. */
struct position call_stack_position(const struct call_stack *stack, const struct tree *tree)
{
    struct position position = tree->solver.puzzle.start;
    for (int level = 0; level < stack->depth; level++) {
        const struct stack_frame *frame = &stack->frames[level];
        for (int i = 0; i < frame->current; i++)
            position_place(&position, call_disks(frame->body.at[i]), frame->body.at[i].to);
    }
    return position;
}
