#include "solver/puzzle.h"

#include "solver/rules.h"

#include <stdlib.h>

hanoi_puzzle puzzle_of_tower(int disks, int pegs, hanoi_rules rules, int from, int goal)
{
    return (hanoi_puzzle){.rules = rules, .start = position_tower(disks, pegs, from), .goal = goal};
}

int puzzle_start_peg(const hanoi_puzzle *puzzle)
{
    return position_tower_peg(&puzzle->start);
}

bool puzzle_is_solved(const hanoi_puzzle *puzzle, const struct position *position)
{
    return position->on[puzzle->goal] == disks_up_to(position->disks);
}

bool puzzle_is_proved(const hanoi_puzzle *puzzle)
{
    return puzzle->start.pegs <= 4;
}

hanoi_status puzzle_suits(const hanoi_puzzle *puzzle, hanoi_solver solver)
{
    const bool scattered = puzzle_start_peg(puzzle) == NO_PEG;
    const bool more_pegs = puzzle->start.pegs > 3;
    if (more_pegs && (scattered || puzzle->rules != HANOI_CLASSIC))
        return HANOI_NEEDS_THREE_PEGS;
    if (solver == HANOI_RECURSIVE)
        return HANOI_OK;
    if (solver != HANOI_ITERATIVE)
        return HANOI_OUT_OF_RANGE;
    const bool has_rule = puzzle->rules == HANOI_CLASSIC || puzzle->rules == HANOI_ADJACENT;
    return has_rule && !scattered && !more_pegs ? HANOI_OK : HANOI_NO_ITERATIVE_RULE;
}

hanoi_status hanoi_puzzle_new(int disks, int pegs, hanoi_rules rules, hanoi_puzzle **puzzle)
{
    *puzzle = NULL;
    if (disks < 0 || disks > HANOI_MAX_DISKS || pegs < HANOI_MIN_PEGS || pegs > HANOI_MAX_PEGS ||
        (unsigned)rules >= RULE_SETS)
        return HANOI_OUT_OF_RANGE;
    if (pegs > 3 && rules != HANOI_CLASSIC)
        return HANOI_NEEDS_THREE_PEGS;
    *puzzle = malloc(sizeof **puzzle);
    if (!*puzzle)
        return HANOI_NO_MEMORY;
    **puzzle = puzzle_of_tower(disks, pegs, rules, 0, pegs - 1);
    return HANOI_OK;
}

void hanoi_puzzle_free(hanoi_puzzle *puzzle)
{
    free(puzzle);
}

hanoi_status hanoi_puzzle_place(hanoi_puzzle *puzzle, int disk, int peg)
{
    if (disk < 1 || disk > puzzle->start.disks || peg < 0 || peg >= puzzle->start.pegs)
        return HANOI_OUT_OF_RANGE;
    position_place(&puzzle->start, disk_bit(disk), peg);
    return HANOI_OK;
}

hanoi_status hanoi_puzzle_set_goal(hanoi_puzzle *puzzle, int peg)
{
    if (peg < 0 || peg >= puzzle->start.pegs)
        return HANOI_OUT_OF_RANGE;
    puzzle->goal = peg;
    return HANOI_OK;
}

const char *hanoi_status_text(hanoi_status status)
{
    switch (status) {
    case HANOI_OK:
        return "no error";
    case HANOI_NO_MEMORY:
        return "out of memory";
    case HANOI_OUT_OF_RANGE:
        return "no such disk, peg, rule set or solver";
    case HANOI_NEEDS_THREE_PEGS:
        return "more than 3 pegs need classic rules and a start with all disks on one peg";
    case HANOI_NO_ITERATIVE_RULE:
        return "the iterative solver needs a full tower, 3 pegs, and classic or adjacent rules";
    }
    return "unknown status";
}
