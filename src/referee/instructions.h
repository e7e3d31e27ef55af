/* What the user tells the referee, and how that combines with what a list says of itself. */
#ifndef REFEREE_INSTRUCTIONS_H
#define REFEREE_INSTRUCTIONS_H

#include "code/language.h"
#include "referee/run.h"

/* All zeros leaves everything to the list. */
struct instructions {
    bool has_rules;
    hanoi_rules rules;
    int disks;
    int pegs;
    const char *from; /* a peg's letter, or the list's own name for it */
    const char *to;
    bool has_start;
    struct position start;
    struct reading_rules reading;
    struct dialect dialect; /* of the code that a diagnosis speaks of */
    bool stops_at_zero;     /* that code does, if its output leaves the base case open */
};

/*
 * The instructions comes first, then a saved game's header. A instructions with both disks and a
 * goal states the whole puzzle, and the list has no say. Fails if they make no puzzle.
 */
bool premises_of(const struct instructions *instructions, const struct reader *reader,
                 struct premises *premises, struct phrase *error);

#endif
