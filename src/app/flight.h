/* A plate off its peg. */
#ifndef APP_FLIGHT_H
#define APP_FLIGHT_H

#include "core/position.h"

/* Up to three legs: up from a peg, across to another, and down. A solver's move has all three. */
struct flight {
    disk_set disks; /* one disk or a block; empty when nothing flies */
    int from;
    int to;
    bool lifts;
    bool drops;
    double progress; /* from 0 to 1 */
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

#endif
