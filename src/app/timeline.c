#include "app/timeline.h"

#include "code/algorithms.h"
#include "core/count.h"

#include <string.h>

/* Until the first call, each step is a move. From there on, the tree counts them. */
static hanoi_count step_at_stack(const struct timeline *timeline, const struct call_stack *stack)
{
    const hanoi_count in_tree = call_stack_index(stack, &timeline->step_tree);
    return count_add(source_first_call(&timeline->source),
                     count_subtract(in_tree, count_min(in_tree, timeline->steps_skipped)));
}

/* A faulty program's illegal move is a last step, in which nothing moves. */
static bool ends_in_attempt(const struct timeline *timeline)
{
    return source_bug(&timeline->source) && timeline->source.record.fault.kind != FAULT_NONE;
}

static struct step step_of_move(hanoi_move move)
{
    return (struct step){STEP_MOVE, call_move(move.disk, move.from, move.to)};
}

static hanoi_count step_at_move(const struct timeline *timeline, hanoi_count move)
{
    if (!count_less(source_first_call(&timeline->source), move))
        return move;
    struct call_stack stack;
    source_stack(&timeline->source, move, &stack);
    return step_at_stack(timeline, &stack);
}

void timeline_seek_step(struct timeline *timeline, hanoi_count step)
{
    struct source *source = &timeline->source;
    struct moment *here = &timeline->here;
    const hanoi_count first_call = source_first_call(source);
    here->step = here->move = step;
    here->stack.depth = 0;
    here->next.kind = STEP_NONE;

    if (source_calls(source) && !count_less(step, first_call)) {
        const struct tree *tree = &timeline->step_tree;
        const bool has_failed = ends_in_attempt(timeline) && timeline_at_end(timeline);
        const hanoi_count in_tree =
            count_add(count_subtract(has_failed ? count_previous(step) : step, first_call),
                      timeline->steps_skipped);
        call_stack_seek(&here->stack, tree, in_tree);
        here->move = source_place_of(source, &here->stack);
        here->next = call_stack_step(&here->stack, tree);
        /* Before the first move only the outermost call shows, so a class can step down from it. */
        if (count_is_zero(in_tree) && timeline->grain == GRAIN_MOVE && !has_failed)
            call_stack_start(&here->stack, tree);
    } else if (count_less(step, timeline->steps)) {
        here->next = step_of_move(source_move(source, step));
    }
    here->position = source_position(source, here->move);
}

static void count_steps(struct timeline *timeline, enum grain grain, int block)
{
    const struct source *source = &timeline->source;
    timeline->steps = source_length(source);
    timeline->steps_skipped = count_of(0);
    timeline->leap_count = 0;
    timeline->grain = grain;
    timeline->step_tree.block = block;
    if (!source_calls(source))
        return;

    /* A loop's only lines to stop at are its moves. */
    const struct recursive_solver *solver = &source_calls(source)->solver;
    tree_init_by(&timeline->step_tree, &solver->puzzle, solver->program,
                 grain == GRAIN_LINE && solver_loops(&source->solver) ? GRAIN_MOVE : grain, block);
    struct call_stack stack;
    if (!count_is_zero(source->solver_skip)) {
        source_stack(source, source_first_call(source), &stack);
        timeline->steps_skipped = call_stack_index(&stack, &timeline->step_tree);
    }
    source_stack(source, source_length(source), &stack);
    timeline->steps =
        count_add(step_at_stack(timeline, &stack), count_of(ends_in_attempt(timeline)));
}

void timeline_open(struct timeline *timeline, const struct source *source, hanoi_count at)
{
    timeline_close(timeline);
    timeline->source = *source;
    timeline->fewest = fewest_moves(timeline_puzzle(timeline));
    count_steps(timeline, GRAIN_MOVE, 0);
    timeline_seek_step(timeline, at);
}

void timeline_close(struct timeline *timeline)
{
    record_free(&timeline->source.record);
}

/* Lines start from the stack on screen: if disks 1-3 were to move next, their call is next. */
void timeline_set_grain(struct timeline *timeline, enum grain grain, int block)
{
    const struct moment *here = &timeline->here;
    const bool from_stack = grain == GRAIN_LINE && timeline->grain == GRAIN_TOWER;
    const bool at_end = timeline_at_end(timeline) && !count_is_zero(here->step);
    count_steps(timeline, grain, block);
    if (from_stack)
        timeline_seek_stack(timeline, &here->stack);
    else
        timeline_seek_step(timeline, at_end ? timeline->steps : step_at_move(timeline, here->move));
}

void timeline_seek_stack(struct timeline *timeline, const struct call_stack *stack)
{
    timeline->leap_count = 0;
    timeline_seek_step(timeline, count_min(step_at_stack(timeline, stack), timeline->steps));
}

void timeline_seek_move(struct timeline *timeline, hanoi_count move)
{
    timeline->leap_count = 0;
    timeline_seek_step(timeline, step_at_move(timeline, move));
    if (!count_equal(timeline->here.move, move)) {
        count_steps(timeline, GRAIN_MOVE, 0);
        timeline_seek_step(timeline, move);
    }
}

bool timeline_has_towers(const struct timeline *timeline)
{
    const struct tree *calls = source_calls(&timeline->source);
    return calls && !source_bug(&timeline->source) &&
           count_is_zero(source_first_call(&timeline->source)) &&
           recursive_root(&calls->solver).kind != CALL_GATHER;
}

