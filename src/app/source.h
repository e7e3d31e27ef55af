/*
 * Where moves come from: a record, a solver, or a record that a solver carries on.
 * A place is the number of moves before it.
 */
#ifndef APP_SOURCE_H
#define APP_SOURCE_H

#include "app/record.h"
#include "core/cursor.h"

struct source {
    struct record record; /* the first moves. Its puzzle is the whole source's */
    bool has_solver;
    hanoi_cursor solver;
    hanoi_count solver_skip; /* 2 if the record reaches where the solver's first 2 moves would */
    hanoi_count solver_stop; /* all its moves, or those before a faulty program's illegal one */

    /* A record has to be walked, so the last place that was asked for is kept. */
    size_t walked;
    struct position walked_to;
};

/* Here and below, a solver that does not suit the puzzle gives way to the recursive one. */
void source_of_solver(struct source *source, const hanoi_puzzle *puzzle, hanoi_solver solver,
                      struct program program);

/* The source takes the record over. */
void source_of_record(struct source *source, const struct record *record);

/* Adds this puzzle's solution, from `skip` moves in. That must be where the record ends. */
void source_add_solver(struct source *source, const hanoi_puzzle *puzzle, hanoi_solver solver,
                       struct program program, hanoi_count skip);

/* Changes nothing if the solver does not suit. */
hanoi_status source_switch_solver(struct source *source, hanoi_solver solver);

/* Replaces a record's moves after the last place asked for with this one. Returns false when memory
 * runs out. */
bool source_branch(struct source *source, hanoi_count place, hanoi_move move);

/* The mistake in the solver's program, or NULL. */
const struct bug *source_bug(const struct source *source);

hanoi_count source_length(const struct source *source);
struct position source_position(struct source *source, hanoi_count place);

/* The move that comes after a place. There must be one. */
hanoi_move source_move(const struct source *source, hanoi_count place);

/* Passes on each move before a place, until `visit` returns false. Returns whether it never did. */
bool source_visit(const struct source *source, hanoi_count place,
                  bool (*visit)(void *context, hanoi_move move), void *context);

/* The solver's calls, or NULL. They make the moves from source_first_call() on. */
const struct tree *source_calls(const struct source *source);
hanoi_count source_first_call(const struct source *source);

/* The stack that makes the move after a place, from source_first_call() on. */
void source_stack(const struct source *source, hanoi_count place, struct call_stack *stack);

/* The place that a stack of the solver's calls has reached. */
hanoi_count source_place_of(const struct source *source, const struct call_stack *stack);

#endif
