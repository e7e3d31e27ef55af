/*
 * Plays the moves of one attempt at a puzzle. A list seldom says what its puzzle is, so three
 * things are worked out from its moves: the peg that it starts on, how it numbers its disks, and
 * how many disks it has. Start at run_begin() and run_take().
 */
#include "extras/check/referee/run.h"

#include <stdlib.h>

int most_possible_pegs(const struct known_puzzle *known)
{
    if (known->pegs > 0)
        return known->pegs;
    return known->rules == HANOI_CLASSIC ? HANOI_MAX_PEGS : 3;
}

/* How the list numbers its disks */

/* Limits a number from the list to a million either way, so that sums with it cannot overflow. */
static int clamp_to_million(int64_t written)
{
    enum { MILLION = 1000000 };
    if (written < -MILLION)
        return -MILLION;
    return written > MILLION ? MILLION : (int)written;
}

/* Turns the list's number for a disk into ours, where the smallest is 1. */
static int disk_meant_by(const struct run *run, int64_t written)
{
    /* The - of "disk-1" is only a dash, unless the list has already named disk 0. */
    const int number = run->has_zero ? clamp_to_million(written) : abs(clamp_to_million(written));
    return 1 + (run->descending ? run->smallest_disk - number : number - run->smallest_disk);
}

/* Returns the run as it would be if the list gave its highest number to the smallest disk. */
static struct run numbered_downwards(struct run run, int64_t smallest)
{
    run.smallest_disk = abs(clamp_to_million(smallest));
    run.descending = true;
    return run;
}

/*
 * A list that opens with "disk 3" either numbers downwards or has a bug. It numbers downwards if
 * that makes more of its first moves legal, and at least four of them, or all three if it has no
 * more.
 */
static bool numbers_downwards(const struct run *run, const struct written_move first[], int count)
{
    const int legal = run_try(numbered_downwards(*run, first[0].disk), first, count);
    return first[0].disk <= HANOI_MAX_DISKS && legal >= clamp(count, 3, 4) &&
           legal > run_try(*run, first, count);
}

/* The first move from a whole tower must lift its smallest disk, so it shows that disk's number. */
static void learn_numbering(struct run *run, const struct written_move first[], int count)
{
    if (count == 0 || first[0].disk == NO_NUMBER || position_tower_peg(&run->start) == NO_PEG)
        return;
    if (first[0].disk == 0) {
        run->smallest_disk = 0;
    } else if (numbers_downwards(run, first, count)) {
        *run = numbered_downwards(*run, first[0].disk);
        if (run->size_unknown)
            run->disks = run->smallest_disk;
    }
}

/* Where it starts */

/*
 * Returns the source of the first move. If the list names only destinations, as in
 * "disk 1 goes to C", the start is the peg to which neither of the first two disks goes.
 */
static int likely_start(const struct written_move first[], int count)
{
    if (count == 0)
        return 0;
    if (first[0].from != NO_PEG)
        return first[0].from;
    const int second_target = count > 1 && first[1].disk != first[0].disk ? first[1].to : NO_PEG;
    int peg = 0;
    while (peg == first[0].to || peg == second_target)
        peg++;
    return peg;
}

struct run run_begin(const struct known_puzzle *known, const struct written_move first[], int count)
{
    const int most_pegs = most_possible_pegs(known);
    const int likely = likely_start(first, count);
    int from = known->from;
    if (from == NO_PEG)
        from = likely < most_pegs ? likely : 0;

    struct run run = {.rules = known->rules,
                      .size_unknown = known->disks == 0,
                      .start = known->start,
                      .disks = known->disks,
                      .pegs = max(max(known->pegs, 3), max(from, known->goal) + 1),
                      .smallest_disk = 1};
    /* A tower of unknown size is given every disk there can be. Only those that move will count. */
    if (!known->has_start)
        run.start = position_tower(run.size_unknown ? HANOI_MAX_DISKS : run.disks, most_pegs, from);
    run.position = run.start;
    learn_numbering(&run, first, count);
    return run;
}

