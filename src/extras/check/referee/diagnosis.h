/*
 * Finds the likely bug behind a wrong list of moves. It tries the textbook recursion with each
 * known mistake, to see which of them would print exactly that list. Lists are compared by a hash,
 * so they need not be kept.
 */
#ifndef CHECK_REFEREE_DIAGNOSIS_H
#define CHECK_REFEREE_DIAGNOSIS_H

#include "extras/check/referee/run.h"

/* The length and hash of a list of moves. Start with all zeros. */
struct fingerprint {
    uint64_t count;
    uint64_t hash;
    bool has_disks;   /* the list names the disks that it moves */
    bool has_sources; /* the list names the pegs that it moves from */
};

void fingerprint_add(struct fingerprint *fingerprint, const struct written_move *move);

/* A buggy program, and the puzzle for which it prints the list. */
struct suspect {
    hanoi_puzzle puzzle;
    struct program program;
    int pegs[ROLES]; /* for a slip: the roles that a call passes, or the pegs that are printed */
};

enum { MOST_SUSPECTS = 3 };

struct diagnosis {
    int count;
    struct suspect suspects[MOST_SUSPECTS]; /* each has a different bug */
    int slip_count; /* Slips are looked for only if there are no suspects. */
    struct suspect slips[MOST_SUSPECTS];
    /* If the list is right for this puzzle, nothing is blamed. Otherwise it has no disks. */
    hanoi_puzzle solves;
};

/*
 * Works for classic rules on three pegs, and otherwise finds nothing. Most mistakes print the same
 * moves whether the base case is n == 0 or n == 1, and are then reported with n == `base`.
 */
struct diagnosis diagnose(const struct fingerprint *fingerprint, const struct known_puzzle *known,
                          int base);

/* Returns the puzzle for which the first likely bug prints the list, or NULL if there is none. */
const hanoi_puzzle *diagnosis_puzzle(const struct diagnosis *diagnosis);

#endif
