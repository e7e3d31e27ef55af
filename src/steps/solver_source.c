/* The step generator for our own solver. Start at seek(), which gives the board after any step. */
#include "steps/solver_source.h"

#include "listing/listing.h"
#include "solver/count.h"
#include "text/words.h"

/*
 * The source counts from the start of its record, and the solver from the start of its tree. These
 * two convert a count of moves or steps. `skipped` is how much of the tree the record replaces.
 */

static hanoi_count to_tree(const struct source *source, hanoi_count count, hanoi_count skipped)
{
    return count_add(count_subtract(count, source_recorded(source)), skipped);
}

static hanoi_count from_tree(const struct source *source, hanoi_count count, hanoi_count skipped)
{
    return count_add(count_subtract(count, count_min(count, skipped)), source_recorded(source));
}

static void find_move(const struct source *source, hanoi_count move, struct call_stack *stack)
{
    const struct solver_state *solver = &source->solver;
    call_stack_seek(stack, &solver->cursor.tree, to_tree(source, move, solver->skipped_moves));
}

static void find_step(const struct source *source, hanoi_count step, struct call_stack *stack)
{
    const struct solver_state *solver = &source->solver;
    call_stack_seek(stack, &solver->steps, to_tree(source, step, solver->skipped_steps));
}

static hanoi_count step_at_stack(const struct source *source, const struct call_stack *stack)
{
    const struct solver_state *solver = &source->solver;
    return from_tree(source, call_stack_index(stack, &solver->steps), solver->skipped_steps);
}

/* In calls.h, step 0 is the call to the root. The solver starts inside it, so it adds one. */
static hanoi_count line_at_stack(const struct source *source, const struct call_stack *stack)
{
    return count_next(call_stack_index(stack, &source->solver.lines));
}

static hanoi_count step_at_line(const struct source *source, hanoi_count line)
{
    struct call_stack stack;
    call_stack_seek(&stack, &source->solver.lines, count_previous(line));
    stack.is_at_test = call_stack_top(&stack)->current == 0;
    return count_min(step_at_stack(source, &stack), source->steps);
}

static hanoi_count step_at_move(const struct source *source, hanoi_count move)
{
    if (!count_less(source_recorded(source), move))
        return move;
    struct call_stack stack;
    find_move(source, move, &stack);
    return step_at_stack(source, &stack);
}

/* A faulty program's illegal move is one more step, in which nothing moves. */
static bool ends_in_fault(const struct source *source)
{
    return source->record.fault.kind != FAULT_NONE;
}

static enum grain grain_of_steps(const struct source *source)
{
    if (source->grain != GRAIN_LINE)
        return source->grain;
    if (solver_loops(&source->solver.cursor)) /* A loop has no lines to stop at but its moves. */
        return GRAIN_MOVE;
    return source->stops_at_tests ? GRAIN_TEST : GRAIN_LINE;
}

static hanoi_count count_steps(struct source *source)
{
    struct solver_state *solver = &source->solver;
    const struct recursive_solver *recursion = &solver->cursor.tree.solver;
    tree_init_by(&solver->steps, &recursion->puzzle, recursion->program, grain_of_steps(source),
                 source->block);

    struct call_stack stack;
    find_move(source, source_recorded(source), &stack);
    solver->skipped_steps = count_is_zero(solver->skipped_moves)
                                ? count_of(0)
                                : call_stack_index(&stack, &solver->steps);
    find_move(source, source->length, &stack);
    return count_add(step_at_stack(source, &stack), count_of(ends_in_fault(source)));
}

static bool apply_move(void *position, hanoi_move move)
{
    position_apply(position, move);
    return true;
}

static struct position position_after(struct source *source, hanoi_count moves)
{
    /* A seek trusts each call to do its job, so a faulty program's moves are made one by one. */
    if (source->bug) {
        struct position position = source->record.puzzle.start;
        source_visit(source, (struct span){.to = moves}, apply_move, &position);
        return position;
    }
    hanoi_cursor_seek(&source->solver.cursor, to_tree(source, moves, source->solver.skipped_moves));
    return source->solver.cursor.position;
}