/* Making a move */

/* If the number of disks is unknown, a disk that is larger than any so far raises it. */
static void count_disk(struct run *run, int disk)
{
    if (run->size_unknown && !run->went_below_zero && disk > run->disks &&
        disk <= HANOI_MAX_DISKS) {
        run->disks = disk;
        run->largest_first_moved = run->moves + 1;
    }
}

/* Returns the move in our numbering of disks. A missing source is the peg that the disk is on. */
static hanoi_move stated_move(const struct run *run, const struct written_move *written)
{
    hanoi_move move = {.disk = NO_DISK, .from = written->from, .to = written->to};
    if (written->disk != NO_NUMBER)
        move.disk = disk_meant_by(run, written->disk);
    if (move.from == NO_PEG)
        move.from = max(0, position_peg_of(&run->position, move.disk));
    return move;
}

/* Notes what a move says about the list, whether or not it is legal. */
static void note_written_move(struct run *run, hanoi_move move, int64_t written_disk)
{
    if (written_disk != NO_NUMBER) {
        run->went_below_zero |= run->has_zero && written_disk < 0;
        run->has_zero |= written_disk == 0;
        count_disk(run, move.disk);
    }
    run->sources |= 1U << move.from;
    run->targets |= 1U << move.to;
    run->stays_put |= move.from == move.to;
}

/* Judges the move of whichever disk is on top. If the list names a disk, it must be that one. */
static struct fault judge_move(const struct run *run, hanoi_move move, bool names_disk)
{
    const struct fault fault =
        rules_judge(run->rules, &run->position, (hanoi_move){NO_DISK, move.from, move.to});
    const int on_top = fault.move.disk;
    if (names_disk && on_top != NO_DISK && move.disk != on_top)
        return (struct fault){.kind = FAULT_NOT_ON_TOP, .move = move, .obstacle = on_top};
    return fault;
}

/* A verdict can point out that a solution would be optimal under other rules. */
static void note_rules_broken(struct run *run, hanoi_move move)
{
    for (int rules = 0; rules < RULE_SETS; rules++) {
        if (!(run->broken_rules & 1U << rules) &&
            !rules_allow((hanoi_rules)rules, move.from, move.to))
            run->broken_rules |= 1U << rules;
    }
}

hanoi_move run_take(struct run *run, const struct written_move *written)
{
    const hanoi_move move = stated_move(run, written);
    note_written_move(run, move, written->disk);
    if (run->fault.kind != FAULT_NONE)
        return move;

    const struct fault fault = judge_move(run, move, written->disk != NO_NUMBER);
    if (written->disk == NO_NUMBER)
        count_disk(run, fault.move.disk);
    if (fault.kind != FAULT_NO_SUCH_PEG) /* To use a fourth peg is to say that there are four. */
        run->pegs = min(max(run->pegs, max(move.from, move.to) + 1), run->position.pegs);
    if (fault.kind != FAULT_NONE) {
        run->fault = fault;
        run->fault_line = written->line;
        return move;
    }
    note_rules_broken(run, move);
    position_apply(&run->position, fault.move);
    run->moves++;
    return fault.move;
}

int run_try(struct run run, const struct written_move moves[], int count)
{
    const uint64_t before = run.moves;
    for (int i = 0; i < count; i++)
        run_take(&run, &moves[i]);
    return (int)(run.moves - before);
}

int run_tower_peg(const struct run *run)
{
    const disk_set all = disks_up_to(run->disks);
    for (int peg = 0; peg < run->pegs; peg++) {
        if ((run->position.on[peg] & all) == all)
            return (run->start.on[peg] & all) == all ? NO_PEG : peg;
    }
    return NO_PEG;
}

struct position run_trimmed(const struct run *run, const struct position *position)
{
    struct position trimmed = {.disks = max(1, run->disks), .pegs = run->pegs};
    for (int peg = 0; peg < run->pegs; peg++)
        trimmed.on[peg] = position->on[peg] & disks_up_to(trimmed.disks);
    return trimmed;
}
