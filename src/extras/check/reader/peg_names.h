/*
 * The names that a list of moves gives its pegs, such as "left" or "T2", and which peg each means.
 */
#ifndef CHECK_READER_PEG_NAMES_H
#define CHECK_READER_PEG_NAMES_H

#include "extras/check/reader/item.h"

enum { UNNAMED = 9999 }; /* the key that stands in for a peg that the list never names */

struct peg_names {
    int count;
    struct token tokens[HANOI_MAX_PEGS]; /* after peg_names_arrange(), the index is the peg */
    bool unordered; /* the names do not say which is the last peg: "Apple", "Pear", "Fig" */
};

/* Returns the name's index, or NO_PEG. */
int peg_names_find(const struct peg_names *names, const struct token *token);

/* Returns the name's index, adding the name if it is new. Returns NO_PEG if there is no room. */
int peg_names_add(struct peg_names *names, const struct token *token);

/*
 * Sorts the names from the order in which they were seen into the order of the pegs, and fills in
 * those that are missing: A, C, B becomes A, B, C, D and so on.
 */
void peg_names_arrange(struct peg_names *names);

/* Returns the names in the form that messages use, so that a verdict speaks in the list's words. */
struct naming peg_names_naming(const struct peg_names *names);

#endif
