#include "solver/position.h"

#include "solver/random.h"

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
