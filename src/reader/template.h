/* How a list writes a move, as in "Move {disk} from {from} to {to}". Punctuation is ignored. */
#ifndef READER_TEMPLATE_H
#define READER_TEMPLATE_H

#include "reader/peg_names.h"

enum slot {
    SLOT_NONE, /* the token itself */
    SLOT_FROM,
    SLOT_TO,
    SLOT_DISK,
    SLOT_COUNTER, /* the move's own number */
    SLOT_ONE,     /* any one token of the same kind */
    SLOT_ANY,     /* any tokens, or none */
    SLOTS,
};

/* Make one from a model and zeros, then give each of its tokens a slot. */
struct template
{
    struct item model;
    enum slot slots[MOST_TOKENS];
    int uses[SLOTS];
    int words;           /* of its own */
    int examples;        /* the items that it was drawn from */
    bool order_is_guess; /* nothing says which peg is first, and the other order is more legal */
};

struct written_move {
    int from; /* NO_PEG if the list leaves that out */
    int to;
    int64_t disk;    /* as written, or NO_NUMBER */
    int64_t counter; /* its own number, or NO_NUMBER. One LARGE_NUMBER may stand for another */
    uint64_t line;
};

/* The tokens in a template's slots, or NULL. */
struct match {
    const struct token *in[SLOTS];
    int end; /* how many of the item's tokens it has used up */
};

void template_set_slot(struct template *template, int part, enum slot slot);

/* On failure, says what would work. */
bool template_parse(struct template *template, const char *text, struct phrase *wanted);
struct phrase template_text(const struct template *template);

/*
 * Matches the item from a token on. With two words of its own, a template may have other text
 * around it. With no names, anything may be a peg.
 */
bool template_match(const struct template *template, const struct peg_names *names,
                    const struct item *item, int start, struct match *match);

/* Whether the item has at least half of its words. */
bool template_is_like(const struct template *template, const struct item *item);

/* Whether the item is such a move that stops before its last peg, perhaps in mid-word. */
bool template_is_cut_short(const struct template *template, const struct peg_names *names,
                           const struct item *item);

#endif
