/* What a list calls its pegs, and which peg each name stands for. */
#ifndef READER_PEG_NAMES_H
#define READER_PEG_NAMES_H

#include "reader/clause.h"

struct peg_names {
    int count;
    struct token tokens[HANOI_MAX_PEGS];
    bool unordered; /* nothing in the names says which of them is the last peg */
};

static inline int peg_names_find(const struct peg_names *names, const struct token *token)
{
    for (int peg = 0; peg < names->count; peg++) {
        if (token_equal(&names->tokens[peg], token))
            return peg;
    }
    return NO_PEG;
}

/* Returns the name's place, adding it if it is new. NO_PEG if there is no room. */
int peg_names_add(struct peg_names *names, const struct token *token);

/* Takes names in the order that they were first seen, and puts them in the pegs' order. */
void peg_names_arrange(struct peg_names *names);

struct naming peg_names_naming(const struct peg_names *names);

#endif
