/* What the user's options tell the referee about the puzzle, and about how to read the list. */
#ifndef CHECK_REFEREE_INSTRUCTIONS_H
#define CHECK_REFEREE_INSTRUCTIONS_H

#include "extras/check/referee/run.h"
#include "listing/language.h"

/* A field that is zero or NULL was not given, and is worked out from the list. */
struct instructions {
    bool has_rules;
    hanoi_rules rules;
    int disks;
    int pegs;
    const char *from; /* --from and --to: a letter, or the list's own name for the peg */
    const char *to;
    bool has_start;
    struct position start;
    struct reading_rules reading;
    struct dialect dialect; /* the language and parameter names in which to describe a bug */
    bool stops_at_zero;     /* the base case is n == 0, for a bug that fits either base case */

    /* Only running a program can tell these. */
    int meant_disks;    /* the size that it set out to solve, which counts if it prints one run */
    bool is_sure;       /* That holds even if its moves solve a puzzle of another size. */
    bool was_cut_short; /* It crashed or was stopped, perhaps in the middle of a move. */
};

/*
 * Combines the instructions with a saved game's first line, if the reader found one. The
 * instructions win. If they give both the disks and the goal, they fix the whole puzzle, and that
 * line is ignored. Returns false, with a message in *error, if the result is not a valid puzzle.
 */
bool known_puzzle_of(const struct instructions *instructions, const struct reader *reader,
                     struct known_puzzle *known, struct phrase *error);

#endif
