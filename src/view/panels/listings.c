#include "view/panels/listings.h"

#include "core/rules.h"

#include <stddef.h>

/* Every listing opens with the case that asks for no further call. */
enum { BASE_CASE_LINE = 1 };

/* clang-format off */
static const struct listing three_steps = {.first_step = 3, .lines = {
    "void hanoi(n, from, to) {",
    "  if (n == 0) return;",
    "  via = other(from, to);",
    "  hanoi(n - 1, from, via);",
    "  move(n, from, to);",
    "  hanoi(n - 1, via, to);",
    "}",
}};

static const struct listing five_steps = {.first_step = 3, .lines = {
    "void hanoi(n, from, to) {",
    "  if (n == 0) return;",
    "  via = other(from, to);",
    "  hanoi(n - 1, from, to);",
    "  move(n, from, via);",
    "  hanoi(n - 1, to, from);",
    "  move(n, via, to);",
    "  hanoi(n - 1, from, to);",
    "}",
}};

static const struct listing three_step_branch = {.first_step = 4, .lines = {
    "void hanoi(n, from, to) {",
    "  if (n == 0) return;",
    "  via = other(from, to);",
    "  if (allowed(from, to)) {",
    "    hanoi(n - 1, from, via);",
    "    move(n, from, to);",
    "    hanoi(n - 1, via, to);",
    "  } else { /* five steps */ }",
    "}",
}};

static const struct listing five_step_branch = {.first_step = 4, .lines = {
    "void hanoi(n, from, to) {",
    "  if (n == 0) return;",
    "  via = other(from, to);",
    "  if (!allowed(from, to)) {",
    "    hanoi(n - 1, from, to);",
    "    move(n, from, via);",
    "    hanoi(n - 1, to, from);",
    "    move(n, via, to);",
    "    hanoi(n - 1, from, to);",
    "  } else { /* three steps */ }",
    "}",
}};

static const struct listing gather_in_place = {.first_step = 4, .lines = {
    "void gather(n, to) {",
    "  if (n == 0) return;",
    "  from = peg_of(n);",
    "  if (from == to) {",
    "    gather(n - 1, to);",
    "  } else { /* move disk n */ }",
    "}",
}};

static const struct listing gather_in_three = {.first_step = 5, .lines = {
    "void gather(n, to) {",
    "  if (n == 0) return;",
    "  from = peg_of(n);",
    "  if (allowed(from, to)) {",
    "    via = other(from, to);",
    "    gather(n - 1, via);",
    "    move(n, from, to);",
    "    hanoi(n - 1, via, to);",
    "  } else { /* other cases */ }",
    "}",
}};

static const struct listing gather_in_five = {.first_step = 5, .lines = {
    "void gather(n, to) {",
    "  if (n == 0) return;",
    "  from = peg_of(n);",
    "  if (forbidden(from, to)) {",
    "    via = other(from, to);",
    "    gather(n - 1, to);",
    "    move(n, from, via);",
    "    hanoi(n - 1, to, from);",
    "    move(n, via, to);",
    "    hanoi(n - 1, from, to);",
    "  } else { /* other cases */ }",
    "}",
}};

static const struct listing frame_stewart = {.first_step = 5, .lines = {
    "void hanoi(n, from, to, p) {",
    "  if (n == 1) move(from, to);",
    "  else { /* on p pegs */",
    "    k = best_split(n, p);",
    "    via = spare(from, to);",
    "    hanoi(k, from, via, p);",
    "    hanoi(n - k, from, to, p - 1);",
    "    hanoi(k, via, to, p);",
    "  }",
    "}",
}};
/* clang-format on */

const struct listing *listing_of(const struct stack_frame *frame, const hanoi_puzzle *puzzle)
{
    const struct call call = frame->call;
    if (call.kind == CALL_SPLIT)
        return &frame_stewart;
    if (call.kind == CALL_GATHER) {
        if (frame->body.count <= 1)
            return &gather_in_place;
        return frame->body.count == 3 ? &gather_in_three : &gather_in_five;
    }
    if (puzzle->rules == HANOI_CLASSIC)
        return &three_steps;

    /* From end to end under adjacent rules, no call can ever move its disk directly. */
    const int start = puzzle_start_peg(puzzle);
    if (puzzle->rules == HANOI_ADJACENT && start != NO_PEG &&
        !rules_allow(puzzle->rules, start, puzzle->goal))
        return &five_steps;
    return rules_allow(puzzle->rules, call.from, call.to) ? &three_step_branch : &five_step_branch;
}

int listing_length(const struct listing *listing)
{
    int length = 0;
    while (listing->lines[length] != NULL)
        length++;
    return length;
}

int listing_line(const struct listing *listing, const struct stack_frame *frame)
{
    if (frame->body.count == 0)
        return BASE_CASE_LINE;
    if (stack_frame_is_done(frame))
        return listing_length(listing) - 1;
    const bool single_move = frame->call.kind == CALL_SPLIT && frame->body.count == 1;
    return single_move ? BASE_CASE_LINE : listing->first_step + frame->current;
}
