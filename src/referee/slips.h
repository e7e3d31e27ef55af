/*
 * Mistakes that our solver cannot be given, since its calls always have three different pegs and
 * its base case always returns. They are found by running each as a student would have written it.
 */
#ifndef REFEREE_SLIPS_H
#define REFEREE_SLIPS_H

#include "code/bugs.h"
#include "referee/run.h"

struct fingerprint;

struct slip {
    enum { SLIP_NO_RETURN, SLIP_FIXED_PEGS, SLIP_PEG_TWICE } kind;
    enum bug_place place;
    int pegs[ROLES]; /* the roles that the call passes, or the two pegs that the base case prints */
    hanoi_puzzle puzzle;
};

enum { MOST_SLIPS = 3 };

/* Finds those that print this list, for up to 10 disks. If too many do, it returns 0. */
int slips_find(const struct fingerprint *list, const struct known_puzzle *known,
               struct slip found[MOST_SLIPS]);

struct blame slip_blame(const struct slip *slip, const struct dialect *dialect,
                        const struct naming *naming);

#endif
