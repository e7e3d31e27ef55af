/*
 * The panel that writes the next move's number in binary, or in base 3. Counting from the right,
 * the place of the first digit that is not 0 is the number of the disk that moves.
 */
#include "render/panels/panel.h"

#include "solver/count.h"
#include "solver/cursor.h"
#include "text/numbers.h"

enum { DIGITS_PER_ROW = 16 };

static bool has_digit_rule(const struct frame *frame)
{
    const hanoi_puzzle *puzzle = frame->puzzle;
    return frame_is_solution(frame) && puzzle_suits(puzzle, HANOI_ITERATIVE) == HANOI_OK &&
           (puzzle->rules == HANOI_CLASSIC || puzzle_start_peg(puzzle) != 1);
}

static int disk_named_by(const struct odometer *odometer, int disks)
{
    int disk = 1;
    while (disk < disks && odometer->digits[disk] == 0)
        disk++;
    return disk;
}

/* The largest disk's digit comes first, as in any number. Returns the rows used. */
static int draw_digits(struct area area, const struct look *look, const struct frame *frame,
                       const struct odometer *odometer, int marked)
{
    const int disks = frame->board.position.disks;
    const int digit_width = disks * 4 <= area.width ? 4 : 2;
    const int per_row = min(disks, DIGITS_PER_ROW);
    const int rows = (disks + per_row - 1) / per_row;
    for (int disk = 1; disk <= disks; disk++) {
        const int x = (per_row - 1 - (disk - 1) % per_row) * digit_width;
        const int y = (rows - 1 - (disk - 1) / per_row) * 2;
        const struct ink ink = ink_marked(look, disk);
        area_print(area, x, y, ink, digit_width == 4 ? " %d " : "%d", odometer->digits[disk]);
        if (disk == marked)
            area_put(area, x + digit_width / 4, y + 1, U'▲', ink_strong());
    }
    return rows * 2;
}

static void draw_moves_of_disk(struct area row, const struct look *look, int item,
                               const void *items)
{
    const struct odometer *odometer = items;
    const int disk = item + 1;
    const int x = draw_disk_square(row, 0, look, disk);
    area_print(row, x, 0, ink_plain(), "disk %-2d  %s", disk,
               count_within(odometer->turns[disk], row.width - 11).text);
}

static void draw_counter(struct area area, const struct look *look, const struct frame *frame)
{
    const hanoi_count number = count_min(count_next(frame->moves_made), frame->moves_listed);
    const int disks = frame->board.position.disks;
    struct odometer odometer;
    odometer_read(&odometer, frame->puzzle, number);
    const bool binary = odometer.base == 2;
    const int moving = disk_named_by(&odometer, disks);
    const bool names_disk = frame_shows_next_move(frame);

    const bool ended = count_equal(frame->moves_made, number);
    area_print(area, 0, 2, ink_plain(), "%s move %s. In %s:", ended ? "The last was" : "Next is",
               count_within(number, 9).text, binary ? "binary" : "base 3");
    int y =
        3 + draw_digits(area_below(area, 3), look, frame, &odometer, names_disk ? moving : NO_DISK);
    if (frame_hides_next_move(frame)) {
        draw_question(area_below(area, y), look);
    } else if (names_disk) {
        area_print(area, 0, y, ink_plain(), "From the right, the first %s is in",
                   binary ? "1" : "1 or 2");
        const int x = area_print(area, 0, y + 1, ink_plain(), "place %d, so ", moving);
        const int end = area_print(area, x, y + 1, ink_disk(look, moving), "disk %d", moving);
        area_print(area, end, y + 1, ink_plain(), " moves.");
    }

    y += 3;
    if (area.height - y < 1 + min(disks, 3))
        return;
    odometer_read(&odometer, frame->puzzle, frame->moves_made);
    area_print(area, 0, y, ink_strong(), "Moves done so far: %s",
               count_within(frame->moves_made, 15).text);
    draw_rows(area_below(area, y + 1), look, disks, draw_moves_of_disk, &odometer);
}

static struct size size_of_counter(const struct frame *frame, struct size room)
{
    const int disks = frame->puzzle->start.disks;
    const int fixed = 7 + 2 * ((disks + DIGITS_PER_ROW - 1) / DIGITS_PER_ROW);
    return (struct size){PANEL_MIN_WIDTH, clamp(room.height, fixed, fixed + disks)};
}

const struct panel counter_panel = {
    .name = "counter",
    .title = "Counter",
    .applies = has_digit_rule,
    .size = size_of_counter,
    .draw = draw_counter,
};
