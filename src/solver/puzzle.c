/* Positions, the rules for moving between them, and puzzles. */
#include "solver/puzzle.h"

#include "solver/basics.h"

#include <stdlib.h>
#include <string.h>

struct position position_tower(int disks, int pegs, int peg)
{
    struct position position = {.disks = disks, .pegs = pegs};
    position.on[peg] = disks_up_to(disks);
    return position;
}

struct position position_random(int disks, int pegs, int goal, uint64_t seed)
{
    struct position position = position_tower(disks, pegs, goal);
    while (disks > 0 && position_tower_peg(&position) == goal) {
        for (int disk = 1; disk <= disks; disk++)
            position_place(&position, disk_bit(disk), random_below(&seed, pegs));
    }
    return position;
}

void position_place(struct position *position, disk_set disks, int peg)
{
    for (int each = 0; each < position->pegs; each++)
        position->on[each] &= ~disks;
    position->on[peg] |= disks;
}

int position_peg_of(const struct position *position, int disk)
{
    if (disk < 1 || disk > position->disks)
        return NO_PEG;
    for (int peg = 0; peg < position->pegs; peg++) {
        if (position->on[peg] & disk_bit(disk))
            return peg;
    }
    return NO_PEG;
}

int position_tower_peg(const struct position *position)
{
    for (int peg = 0; peg < position->pegs; peg++) {
        if (position->on[peg] == disks_up_to(position->disks))
            return peg;
    }
    return NO_PEG;
}

bool position_equal(const struct position *a, const struct position *b)
{
    return memcmp(a->on, b->on, sizeof a->on) == 0;
}

static const struct {
    const char *name;
    bool forbidden[HANOI_MAX_PEGS][HANOI_MAX_PEGS]; /* [from][to] */
} rule_sets[RULE_SETS] = {
    [HANOI_CLASSIC] = {.name = "classic"},
    [HANOI_ADJACENT] = {.name = "adjacent", .forbidden = {[0][2] = true, [2][0] = true}},
    [HANOI_CYCLIC] = {.name = "cyclic", .forbidden = {[1][0] = true, [2][1] = true, [0][2] = true}},
};

const char *rules_name(hanoi_rules rules)
{
    return rule_sets[rules].name;
}

bool rules_allow(hanoi_rules rules, int from, int to)
{
    return !rule_sets[rules].forbidden[from][to];
}

struct fault rules_judge(hanoi_rules rules, const struct position *position, hanoi_move move)
{
    const int lifted = position_top(position, move.from);
    const int beneath = position_top(position, move.to);
    if (move.disk == NO_DISK)
        move.disk = lifted;

    if (move.from >= position->pegs || move.to >= position->pegs)
        return (struct fault){.kind = FAULT_NO_SUCH_PEG, .move = move};
    if (lifted == NO_DISK)
        return (struct fault){.kind = FAULT_EMPTY_PEG, .move = move};
    if (move.disk != lifted)
        return (struct fault){.kind = FAULT_NOT_ON_TOP, .move = move, .obstacle = lifted};
    if (move.from == move.to)
        return (struct fault){.kind = FAULT_SAME_PEG, .move = move};
    if (!rules_allow(rules, move.from, move.to))
        return (struct fault){.kind = FAULT_FORBIDDEN, .move = move};
    if (beneath != NO_DISK && beneath < lifted)
        return (struct fault){.kind = FAULT_ON_SMALLER, .move = move, .obstacle = beneath};
    return (struct fault){.kind = FAULT_NONE, .move = move};
}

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
