/* Plays the moves of one attempt at a puzzle, and works out its size, start and disk numbering. */
#include "extras/check/referee/run.h"

#include <stdlib.h>

int most_possible_pegs(const struct known_puzzle *known)
{
    if (known->pegs > 0)
        return known->pegs;
    return known->rules == HANOI_CLASSIC ? HANOI_MAX_PEGS : 3;
}

/* Limits a number from the list to a million either way, so that sums with it cannot overflow. */
static int small_number(int64_t written)
{
    return (int)(written < -1000000 ? -1000000 : written < 1000000 ? written : 1000000);
}

/*
 * Turns the list's number for a disk into ours, where the smallest is 1. naming_disk() undoes it.
 */
static int disk_meant_by(const struct run *run, int64_t written)
{
    const int offset =
        (run->has_zero ? small_number(written) : abs(small_number(written))) - run->smallest_disk;
    return 1 + (run->descending ? -offset : offset);
}

/*
 * The first move from a tower must lift its smallest disk, so it shows whether the list counts
 * disks from 0, from 1, or down from the largest.
 */
static void learn_numbering(struct run *run, const struct written_move first[], int count)
{
    if (count == 0 || first[0].disk == NO_NUMBER || position_tower_peg(&run->start) == NO_PEG)
        return;
    if (first[0].disk == 0) {
        run->smallest_disk = 0;
        return;
    }
    /*
     * A first move of "disk 3" may be a bug, so counting down must make three or four moves legal.
     */
    struct run downward = *run;
    downward.smallest_disk = abs(small_number(first[0].disk));
    downward.descending = true;
    const int legal = run_try(downward, first, count);
    if (first[0].disk <= HANOI_MAX_DISKS && legal >= clamp(count, 3, 4) &&
        legal > run_try(*run, first, count)) {
        *run = downward;
        if (run->size_unknown)
            run->disks = run->smallest_disk;
    }
}

/*
 * Returns the source of the first move. If the list names only destinations, as in
 * "disk 1 goes to C", the start is the peg to which neither of the first two disks goes.
 */
static int likely_start(const struct written_move first[], int count)
{
    if (count == 0 || first[0].from != NO_PEG)
        return count > 0 ? first[0].from : 0;
    int peg = 0;
    while (peg == first[0].to ||
           (count > 1 && first[1].disk != first[0].disk && peg == first[1].to))
        peg++;
    return peg;
}

struct run run_begin(const struct known_puzzle *known, const struct written_move first[], int count)
{
    struct run run = {.rules = known->rules,
                      .size_unknown = known->disks == 0,
                      .start = known->start,
                      .disks = known->disks,
                      .smallest_disk = 1};
    const int pegs = most_possible_pegs(known);
    const int likely = likely_start(first, count);
    int from = known->from;
    if (from == NO_PEG)
        from = likely < pegs ? likely : 0;

    if (!known->has_start)
        run.start = position_tower(run.size_unknown ? HANOI_MAX_DISKS : run.disks, pegs, from);
    run.position = run.start;
    run.pegs = max(max(known->pegs, 3), max(from, known->goal) + 1);
    learn_numbering(&run, first, count);
    return run;
}

/* If the number of disks is unknown, a disk that is larger than any so far raises it. */
static void note_disk(struct run *run, int disk)
{
    if (run->size_unknown && !run->went_below_zero && disk > run->disks &&
        disk <= HANOI_MAX_DISKS) {
        run->disks = disk;
        run->largest_first_moved = run->moves + 1;
    }
}

/* Returns the move in our numbering of disks. A missing source is the peg that the disk is on. */
static hanoi_move stated_move(struct run *run, const struct written_move *written)
{
    hanoi_move move = {.disk = NO_DISK, .from = written->from, .to = written->to};
    if (written->disk != NO_NUMBER) {
        move.disk = disk_meant_by(run, written->disk);
        run->went_below_zero |= run->has_zero && written->disk < 0;
        run->has_zero |= written->disk == 0;
        note_disk(run, move.disk);
    }
    if (move.from == NO_PEG)
        move.from = max(0, position_peg_of(&run->position, move.disk));
    return move;
}

hanoi_move run_take(struct run *run, const struct written_move *written)
{
    const hanoi_move move = stated_move(run, written);
    run->sources |= 1U << move.from;
    run->targets |= 1U << move.to;
    run->stays_put |= move.from == move.to;
    if (run->fault.kind != FAULT_NONE)
        return move;
    /* Judge the move of whichever disk is on top, and then check that the list named that disk. */
    struct fault fault =
        rules_judge(run->rules, &run->position, (hanoi_move){NO_DISK, move.from, move.to});
    const int lifted = fault.move.disk;
    if (written->disk == NO_NUMBER)
        note_disk(run, lifted);
    else if (move.disk != lifted && lifted != NO_DISK)
        fault = (struct fault){.kind = FAULT_NOT_ON_TOP, .move = move, .obstacle = lifted};
    if (fault.kind != FAULT_NO_SUCH_PEG)
        run->pegs = min(max(run->pegs, max(move.from, move.to) + 1), run->position.pegs);
    if (fault.kind != FAULT_NONE) {
        run->fault = fault;
        run->fault_line = written->line;
        return move;
    }

    /* A verdict can point out that a solution would be optimal under other rules. */
    for (int rules = 0; rules < RULE_SETS; rules++) {
        if (!(run->broken_rules & 1U << rules) &&
            !rules_allow((hanoi_rules)rules, move.from, move.to))
            run->broken_rules |= 1U << rules;
    }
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
