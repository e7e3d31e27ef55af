/* Holds the call stack against a real recursive function that records its own frames. */
#include "core/call_stack.h"
#include "core/count.h"
#include "core/rules.h"
#include "notation/phrase.h"
#include "support/test.h"

struct witness {
    struct tree tree;
    struct call_stack debugger; /* stepped in time with the recursion */
    uint64_t moves;
};

static void assert_frames(const struct call_stack *stack, const struct phrase *expected)
{
    struct phrase frames = {""};
    for (int level = 0; level < stack->depth; level++) {
        const struct call call = stack->frames[level].call;
        phrase_add(&frames, "(%d,%d,%d)", call.largest, call.from, call.to);
    }
    assert_string_equal(frames.text, expected->text);
}

static void step_into(struct witness *witness, const struct phrase *frames)
{
    assert_frames(&witness->debugger, frames);
    assert_int_equal(call_stack_index(&witness->debugger, &witness->tree).low, witness->moves);
    call_stack_step_into(&witness->debugger, &witness->tree);
}

static void move(struct witness *witness, const struct phrase *frames, int n, int from, int to)
{
    struct call_stack sought;
    call_stack_seek(&sought, &witness->tree, count_of(witness->moves));
    assert_frames(&sought, frames);
    const hanoi_move next = call_as_move(stack_frame_statement(call_stack_top(&sought)));
    assert_true(next.disk == n && next.from == from && next.to == to);
    step_into(witness, frames);
    witness->moves++;
}

static void hanoi(struct witness *witness, const struct phrase *callers, int n, int from, int to)
{
    if (callers->text[0] != '\0')
        step_into(witness, callers); /* the call */
    const struct phrase frames = phrase_of("%s(%d,%d,%d)", callers->text, n, from, to);
    const int via = 3 - from - to;
    if (n > 0 && rules_allow(witness->tree.solver.puzzle.rules, from, to)) {
        hanoi(witness, &frames, n - 1, from, via);
        move(witness, &frames, n, from, to);
        hanoi(witness, &frames, n - 1, via, to);
    } else if (n > 0) {
        hanoi(witness, &frames, n - 1, from, to);
        move(witness, &frames, n, from, via);
        hanoi(witness, &frames, n - 1, to, from);
        move(witness, &frames, n, via, to);
        hanoi(witness, &frames, n - 1, from, to);
    }
    step_into(witness, &frames); /* the return */
}

static void start(struct witness *witness, int disks, hanoi_rules rules)
{
    const hanoi_puzzle puzzle = puzzle_of_tower(disks, 3, rules, 0, 2);
    tree_init(&witness->tree, &puzzle, 0);
    call_stack_start(&witness->debugger, &witness->tree);
    witness->moves = 0;
}

TEST(the_stack_is_the_one_that_real_recursion_has)
{
    for (hanoi_rules rules = HANOI_CLASSIC; rules <= HANOI_CYCLIC; rules++) {
        struct witness witness;
        start(&witness, 6, rules);
        hanoi(&witness, &(struct phrase){""}, 6, 0, 2);
        assert_int_equal(witness.moves, tree_length(&witness.tree).low);
    }
}

TEST(over_runs_a_sub_tower_and_out_finishes_the_call)
{
    struct witness witness;
    start(&witness, 64, HANOI_CLASSIC);
    struct call_stack *stack = &witness.debugger;

    call_stack_step_over(stack);
    assert_int_equal(call_stack_index(stack, &witness.tree).low, INT64_MAX);
    call_stack_step_over(stack);
    call_stack_step_into(stack, &witness.tree);
    assert_frames(stack, &(struct phrase){"(64,0,2)(63,1,2)"});
    call_stack_step_out(stack);
    assert_int_equal(call_stack_index(stack, &witness.tree).low, UINT64_MAX);
    assert_true(stack->depth == 1 && stack_frame_is_done(call_stack_top(stack)));
}

RUN_TESTS(cmocka_unit_test(the_stack_is_the_one_that_real_recursion_has),
          cmocka_unit_test(over_runs_a_sub_tower_and_out_finishes_the_call))