static struct moment seek(struct source *source, hanoi_count step)
{
    struct solver_state *solver = &source->solver;
    solver->stack.depth = 0;
    if (count_less(step, source_recorded(source)))
        return source_seek_recorded(source, step);

    /* After the illegal move, the stack stays at the line that tried it. */
    const bool has_failed = ends_in_fault(source) && count_equal(step, source->steps);
    find_step(source, has_failed ? count_previous(step) : step, &solver->stack);
    const hanoi_count own_moves = call_stack_index(&solver->stack, &solver->cursor.tree);
    struct moment here = {.step = step,
                          .move = from_tree(source, own_moves, solver->skipped_moves),
                          .next = call_stack_step(&solver->stack, &solver->steps)};
    /* Before the first move only the outermost call is open, so the user can step into it. */
    if (count_is_zero(own_moves) && source->grain == GRAIN_MOVE && !has_failed)
        call_stack_start(&solver->stack, &solver->steps);
    here.line = line_at_stack(source, &solver->stack);
    here.position = position_after(source, here.move);
    return here;
}

/* The step after the statement that one of the open calls is at. The outermost is level 0. */
static hanoi_count step_after_statement(const struct source *source, int level)
{
    struct call_stack stack = source->solver.stack;
    stack.depth = level + 1;
    stack.is_at_test = false;
    stack.frames[level].current++;
    return count_min(step_at_stack(source, &stack), source->steps);
}

static hanoi_count step_over(const struct source *source, const struct moment *here)
{
    if (here->next.kind != STEP_CALL)
        return count_next(here->step);
    return step_after_statement(source, source->solver.stack.depth - 1);
}

static hanoi_count step_out(const struct source *source, const struct moment *here)
{
    (void)here;
    const int depth = solver_loops(&source->solver.cursor) ? 1 : source->solver.stack.depth;
    return depth > 1 ? step_after_statement(source, depth - 2) : source->steps;
}

static bool visit_moves(const struct source *source, struct span moves, move_visitor *visit,
                        void *context)
{
    struct call_stack stack;
    find_move(source, moves.from, &stack);
    for (; count_less(moves.from, moves.to); moves.from = count_next(moves.from)) {
        if (!visit(context, call_as_move(call_stack_next(&stack, &source->solver.cursor.tree))))
            return false;
    }
    return true;
}

static const char *role_in(const struct dialect *dialect, struct call call, int peg)
{
    if (peg == call.from)
        return dialect_name(dialect, SOURCE);
    return dialect_name(dialect, peg == call.to ? TARGET : SPARE);
}

/* By line, or with a bug, the reason is what the code says. Otherwise it is the plan. */
static struct phrase reason_at(const struct source *source, const struct call_stack *stack)
{
    const struct dialect *dialect = &source->solver.listing.dialect;
    const struct call caller = call_stack_top(stack)->call;
    const struct call step = stack_frame_statement(call_stack_top(stack));
    if (caller.kind != CALL_TOWER || (source->grain != GRAIN_LINE && !source->bug))
        return phrase_of("Why: %s", reason_for_step(stack).text);
    return phrase_of("The line goes from %s, which is %c, to %s, which is %c",
                     role_in(dialect, caller, step.from), peg_letter(step.from),
                     role_in(dialect, caller, step.to), peg_letter(step.to));
}

static struct answer answer_step(const struct source *source, hanoi_count step)
{
    if (count_less(step, source_recorded(source)))
        return source_answer_recorded(source, step);
    struct call_stack stack;
    find_step(source, step, &stack);
    const struct step next = call_stack_step(&stack, &source->solver.steps);
    struct answer answer = {0};
    if (next.kind == STEP_RETURN || next.kind == STEP_LINE)
        return answer;

