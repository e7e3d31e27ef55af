#include "core/recursive.h"

#include "core/rules.h"

#include <math.h>

static const struct body empty_body = {.count = 0};

/* Moves disks 1 to n from one peg to another. */
static struct body expand_tower(hanoi_rules rules, int n, int from, int to)
{
    if (n == 0)
        return empty_body;
    const int via = other_peg(from, to);

    if (rules_allow(rules, from, to)) {
        return (struct body){.count = 3,
                             .at = {
                                 call_tower(n - 1, from, via),
                                 call_move(n, from, to),
                                 call_tower(n - 1, via, to),
                             }};
    }
    /* Disk n has to stop at the third peg, and the smaller disks dodge it both times. */
    return (struct body){.count = 5,
                         .at = {
                             call_tower(n - 1, from, to),
                             call_move(n, from, via),
                             call_tower(n - 1, to, from),
                             call_move(n, via, to),
                             call_tower(n - 1, from, to),
                         }};
}

/* The same statements, except that the first must collect the smaller disks from wherever they are.
 */
static struct body expand_gather(const hanoi_puzzle *puzzle, int n, int to)
{
    if (n == 0)
        return empty_body;
    const int from = position_peg_of(&puzzle->start, n);
    if (from == to)
        return (struct body){.count = 1, .at = {call_gather(n - 1, to)}};

    struct body body = expand_tower(puzzle->rules, n, from, to);
    body.at[0] = call_gather(n - 1, body.at[0].to);
    return body;
}

/* Frame-Stewart: put the top disks aside, move the rest on one peg fewer, bring the top back. */
static struct body expand_split(const struct recursive_solver *solver, struct call call)
{
    if (call_height(call) == 1)
        return (struct body){.count = 1, .at = {call_move(call.largest, call.from, call.to)}};

    const int via = __builtin_ctz(call.pegs & ~(1U << call.from | 1U << call.to));
    const unsigned without_via = call.pegs & ~(1U << via);
    const int aside = solver->aside[call_height(call)][__builtin_popcount(call.pegs)];
    const int cut = call.smallest + aside;
    return (struct body){.count = 3,
                         .at = {
                             call_split(call.smallest, cut - 1, call.from, via, call.pegs),
                             call_split(cut, call.largest, call.from, call.to, without_via),
                             call_split(call.smallest, cut - 1, via, call.to, call.pegs),
                         }};
}

/* The one choice in that algorithm is how many to put aside. This tries every number. */
static void choose_splits(struct recursive_solver *solver)
{
    /* Doubles, because two pegs cost infinity and three cost up to 2^64. The winners are small. */
    double moves[HANOI_MAX_DISKS + 1][HANOI_MAX_PEGS + 1];
    for (int pegs = 2; pegs <= HANOI_MAX_PEGS; pegs++) {
        moves[1][pegs] = 1;
        for (int disks = 2; disks <= HANOI_MAX_DISKS; disks++) {
            moves[disks][pegs] = INFINITY;
            for (int aside = 1; pegs > 2 && aside < disks; aside++) {
                const double cost = 2 * moves[aside][pegs] + moves[disks - aside][pegs - 1];
                if (cost < moves[disks][pegs]) {
                    moves[disks][pegs] = cost;
                    solver->aside[disks][pegs] = (uint8_t)aside;
                }
            }
        }
    }
}

struct body recursive_expand(const struct recursive_solver *solver, struct call call)
{
    switch (call.kind) {
    case CALL_TOWER:
        return expand_tower(solver->puzzle.rules, call.largest, call.from, call.to);
    case CALL_GATHER:
        return expand_gather(&solver->puzzle, call.largest, call.to);
    case CALL_SPLIT:
        return expand_split(solver, call);
    case CALL_MOVE:
        break;
    }
    return empty_body;
}

struct call recursive_root(const struct recursive_solver *solver)
{
    const hanoi_puzzle *puzzle = &solver->puzzle;
    const int disks = puzzle->start.disks;
    const int from = puzzle_start_peg(puzzle);
    if (from == NO_PEG || puzzle_is_solved(puzzle, &puzzle->start))
        return call_gather(disks, puzzle->goal);
    if (puzzle->start.pegs > 3)
        return call_split(1, disks, from, puzzle->goal, (1U << puzzle->start.pegs) - 1);
    return call_tower(disks, from, puzzle->goal);
}

void recursive_init(struct recursive_solver *solver, const hanoi_puzzle *puzzle)
{
    solver->puzzle = *puzzle;
    if (puzzle->start.pegs > 3)
        choose_splits(solver);
}

struct call call_move(int disk, int from, int to)
{
    return (struct call){CALL_MOVE, .smallest = disk, .largest = disk, .from = from, .to = to};
}

struct call call_tower(int n, int from, int to)
{
    return (struct call){CALL_TOWER, .smallest = 1, .largest = n, .from = from, .to = to};
}

struct call call_gather(int n, int to)
{
    return (struct call){CALL_GATHER, .smallest = 1, .largest = n, .from = NO_PEG, .to = to};
}

struct call call_split(int smallest, int largest, int from, int to, unsigned pegs)
{
    return (struct call){CALL_SPLIT, smallest, largest, from, to, pegs};
}
