#include "app/hand.h"

#include <math.h>

static const double seconds_per_leg = 0.14;

static void start_flight(struct hand *hand, int to, bool lifts, bool drops, double now)
{
    hand->flight = (struct flight){
        .disks = disk_bit(hand->disk), .from = hand->peg, .to = to, .lifts = lifts, .drops = drops};
    hand->started = now;
}

void hand_lift(struct hand *hand, int disk, int peg, double now)
{
    hand->disk = disk;
    hand->home = hand->peg = peg;
    start_flight(hand, peg, true, false, now);
}

void hand_move(struct hand *hand, int peg, double now)
{
    if (hand->disk != NO_DISK && peg != hand->peg)
        start_flight(hand, peg, false, false, now);
    hand->peg = peg;
}

void hand_drop(struct hand *hand, int peg, double now)
{
    start_flight(hand, peg, false, true, now);
    hand->peg = peg;
    hand->disk = NO_DISK;
}

void hand_clear(struct hand *hand)
{
    hand->disk = NO_DISK;
    hand->flight.disks = 0;
}

void hand_update(struct hand *hand, double now)
{
    if (!hand_is_moving(hand))
        return;
    const double duration = flight_legs(&hand->flight) * seconds_per_leg;
    hand->flight.progress = fmin(fmax(0, now - hand->started) / duration, 1);
    if (hand->flight.progress >= 1 && hand->flight.drops)
        hand_clear(hand);
}

bool hand_is_moving(const struct hand *hand)
{
    return hand->flight.disks != 0 && hand->flight.progress < 1;
}
