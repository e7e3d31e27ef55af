/* Collects tokens into clauses. Besides line ends, it cuts where a line starts on another move. */
#ifndef READER_SPLITTER_H
#define READER_SPLITTER_H

#include "reader/clause.h"

struct splitter {
    void (*deliver)(void *context, const struct clause *clause);
    void *context;
    struct clause clause; /* the one being collected */
    uint64_t line;
    enum cue cue; /* for the next token */
    bool flat;    /* the line is just pegs, two to a move */
};

/* Where to build the next token. */
static inline struct token *splitter_next(struct splitter *splitter)
{
    return &splitter->clause.tokens[splitter->clause.count];
}

/* Takes in the token that has been built. */
void splitter_add(struct splitter *splitter);

/* Delivers what has been collected, if anything has. */
void splitter_cut(struct splitter *splitter);

#endif
