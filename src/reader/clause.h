/* A stretch of text that can hold one move: a line, or one item of a list written on one line. */
#ifndef READER_CLAUSE_H
#define READER_CLAUSE_H

#include "notation/words.h"
#include "reader/vocabulary.h"

enum { MOST_TOKENS = 48 };

/* What the words or the arrow before a token say that it is. */
enum cue { CUE_NONE, CUE_FROM, CUE_TO, CUE_VIA, CUE_DISK, CUE_STEP };

/* A word or a number. Punctuation only leaves its mark on these. */
struct token {
    uint64_t key; /* a number's value, or a word's key */
    enum meaning meaning;
    enum cue cue;
    bool is_number;
    bool ends_prompt; /* a colon or question mark follows */
    char text[PEG_NAME_SIZE];
};

struct clause {
    uint64_t line;
    bool has_arrow;
    int count;
    struct token tokens[MOST_TOKENS];
};

static inline bool token_is_letter(const struct token *token)
{
    return !token->is_number && token->key >= 'a' && token->key <= 'z';
}

static inline bool token_is_role(const struct token *token)
{
    return token->meaning >= MEANING_FIRST_PEG;
}

/* Whether it is a name that pegs often have. */
static inline bool token_is_peg_like(const struct token *token)
{
    return token->is_number ? token->key <= HANOI_MAX_PEGS
                            : token_is_letter(token) || token_is_role(token);
}

static inline bool token_equal(const struct token *a, const struct token *b)
{
    return a->key == b->key && a->is_number == b->is_number;
}

/* How many of its tokens have this meaning. */
int clause_count(const struct clause *clause, enum meaning meaning);

/* How many of its words speak of the whole puzzle. */
int clause_title_words(const struct clause *clause);

/* Whether it has a word such as "move" or "disk". */
bool clause_speaks_of_a_move(const struct clause *clause);

/* Whether both have words and numbers in the same places. */
bool clause_same_shape(const struct clause *a, const struct clause *b);

/* Its tokens, quoted for a message. */
struct phrase clause_quoted(const struct clause *clause);

#endif