    answer.words =
        next.kind == STEP_CALL
            ? phrase_of("call %s", dialect_call(&source->solver.listing.dialect, next.call).text)
            : phrase_of("%s from %c to %c", disks_in_words(next.call).text,
                        peg_letter(next.call.from), peg_letter(next.call.to));
    answer.reason = reason_at(source, &stack);
    if (next.kind == STEP_MOVE) /* The answer's place is just after the move. */
        stack.frames[stack.depth - 1].current++;
    answer.line = line_at_stack(source, &stack);
    return answer;
}

static const struct source_kind solver_kind = {
    .abilities = WATCHING,
    .count_steps = count_steps,
    .seek = seek,
    .step_at_move = step_at_move,
    .answer = answer_step,
    .step_at_line = step_at_line,
    .step_over = step_over,
    .step_out = step_out,
    .describe = solver_describe,
    .visit = visit_moves,
};

void source_add_solver(struct source *source, const hanoi_puzzle *puzzle,
                       const struct solver_choice *choice, hanoi_count skip)
{
    struct solver_state *solver = &source->solver;
    const bool suits = puzzle_suits(puzzle, choice->solver) == HANOI_OK;
    cursor_init_with(&solver->cursor, puzzle, suits ? choice->solver : HANOI_RECURSIVE,
                     choice->program);
    tree_init_by(&solver->lines, puzzle, choice->program, GRAIN_LINE, 0);
    write_solver(&solver->listing, choice->dialect, &solver->cursor);
    solver->skipped_moves = skip;
    source->kind = &solver_kind;
    source->length = from_tree(source, solver->cursor.length, skip);
    source->bug = choice->program.bug;
    source->is_trusted = !source->bug;
    source->has_blocks = !source->bug && source->record.length == 0 &&
                         recursive_root(&solver->lines.solver).kind != CALL_GATHER;
}

/* Each of the classic mistakes goes wrong within a few moves, however many disks there are. */
static void stop_at_illegal_move(struct source *source)
{
    const hanoi_puzzle *puzzle = &source->record.puzzle;
    struct position position = puzzle->start;
    hanoi_move move;
    source->length = count_of(0);
    while (hanoi_cursor_next(&source->solver.cursor, &move)) {
        source->record.fault = rules_judge(puzzle->rules, &position, move);
        if (ends_in_fault(source))
            return;
        position_apply(&position, move);
        source->length = count_next(source->length);
    }
}

void source_of_solver(struct source *source, const hanoi_puzzle *puzzle,
                      const struct solver_choice *choice)
{
    source_of_record(source, &(struct record){.puzzle = *puzzle});
    source_add_solver(source, puzzle, choice, count_of(0));
    if (source->bug)
        stop_at_illegal_move(source);
}

hanoi_status source_switch_solver(struct source *source, hanoi_solver solver)
{
    const struct recursive_solver was = source->solver.lines.solver;
    const struct solver_choice choice = {solver, was.program, source->solver.listing.dialect};
    const hanoi_status status = puzzle_suits(&was.puzzle, solver);
    if (status == HANOI_OK)
        source_add_solver(source, &was.puzzle, &choice, source->solver.skipped_moves);
    return status;
}

static hanoi_count steps_with_blocks(const hanoi_puzzle *puzzle, int block)
{
    struct tree tree;
    tree_init_by(&tree, puzzle, (struct program){0}, GRAIN_TOWER, block);
    return tree_length(&tree);
}

/* Some sizes change nothing and are passed over: 6 disks on 4 pegs make no call for 4 or 5. */
int next_block_size(const hanoi_puzzle *puzzle, int block, int change)
{
    const hanoi_count steps = steps_with_blocks(puzzle, block);
    for (block -= change; block >= 0 && block < puzzle->start.disks; block -= change) {
        if (puzzle->start.pegs == 3 || block == 0 ||
            !count_equal(steps_with_blocks(puzzle, block), steps))
            return block;
    }
    return -1;
}
