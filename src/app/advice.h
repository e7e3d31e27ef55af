/* What the solver would do from a position that a player has reached. */
#ifndef APP_ADVICE_H
#define APP_ADVICE_H

#include "core/puzzle.h"
#include "notation/phrase.h"

/* The way on from `position` is the solution of `puzzle`, from `index` moves in. */
struct advice {
    struct position position;
    bool known; /* with more than three pegs, only on the solver's own path */
    hanoi_puzzle puzzle;
    hanoi_count index;
    hanoi_count remaining;
};

struct advice advice_for(const hanoi_puzzle *puzzle, const struct position *position);

/* The best next move and its reason. The advice must be known, and moves must remain. */
struct phrase advice_in_words(const struct advice *advice);

#endif
