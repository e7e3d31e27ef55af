/* The player's hand: the peg it points at and the disk it holds. It knows no rules. */
#ifndef APP_HAND_H
#define APP_HAND_H

#include "app/scene.h"

struct hand {
    int peg;  /* the one it points at or hovers over */
    int disk; /* NO_DISK when empty */
    int home; /* where the disk was picked up */
    struct flight flight;
    double started;
};

void hand_lift(struct hand *hand, int disk, int peg, double now);

/* Points at another peg, taking along any disk. */
void hand_move(struct hand *hand, int peg, double now);

void hand_drop(struct hand *hand, int peg, double now);

/* Empties the hand at once, with no animation. */
void hand_clear(struct hand *hand);

void hand_update(struct hand *hand, double now);

bool hand_is_moving(const struct hand *hand);

#endif
