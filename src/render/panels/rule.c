/* The panel for the iterative solver: the rule that gives each move, and how it applies now. */
#include "render/panels/panel.h"

#include "solver/count.h"
#include "solver/cursor.h"
#include "text/numbers.h"
#include "text/words.h"

static bool has_iterative_rule(const struct frame *frame)
{
    const hanoi_puzzle *puzzle = frame->puzzle;
    return frame_is_solution(frame) && puzzle_suits(puzzle, HANOI_ITERATIVE) == HANOI_OK &&
           !puzzle_is_solved(puzzle, &puzzle->start);
}

/* Draws a rule, marked if it applies now, and returns the area below it. */
static struct area draw_rule(struct area area, const struct look *look, bool applies,
                             const char *text)
{
    if (applies)
        area_put(area, 0, 0, U'▶', ink_accent(look));
    const struct area indented = area_part(area, 2, 0, area.width, area.height);
    return area_below(area, area_wrap(indented, applies ? ink_strong() : ink_plain(), text));
}

/* Draws the circle that the smallest disk travels in. */
static void draw_triangle(struct area area, const struct look *look, const struct frame *frame)
{
    static const char *const clockwise[] = {"    A", "   ↑ ╲", "  ╱   ↓", " C ←── B"};
    static const char *const anticlockwise[] = {"    A", "   ╱ ↑", "  ↓   ╲", " C ──→ B"};
    static const int corners[3][2] = {{4, 0}, {7, 3}, {1, 3}};
    const hanoi_puzzle *puzzle = frame->puzzle;
    const int start = puzzle_start_peg(puzzle);
    const int second = iterative_next_peg(puzzle, 1, start);
    const bool odd = puzzle->start.disks % 2 == 1;

    const char *const *lines = iterative_next_peg(puzzle, 1, 0) == 1 ? clockwise : anticlockwise;
    for (int y = 0; y < LENGTH(clockwise); y++)
        area_print(area, 0, y, ink_disk(look, 1), "%s", lines[y]);
    for (int peg = 0; peg < 3; peg++) {
        const bool holds_smallest = position_top(&frame->board.position, peg) == 1;
        area_put(area, corners[peg][0], corners[peg][1], (uint32_t)peg_letter(peg),
                 holds_smallest ? ink_marked(look, 1) : ink_strong());
    }
    area_print(area, 11, 0, ink_plain(), "Disk 1 circles %c→%c→%c→%c.", peg_letter(start),
               peg_letter(second), peg_letter(other_peg(start, second)), peg_letter(start));
    area_wrap(area_part(area, 11, 1, area.width, 3), ink_plain(),
              phrase_of("The disk count, %d, is %s, so it heads for the %s peg first.",
                        puzzle->start.disks, odd ? "odd" : "even", odd ? "goal" : "spare")
                  .text);
}

/* Says why a move can only go this way, as in "A has 2, B has 3, and 2 < 3". */
static struct phrase comparison_for(hanoi_move move, const struct position *position)
{
    const int beneath = position_top(position, move.to);
    if (beneath == NO_DISK)
        return phrase_of("%c has %d and %c is empty", peg_letter(move.from), move.disk,
                         peg_letter(move.to));
    return phrase_of("%c has %d, %c has %d, and %d < %d", peg_letter(move.from), move.disk,
                     peg_letter(move.to), beneath, move.disk, beneath);
}

static void draw_classic(struct area area, const struct look *look, const struct frame *frame,
                         hanoi_count number)
{
    const bool odd = count_is_odd(number);
    const int gap = area.height >= 15 ? 1 : 0;
    draw_triangle(area, look, frame);
    area = area_below(area, 4 + gap);
    area = draw_rule(area, look, frame_shows_next_move(frame) && odd,
                     "Odd moves: disk 1 goes one peg round its circle.");
    area = draw_rule(area, look, frame_shows_next_move(frame) && !odd,
                     "Even moves: the only legal move that leaves disk 1 alone.");
    area = area_below(area, gap);
    if (frame_hides_next_move(frame))
        draw_question(area, look);
    if (!frame_shows_next_move(frame))
        return;

    const hanoi_move move = iterative_move(frame->puzzle, &frame->board.position, number);
    area_print(area, 0, 0, ink_plain(), "Next is move %s, which is %s.",
               count_ending(number, 7).text, odd ? "odd" : "even");
    if (!odd)
        area_print(area, 0, 1, ink_plain(), "%s,",
                   comparison_for(move, &frame->board.position).text);
    area_print(area, 0, odd ? 1 : 2, ink_disk(look, move.disk), "%s %s.",
               odd ? "So:" : "so:", move_in_words(move, &usual_naming).text);
}

static void draw_adjacent(struct area area, const struct look *look, const struct frame *frame,
                          hanoi_count number)
{
    const hanoi_puzzle *puzzle = frame->puzzle;
    area_print(area, 2, 0, ink_strong(), "A ←─→ B ←─→ C");
    area = draw_rule(area_below(area, 2), look, true,
                     "Never undo: make the only legal move that does not take back the last one.");
    area = area_below(area, 1);
    if (frame_hides_next_move(frame))
        draw_question(area, look);
    if (!frame_shows_next_move(frame))
        return;

    /* Moves take turns between A-B and B-C. The only other legal move is on the other pair. */
    const hanoi_move move = iterative_move(puzzle, &frame->board.position, number);
    const hanoi_move other = iterative_move(puzzle, &frame->board.position, count_next(number));
    area_print(area, 0, 0, ink_disk(look, move.disk), "✓ %s",
               move_in_words(move, &usual_naming).text);
    if (other.disk == NO_DISK) {
        area_print(area, 2, 1, ink_plain(), "is the only legal move.");
        return;
    }
    area_print(area, 0, 1, ink_plain(), "✗ %s", move_in_words(other, &usual_naming).text);
    area_print(area, 2, 2, ink_plain(), "%s",
               count_is_zero(frame->moves_made) ? "would end on the wrong peg."
                                                : "would undo the last move.");
}

static void draw_rule_panel(struct area area, const struct look *look, const struct frame *frame)
{
    const hanoi_count number = count_next(frame->moves_made);
    area = area_below(area, area.height >= 14 ? 2 : 1);
    if (frame->puzzle->rules == HANOI_CLASSIC)
        draw_classic(area, look, frame, number);
    else
        draw_adjacent(area, look, frame, number);
}

static struct size size_of_rule(const struct frame *frame, struct size room)
{
    (void)room;
    return (struct size){PANEL_MIN_WIDTH + 2, frame->puzzle->rules == HANOI_CLASSIC ? 15 : 14};
}

const struct panel rule_panel = {
    .name = "rule",
    .title = "Rule",
    .explains_iteration = true,
    .applies = has_iterative_rule,
    .size = size_of_rule,
    .draw = draw_rule_panel,
};
