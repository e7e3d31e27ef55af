#include "app/advice.h"

#include "core/count.h"
#include "core/cursor.h"
#include "notation/positions.h"
#include "notation/words.h"

/* With more than three pegs a solution has at most 18,433 moves, so walking it is quick. */
static struct advice find_on_path(const hanoi_puzzle *puzzle, const struct position *position)
{
    hanoi_cursor cursor;
    hanoi_move move;
    cursor_init(&cursor, puzzle, HANOI_RECURSIVE);
    while (!position_equal(&cursor.position, position)) {
        if (!hanoi_cursor_next(&cursor, &move))
            return (struct advice){.known = false};
    }
    return (struct advice){.known = true,
                           .puzzle = *puzzle,
                           .index = cursor.index,
                           .remaining = count_subtract(cursor.length, cursor.index)};
}

struct advice advice_for(const hanoi_puzzle *puzzle, const struct position *position)
{
    if (position->pegs > 3)
        return find_on_path(puzzle, position);
    struct advice advice = {.known = true, .puzzle = *puzzle};
    advice.puzzle.start = *position;
    advice.remaining = fewest_moves(&advice.puzzle);
    return advice;
}

bool advice_has_move(const struct advice *advice, struct phrase *error)
{
    if (!advice->known)
        return refuse(error, "With more than 3 pegs the solver knows only its own path: undo");
    return !count_is_zero(advice->remaining) || refuse(error, "Solved already: Home starts again");
}

/* Once disk 4 is on its goal, the reason for the next move is disk 3's, so that call is skipped. */
static bool explains_next_move(const struct stack_frame *frame)
{
    const struct call statement = stack_frame_statement(frame);
    return statement.kind == CALL_MOVE ||
           (statement.largest != frame->call.largest && frame->current != frame->body.count - 1);
}

struct phrase reason_for_step(const struct call_stack *stack)
{
    const struct stack_frame *frame = stack->frames;
    while (frame < call_stack_top(stack) && !explains_next_move(frame))
        frame++;
    const struct call statement = stack_frame_statement(frame);
    const struct phrase disks = disks_in_words(statement);
    const int largest = frame->call.largest;
    if (!explains_next_move(frame))
        return phrase_of("%s must end up on %c", disks.text, peg_letter(statement.to));

    struct phrase words = phrase_of("disk %d must reach %c", largest, peg_letter(frame->call.to));
    if (statement.kind != CALL_MOVE)
        phrase_add(&words, ", so %s must first go to %c", disks.text, peg_letter(statement.to));
    else if (statement.to != frame->call.to)
        phrase_add(&words, ", by way of %c", peg_letter(statement.to));
    else
        phrase_add(&words, ", and its way is clear");
    return words;
}

struct phrase advice_in_words(const struct advice *advice)
{
    struct tree tree;
    struct call_stack stack;
    tree_init(&tree, &advice->puzzle);
    call_stack_seek(&stack, &tree, advice->index);
    const hanoi_move move = call_as_move(stack_frame_statement(call_stack_top(&stack)));
    return phrase_of("Move %s: %s", move_in_words(move, &usual_naming).text,
                     reason_for_step(&stack).text);
}
