/*
 * Finds where a three-peg run first leaves the shortest path, before its goal or its number of
 * disks is known. It follows the path to every goal at once.
 */
#ifndef REFEREE_TRAIL_H
#define REFEREE_TRAIL_H

#include "core/cursor.h"
#include "referee/run.h"

struct departure {
    uint64_t number; /* of the move; 0 while the run is still on the path */
    uint64_t line;
    hanoi_move move;
};

struct trail {
    int disks;
    hanoi_cursor paths[3]; /* by goal */
    struct departure departures[3];
};

/* With more than three pegs, shortest paths are many, and the trail says nothing. */
static inline bool trail_applies(const struct run *run)
{
    return run->pegs == 3;
}

void trail_begin(struct trail *trail, const struct run *run);

/* Call after the run has made the move. */
void trail_follow(struct trail *trail, const struct run *run, hanoi_move move, uint64_t line);

#endif
