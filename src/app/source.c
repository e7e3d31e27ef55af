#include "app/source.h"

#include "core/count.h"

void source_of_record(struct source *source, const struct record *record)
{
    source->record = *record;
    source->has_solver = false;
    source->walked = 0;
    source->walked_to = record->puzzle.start;
}

/* Each of the classic mistakes goes wrong within a few moves, however many disks there are. */
static void stop_at_illegal_move(struct source *source)
{
    const hanoi_puzzle *puzzle = &source->record.puzzle;
    struct position position = puzzle->start;
    hanoi_move move;
    source->solver_stop = count_of(0);
    while (hanoi_cursor_next(&source->solver, &move)) {
        source->record.fault = rules_judge(puzzle->rules, &position, move);
        if (source->record.fault.kind != FAULT_NONE)
            return;
        position_apply(&position, move);
        source->solver_stop = source->solver.index;
    }
}

void source_add_solver(struct source *source, const hanoi_puzzle *puzzle, hanoi_solver solver,
                       struct program program, hanoi_count skip)
{
    cursor_init_with(&source->solver, puzzle,
                     puzzle_suits(puzzle, solver) == HANOI_OK ? solver : HANOI_RECURSIVE, program);
    source->has_solver = true;
    source->solver_skip = skip;
    source->solver_stop = hanoi_cursor_length(&source->solver);
}

void source_of_solver(struct source *source, const hanoi_puzzle *puzzle, hanoi_solver solver,
                      struct program program)
{
    source_of_record(source, &(struct record){.puzzle = *puzzle});
    source_add_solver(source, puzzle, solver, program, count_of(0));
    if (program.bug)
        stop_at_illegal_move(source);
}

const struct bug *source_bug(const struct source *source)
{
    return source->has_solver ? source->solver.tree.solver.program.bug : NULL;
}

hanoi_status source_switch_solver(struct source *source, hanoi_solver solver)
{
    const hanoi_puzzle puzzle = *cursor_puzzle(&source->solver);
    const hanoi_status status = puzzle_suits(&puzzle, solver);
    if (status == HANOI_OK)
        cursor_init_with(&source->solver, &puzzle, solver, source->solver.tree.solver.program);
    return status;
}

bool source_branch(struct source *source, hanoi_count place, hanoi_move move)
{
    source->record.length = (size_t)place.low;
    return record_append(&source->record, move);
}

const struct tree *source_calls(const struct source *source)
{
    return source->has_solver ? &source->solver.tree : NULL;
}

hanoi_count source_first_call(const struct source *source)
{
    return count_of(source->record.length);
}

static bool solver_reaches(const struct source *source, hanoi_count place)
{
    return source->has_solver && !count_less(place, source_first_call(source));
}

/* From the source's count of moves to the solver's own, and back. */
static hanoi_count to_solver(const struct source *source, hanoi_count place)
{
    return count_add(count_subtract(place, source_first_call(source)), source->solver_skip);
}

static hanoi_count from_solver(const struct source *source, hanoi_count index)
{
    return count_add(count_subtract(index, source->solver_skip), source_first_call(source));
}

hanoi_count source_length(const struct source *source)
{
    return source->has_solver ? from_solver(source, source->solver_stop)
                              : count_of(source->record.length);
}

static bool apply_move(void *position, hanoi_move move)
{
    position_apply(position, move);
    return true;
}

struct position source_position(struct source *source, hanoi_count place)
{
    if (source_bug(source)) { /* its calls do not leave the disks where they should */
        struct position position = source->record.puzzle.start;
        source_visit(source, place, apply_move, &position);
        return position;
    }
    if (solver_reaches(source, place)) {
        hanoi_cursor_seek(&source->solver, to_solver(source, place));
        return source->solver.position;
    }
    const struct record *record = &source->record;
    while (source->walked < place.low)
        position_apply(&source->walked_to, record_move(record, source->walked++));
    while (source->walked > place.low)
        position_apply(&source->walked_to, move_reversed(record_move(record, --source->walked)));
    return source->walked_to;
}

void source_stack(const struct source *source, hanoi_count place, struct call_stack *stack)
{
    call_stack_seek(stack, source_calls(source), to_solver(source, place));
}

hanoi_count source_place_of(const struct source *source, const struct call_stack *stack)
{
    return from_solver(source, call_stack_index(stack, source_calls(source)));
}

hanoi_move source_move(const struct source *source, hanoi_count place)
{
    if (!solver_reaches(source, place))
        return record_move(&source->record, (size_t)place.low);
    struct call_stack stack;
    source_stack(source, place, &stack);
    return call_as_move(stack_frame_statement(call_stack_top(&stack)));
}

bool source_visit(const struct source *source, hanoi_count place,
                  bool (*visit)(void *context, hanoi_move move), void *context)
{
    for (size_t i = 0; i < count_min(place, source_first_call(source)).low; i++) {
        if (!visit(context, record_move(&source->record, i)))
            return false;
    }
    if (!solver_reaches(source, place))
        return true;

    hanoi_cursor solver = source->solver;
    hanoi_move move;
    hanoi_cursor_seek(&solver, source->solver_skip);
    while (count_less(solver.index, to_solver(source, place)) &&
           hanoi_cursor_next(&solver, &move)) {
        if (!visit(context, move))
            return false;
    }
    return true;
}
