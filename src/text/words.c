/* Puts moves, ranges of disks and illegal moves into English. */
#include "text/words.h"

const struct naming usual_naming = {
    .pegs = {"A", "B", "C", "D", "E", "F", "G", "H"},
    .smallest_disk = 1,
};

int naming_disk(const struct naming *naming, int disk)
{
    return naming->smallest_disk + (naming->descending ? 1 - disk : disk - 1);
}

const char *solver_name(hanoi_solver solver)
{
    return solver == HANOI_RECURSIVE ? "recursive" : "iterative";
}

const char *shortest_in_words(const hanoi_puzzle *puzzle)
{
    return puzzle_is_proved(puzzle) ? "fewest" : "best known";
}

struct phrase move_in_words(hanoi_move move, const struct naming *naming)
{
    return phrase_of("disk %d from %s to %s", naming_disk(naming, move.disk),
                     naming->pegs[move.from], naming->pegs[move.to]);
}

struct phrase disks_in_words(struct call call)
{
    if (call_height(call) == 0)
        return phrase_of("no disks");
    return phrase_of("disk%s %s", call_height(call) > 1 ? "s" : "",
                     disk_range(call.smallest, call.largest).text);
}

struct phrase fault_in_words(struct fault fault, hanoi_rules rules, const struct naming *naming)
{
    const char *from = naming->pegs[fault.move.from];
    const char *to = naming->pegs[fault.move.to];
    const int disk = naming_disk(naming, fault.move.disk);
    const int obstacle = naming_disk(naming, fault.obstacle);

    switch (fault.kind) {
    case FAULT_NO_SUCH_PEG:
        return phrase_of("there is no peg %s", fault.move.from > fault.move.to ? from : to);
    case FAULT_SAME_PEG:
        return phrase_of("%s to %s goes nowhere", from, to);
    case FAULT_EMPTY_PEG:
        return phrase_of("peg %s is empty", from);
    case FAULT_NOT_ON_TOP:
        return phrase_of("disk %d is not on top of %s: disk %d is", disk, from, obstacle);
    case FAULT_FORBIDDEN:
        return phrase_of("%s rules: %s to %s skips %s", rules_name(rules), from, to,
                         naming->pegs[other_peg(fault.move.from, fault.move.to)]);
    case FAULT_ON_SMALLER:
        return phrase_of("disk %d can't go on disk %d", disk, obstacle);
    case FAULT_NONE:
        break;
    }
    return phrase_of("the move is legal");
}

struct phrase disk_range(int smallest, int largest)
{
    return smallest == largest ? phrase_of("%d", largest) : phrase_of("%d–%d", smallest, largest);
}

struct phrase move_or_route(hanoi_move move, const struct naming *naming)
{
    return move.disk != NO_DISK
               ? move_in_words(move, naming)
               : phrase_of("from %s to %s", naming->pegs[move.from], naming->pegs[move.to]);
}
