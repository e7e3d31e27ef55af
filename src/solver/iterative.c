#include "solver/cursor.h"

#include "solver/count.h"

enum { MIDDLE = 1 };

/* Between two pegs only one move is legal: the smaller top disk goes onto the other peg. */
static inline hanoi_move only_move_between(const struct position *position, int one, int another)
{
    const int disk = disks_smallest(position->on[one] | position->on[another]);
    const hanoi_move move = {.disk = disk, .from = one, .to = another};
    return position_top(position, one) == disk ? move : move_reversed(move);
}

/* The largest disk goes from start to goal, and neighbouring sizes circle opposite ways. */
int iterative_next_peg(const hanoi_puzzle *puzzle, int disk, int peg)
{
    const int stride_of_largest = (puzzle->goal - puzzle_start_peg(puzzle) + 3) % 3;
    const bool same_way = (puzzle->start.disks - disk) % 2 == 0;
    return (peg + (same_way ? stride_of_largest : 3 - stride_of_largest)) % 3;
}

/* Odd moves take disk 1 round its circle; even moves are the only one that leaves it alone. */
static hanoi_move classic_move(const hanoi_puzzle *puzzle, const struct position *position,
                               bool odd, bool backward)
{
    const int peg = position_peg_of(position, 1);
    if (!odd)
        return only_move_between(position, (peg + 1) % 3, (peg + 2) % 3);
    const int ahead = iterative_next_peg(puzzle, 1, peg);
    return (hanoi_move){.disk = 1, .from = peg, .to = backward ? other_peg(peg, ahead) : ahead};
}

/*
 * A second move between the same two pegs would undo the first, so never undoing means taking
 * the left pair and the right pair in turn. Only a start in the middle has a choice of first move.
 */
static hanoi_move adjacent_move(const hanoi_puzzle *puzzle, const struct position *position,
                                bool odd)
{
    int first_end = puzzle_start_peg(puzzle);
    if (first_end == MIDDLE)
        first_end = puzzle->start.disks % 2 == 1 ? puzzle->goal : other_peg(MIDDLE, puzzle->goal);
    return only_move_between(position, MIDDLE, odd ? first_end : other_peg(MIDDLE, first_end));
}

hanoi_move iterative_move(const hanoi_puzzle *puzzle, const struct position *before,
                          hanoi_count number)
{
    const bool odd = count_is_odd(number);
    return puzzle->rules == HANOI_CLASSIC ? classic_move(puzzle, before, odd, false)
                                          : adjacent_move(puzzle, before, odd);
}

hanoi_move iterative_last_move(const hanoi_puzzle *puzzle, const struct position *after,
                               hanoi_count number)
{
    const bool odd = count_is_odd(number);
    return move_reversed(puzzle->rules == HANOI_CLASSIC ? classic_move(puzzle, after, odd, true)
                                                        : adjacent_move(puzzle, after, odd));
}

/* A disk moves whenever its digit goes up, which is each time it changes without a carry. */
void odometer_read(struct odometer *odometer, const hanoi_puzzle *puzzle, hanoi_count index)
{
    odometer->base = puzzle->rules == HANOI_CLASSIC ? 2 : 3;
    for (int disk = 1; disk <= puzzle->start.disks; disk++) {
        const hanoi_count changes = index;
        odometer->digits[disk] = (int)count_divide(&index, (uint32_t)odometer->base);
        odometer->turns[disk] = count_subtract(changes, index);
    }
}

/* 11...1 in ternary: the move that leaves an end-to-end tower whole on the middle peg. */
static hanoi_count halfway(int disks)
{
    hanoi_count index = count_of(0);
    for (int disk = 1; disk <= disks; disk++)
        index = count_next(count_multiply(index, 3));
    return index;
}

struct position iterative_position(const hanoi_puzzle *puzzle, hanoi_count index)
{
    const bool classic = puzzle->rules == HANOI_CLASSIC;
    int start = puzzle_start_peg(puzzle);
    if (count_is_zero(index))
        return puzzle->start;
    if (!classic && start == MIDDLE) {
        start = other_peg(MIDDLE, puzzle->goal);
        index = count_add(index, halfway(puzzle->start.disks));
    }

    struct odometer odometer;
    odometer_read(&odometer, puzzle, index);
    struct position position = puzzle->start;
    for (int disk = 1; disk <= position.disks; disk++) {
        /* Each disk tours the pegs: round a circle, or to the far end and back. */
        const int second = classic ? iterative_next_peg(puzzle, disk, start) : MIDDLE;
        const int tour[] = {start, second, other_peg(start, second), second};
        const uint32_t stop = count_divide(&odometer.turns[disk], classic ? 3 : 4);
        position_place(&position, disk_bit(disk), tour[stop]);
    }
    return position;
}
