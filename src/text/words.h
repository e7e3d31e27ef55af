/* Moves and faults in English, the same on screen, in verdicts and in pictures. */
#ifndef TEXT_WORDS_H
#define TEXT_WORDS_H

#include "solver/recursive.h"
#include "solver/rules.h"
#include "text/phrase.h"

enum { PEG_NAME_SIZE = 24 };

/* What to call pegs and disks in a message. A list that is being checked may have its own names. */
struct naming {
    char pegs[HANOI_MAX_PEGS][PEG_NAME_SIZE];
    int smallest_disk; /* the number of the smallest disk */
    bool descending;   /* larger disks have lower numbers */
};

/* Pegs A, B, C, and disks from 1 up. */
extern const struct naming usual_naming;

/* Returns the number by which the naming calls a disk. `disk` counts from 1 for the smallest. */
int naming_disk(const struct naming *naming, int disk);

const char *solver_name(hanoi_solver solver);

/* "fewest" where that is proved, and otherwise "best known". */
const char *shortest_in_words(const hanoi_puzzle *puzzle);

/* "disk 1 from A to C" */
struct phrase move_in_words(hanoi_move move, const struct naming *naming);

/* Returns "disk 1 from A to C", or "from A to C" for a move with NO_DISK. */
struct phrase move_or_route(hanoi_move move, const struct naming *naming);

/* "disk 3", "disks 1–3" or "no disks" */
struct phrase disks_in_words(struct call call);

/* "disk 3 can't go on disk 1" */
struct phrase fault_in_words(struct fault fault, hanoi_rules rules, const struct naming *naming);

/* "3", or "1–3" with an en dash */
struct phrase disk_range(int smallest, int largest);

#endif
