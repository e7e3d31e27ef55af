/* Seeded random numbers that, unlike rand(), are the same on every machine. */
#ifndef SOLVER_RANDOM_H
#define SOLVER_RANDOM_H

#include <stdint.h>

/* SplitMix64. Any value of *state is a good seed. */
static inline uint64_t random_next(uint64_t *state)
{
    uint64_t bits = *state += 0x9e3779b97f4a7c15U;
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111ebU;
    return bits ^ bits >> 31;
}

static inline int random_below(uint64_t *state, int bound)
{
    return (int)(random_next(state) % (uint64_t)bound);
}

#endif