static hanoi_count count_towers(const struct timeline *timeline, int block)
{
    struct tree tree;
    tree_init_by(&tree, timeline_puzzle(timeline), (struct program){0}, GRAIN_TOWER, block);
    return tree_length(&tree);
}

/* The block that is one level of calls deeper (+1) or shallower (-1). -1 if there is none. */
static int next_block(const struct timeline *timeline, int from, int change)
{
    const struct position *start = &timeline_puzzle(timeline)->start;
    const hanoi_count steps = count_towers(timeline, from);
    for (int block = from - change; block >= 0 && block < start->disks; block -= change) {
        /* 6 disks on 4 pegs have no call for 4 or 5 of them, so blocks of those sizes add nothing.
         */
        if (start->pegs == 3 || block == 0 || !count_equal(count_towers(timeline, block), steps))
            return block;
    }
    return -1;
}

static void set_block(struct timeline *timeline, int block)
{
    timeline_set_grain(timeline, block > 0 ? GRAIN_TOWER : GRAIN_MOVE, block);
}

bool timeline_change_depth(struct timeline *timeline, int change)
{
    const int block = next_block(timeline, timeline->step_tree.block, change);
    if (block >= 0)
        set_block(timeline, block);
    return block >= 0;
}

int timeline_set_depth(struct timeline *timeline, int depth)
{
    int block = timeline_puzzle(timeline)->start.disks - 1;
    int reached = 1;
    for (; reached < depth && block > 0; reached++)
        block = next_block(timeline, block, +1);
    set_block(timeline, block);
    return reached;
}

/* Notes a leap from here, and returns where it ends. */
static hanoi_count leap_to(struct timeline *timeline, hanoi_count step)
{
    const struct span leap = {timeline->here.step, count_min(step, timeline->steps)};
    if (timeline->leap_count == LEAPS_REMEMBERED)
        memmove(timeline->leaps, timeline->leaps + 1, (size_t)--timeline->leap_count * sizeof leap);
    if (count_less(count_next(leap.from), leap.to))
        timeline->leaps[timeline->leap_count++] = leap;
    return leap.to;
}

/* The step after the statement that is under way at a level of the stack, where the root is 0. */
static hanoi_count step_after(const struct timeline *timeline, int level)
{
    struct call_stack stack = timeline->here.stack;
    stack.depth = level + 1;
    stack.frames[level].current++;
    return step_at_stack(timeline, &stack);
}

hanoi_count timeline_leap_over(struct timeline *timeline)
{
    const struct moment *here = &timeline->here;
    if (here->next.kind != STEP_CALL)
        return count_next(here->step);
    return leap_to(timeline, step_after(timeline, here->stack.depth - 1));
}

hanoi_count timeline_leap_out(struct timeline *timeline)
{
    const int depth = timeline->step_tree.grain == GRAIN_LINE ? timeline->here.stack.depth : 1;
    return leap_to(timeline, depth > 1 ? step_after(timeline, depth - 2) : timeline->steps);
}

bool timeline_undo_leap(struct timeline *timeline)
{
    const int last = timeline->leap_count - 1;
    if (last < 0 || !count_equal(timeline->leaps[last].to, timeline->here.step))
        return false;
    timeline_seek_step(timeline, timeline->leaps[--timeline->leap_count].from);
    return true;
}

hanoi_status timeline_switch_solver(struct timeline *timeline, hanoi_solver solver)
{
    return source_switch_solver(&timeline->source, solver);
}

bool timeline_make_move(struct timeline *timeline, hanoi_move move)
{
    const bool stored = source_branch(&timeline->source, timeline->here.move, move);
    timeline->steps = source_length(&timeline->source);
    timeline_seek_step(timeline, timeline->steps);
    return stored;
}

struct step timeline_look_back(const struct timeline *timeline, struct call_stack *stack)
{
    const struct moment *here = &timeline->here;
    const hanoi_count first_call = source_first_call(&timeline->source);
    stack->depth = 0;
    if (count_less(first_call, here->step)) {
        const hanoi_count in_tree =
            count_add(count_subtract(here->step, first_call), timeline->steps_skipped);
        call_stack_seek(stack, &timeline->step_tree, count_previous(in_tree));
        const struct step last = call_stack_step(stack, &timeline->step_tree);
        stack->frames[stack->depth - 1].current += last.kind == STEP_MOVE;
        return last;
    }
    if (here->stack.depth > 0)
        call_stack_start(stack, &timeline->step_tree);
    if (count_is_zero(here->step))
        return (struct step){.kind = STEP_NONE};
    return step_of_move(source_move(&timeline->source, count_previous(here->step)));
}

/* A call's first two statements touch all its disks: for 4, they move disks 1-3 and disk 4. */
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
    const struct tree *tree = &timeline->step_tree;
    return timeline->grain == GRAIN_TOWER ? joined_within(tree, recursive_root(&tree->solver)) : 0;
}

const hanoi_puzzle *timeline_puzzle(const struct timeline *timeline)
{
    return &timeline->source.record.puzzle;
}

bool timeline_moves_next(const struct timeline *timeline)
{
    return timeline->here.next.kind == STEP_MOVE &&
           count_less(timeline->here.move, source_length(&timeline->source));
}

bool timeline_at_end(const struct timeline *timeline)
{
    return count_equal(timeline->here.step, timeline->steps);
}

bool timeline_is_solved(const struct timeline *timeline)
{
    return puzzle_is_solved(timeline_puzzle(timeline), &timeline->here.position);
}
