/*
 * Tokens and items, the two units in which the reader sees a program's output.
 *
 * A token is a word, a number or an arrow. An item is a row of tokens that could be one move:
 * usually a line, but "A->B, A->C" is two items of three tokens each.
 */
#ifndef CHECK_READER_ITEM_H
#define CHECK_READER_ITEM_H

#include "extras/check/reader/vocabulary.h"
#include "text/escape.h"
#include "text/words.h"

#include <stdlib.h>

#define NO_NUMBER INT64_MIN

enum {
    FULL_ITEM = 40,              /* an item with this many tokens takes no more */
    MOST_TOKENS = FULL_ITEM + 2, /* "AC" adds three tokens at once: A, an arrow and C */
    LARGE_NUMBER = 1000,         /* numbers from here up are no disk or peg, and share one key */
};

/* Punctuation other than arrows makes no token. It is recorded in the token before it. */
struct token {
    enum { TOKEN_WORD, TOKEN_NUMBER, TOKEN_ARROW } kind;
    enum meaning meaning; /* of the token itself; "->" means TO and "<-" means FROM */
    enum meaning hint;    /* what the words before it say it is: FROM for the A of "from peg A" */
    char mark;            /* the ':', '=' or '(' that follows it, or 0; a '?' counts as ':' */
    uint8_t after_length; /* the length of `after` */
    char after[7];        /* the first few spaces and punctuation marks that follow it */
    uint64_t key;         /* a hash of the text; a lone digit or letter is itself, in lower case */
    int64_t number;       /* a number's value, the 2 of "T2", or NO_NUMBER */
    char text[PEG_NAME_SIZE];
};

/* An item holds either tokens or, for a printed board such as "[3, 2] [] [1]", lists of disks. */
struct item {
    struct quote quote;            /* the line on which it starts */
    int pegs_listed;               /* how many pegs of a board it lists, or 0 if it holds tokens */
    disk_set pegs[HANOI_MAX_PEGS]; /* bit k is set if that peg's list has the number k */
    unsigned meanings;             /* from item_meanings(), once all the tokens are in */
    int count;
    struct token tokens[MOST_TOKENS]; /* last, so that a copy can leave out the unused ones */
};

/*
 * Replaces Unicode punctuation with ASCII, in place: "A → B" becomes "A > B". Letters of any
 * alphabet stay. Text must go through this before item_take() reads it.
 */
void simplify_punctuation(char *text);

/*
 * Reads the word, number or punctuation mark at `next` into the item, which must not be full.
 * Returns where to read on. `text` is the start of the string, so that it can look back.
 */
const char *item_take(struct item *item, const char *next, const char *text,
                      const struct vocabulary *vocabulary);

/* Returns the set of the tokens' meanings, with those that follow from several tokens together. */
unsigned item_meanings(const struct item *item);

/*
 * Returns the hint that a word gives about the token after it, or about the column under it: FROM,
 * TO, VIA, DISK, STEP or NONE. Both "from A" and "source A" give FROM.
 */
enum meaning hint_of(enum meaning meaning);

static inline bool token_equal(const struct token *a, const struct token *b)
{
    return a->key == b->key && a->kind == b->kind;
}

static inline bool token_is_letter(const struct token *token)
{
    return token->kind == TOKEN_WORD && token->key >= 'a' && token->key <= 'z' &&
           token->meaning == MEANING_NONE;
}

/* Whether the token names a peg by its role or its place, as "source" and "left" do. */
static inline bool token_is_role(const struct token *token)
{
    return token->meaning >= MEANING_FIRST_PEG;
}

/* Whether the token is an arrow or a known word that seldom names a peg: "from", "disk". */
static inline bool token_is_keyword(const struct token *token)
{
    return token->meaning != MEANING_NONE && !token_is_role(token);
}

/* Whether the token is a usual name for a peg: "A", "3", "T2" or "left". */
static inline bool token_is_peg_like(const struct token *token)
{
    return token->number != NO_NUMBER ? llabs(token->number) <= HANOI_MAX_PEGS
                                      : token_is_letter(token) || token_is_role(token);
}

/* Whether the token could name a peg at all. Some programs even use "from", "via" and "to". */
static inline bool token_may_be_name(const struct token *token)
{
    return token->kind != TOKEN_ARROW &&
           (!token_is_keyword(token) || token->meaning <= MEANING_VIA);
}

/*
 * Whether one print statement could have put both tokens in the same place. "A" and "B" are alike,
 * and so are 1 and 2, but "A" and "disk" are not.
 */
static inline bool tokens_are_alike(const struct token *a, const struct token *b)
{
    return a->kind == b->kind && a->mark == b->mark &&
           (a->key == b->key || (token_may_be_name(a) && token_may_be_name(b)));
}

/* Whether the item has at least one of these meanings. */
static inline bool item_has(const struct item *item, unsigned meanings)
{
    return item->meanings & meanings;
}

#endif
