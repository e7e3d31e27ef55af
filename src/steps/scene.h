/* One moment on the board: all that is needed to draw it, on a terminal or in a picture. */
#ifndef STEPS_SCENE_H
#define STEPS_SCENE_H

#include "solver/puzzle.h"

/* A disk or a block in the air. It has up to three legs: up from a peg, across to another, and
 * down. */
struct flight {
    disk_set disks; /* one disk or a block; empty when nothing flies */
    int from;
    int to;
    bool lifts;
    bool drops;
    double progress; /* from 0 to 1 */
};

struct scene {
    const hanoi_puzzle *puzzle;
    struct position position;
    struct flight flight; /* its disks are drawn there, wherever the position has them */
    disk_set joined;      /* disks drawn as one block with the next larger disk */
    disk_set faded;       /* disks that are not part of the story just now */
    int blur;             /* disks up to this one move too fast to see */
    int pointer;          /* the peg that the hand is at, or NO_PEG */
    int barred;           /* the peg where an illegal move went wrong, or NO_PEG */
    double cheer;         /* how far the flourish for a win has got, up to 1; or 0 */
    bool has_roles;       /* there is room for them under the pegs */
    int widest_role;      /* at any step, so that the board stays still */
    const char *roles[HANOI_MAX_PEGS]; /* what the code calls each peg just now, or NULL */
};

static inline int flight_legs(const struct flight *flight)
{
    return flight->lifts + (flight->from != flight->to) + flight->drops;
}

static inline struct flight flight_of_step(disk_set disks, int from, int to, double progress)
{
    return (struct flight){
        .disks = disks, .from = from, .to = to, .lifts = true, .drops = true, .progress = progress};
}

static inline struct scene scene_at_rest(const hanoi_puzzle *puzzle,
                                         const struct position *position)
{
    return (struct scene){
        .puzzle = puzzle, .position = *position, .pointer = NO_PEG, .barred = NO_PEG};
}

#endif
