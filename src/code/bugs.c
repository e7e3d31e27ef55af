#include "code/bugs.h"

#include "core/basics.h"

/* The three statements, as they should be. */
/* clang-format off */
#define FIRST_CALL  {MOVE_TOWER, SOURCE, SPARE}
#define THE_MOVE    {MOVE_DISK, SOURCE, TARGET}
#define SECOND_CALL {MOVE_TOWER, SPARE, TARGET}

const struct bug bugs[] = {
    {"first-call", BRANCH_DIRECT, {{MOVE_TOWER, SOURCE, TARGET}, THE_MOVE, SECOND_CALL}, 0,
     "it sends the smaller disks to the target, where they are in the way"},
    {"second-call", BRANCH_DIRECT, {FIRST_CALL, THE_MOVE, {MOVE_TOWER, SPARE, SOURCE}}, 2,
     "it sends the smaller disks back to the source"},
    {"wrong-peg", BRANCH_DIRECT, {FIRST_CALL, {MOVE_DISK, SOURCE, SPARE}, SECOND_CALL}, 1,
     "it moves disk n to the spare peg, not to the target"},
    {"move-first", BRANCH_DIRECT, {THE_MOVE, FIRST_CALL, SECOND_CALL}, 0,
     "it moves disk n while the smaller disks are still on it"},
    {"move-last", BRANCH_DIRECT, {FIRST_CALL, SECOND_CALL, THE_MOVE}, 2,
     "it moves disk n after the smaller disks have gone to the target"},
    {"no-second-call", BRANCH_DIRECT, {FIRST_CALL, THE_MOVE}, 1,
     "no call follows it to bring the smaller disks to the target"},
    {"no-base-move", BRANCH_BASE, {{.kind = NO_STATEMENT}}, 0,
     "it returns without moving disk 1"},
};
/* clang-format on */

const int bug_count = LENGTH(bugs);

bool program_can_have_bug(const hanoi_puzzle *puzzle, hanoi_solver solver)
{
    const int from = puzzle_start_peg(puzzle);
    return solver == HANOI_RECURSIVE && puzzle->rules == HANOI_CLASSIC && puzzle->start.pegs == 3 &&
           from != NO_PEG && from != puzzle->goal;
}
