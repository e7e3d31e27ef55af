#include "reader/splitter.h"

#include <string.h>

/* Delivers the first `count` tokens and keeps the rest. */
static void cut_after(struct splitter *splitter, int count)
{
    struct clause *clause = &splitter->clause;
    const int kept = clause->count - count;
    clause->count = count;
    splitter->deliver(splitter->context, clause);
    if (kept > 0)
        memmove(clause->tokens, &clause->tokens[count], (size_t)kept * sizeof clause->tokens[0]);
    clause->count = kept;
    clause->line = splitter->line;
}

/* "A C A B C B": more pegs in a row than any one move has, and nothing else. */
static bool is_flat(const struct clause *clause)
{
    enum { FEWEST_LETTERS = 4, FEWEST_NUMBERS = 6, HIGHEST_NUMBER = 3 };
    if (clause->count < (clause->tokens[0].is_number ? FEWEST_NUMBERS : FEWEST_LETTERS) ||
        clause->count % 2 != 0)
        return false;
    for (int i = 0; i < clause->count; i++) {
        const struct token *token = &clause->tokens[i];
        if (token->is_number != clause->tokens[0].is_number || !token_is_peg_like(token) ||
            (token->is_number && token->key > HIGHEST_NUMBER))
            return false;
    }
    return true;
}

/* What is typed at a prompt is not echoed into a pipe, so the first move lands on its line. */
static void cut_after_prompt(struct splitter *splitter)
{
    const struct clause *clause = &splitter->clause;
    const bool asks = clause->tokens[0].meaning == MEANING_PROMPT;
    for (int i = 0; i + 2 < clause->count; i++) {
        const struct token *token = &clause->tokens[i];
        if (token->ends_prompt && (asks || token->meaning == MEANING_DISKS)) {
            cut_after(splitter, i + 1);
            return;
        }
        if (token->is_number && !asks)
            return;
    }
}

static void cut_all(struct splitter *splitter)
{
    splitter->flat = splitter->flat || is_flat(&splitter->clause);
    while (splitter->clause.count > 0)
        cut_after(splitter,
                  splitter->flat ? min(2, splitter->clause.count) : splitter->clause.count);
}

void splitter_cut(struct splitter *splitter)
{
    cut_all(splitter);
    splitter->clause.has_arrow = false;
    splitter->cue = CUE_NONE;
    splitter->flat = false;
}

/* A second destination means that a move ended at the first: "A->B, A->C". */
static void cut_at_earlier_destination(struct splitter *splitter)
{
    const struct token *tokens = splitter->clause.tokens;
    const int last = splitter->clause.count - 1;
    for (int i = last - 2; i >= 1; i--) {
        const bool has_source = i > 1 || tokens[0].is_number == tokens[i].is_number;
        if (tokens[i].cue == CUE_TO && tokens[i].is_number == tokens[last].is_number &&
            has_source && (token_is_peg_like(&tokens[i]) || !token_is_peg_like(&tokens[last]))) {
            cut_after(splitter, i + 1);
            return;
        }
    }
}

/* So does the opening word coming round again, in any language: "Mover el disco ... Mover". */
static void cut_at_repeated_opening(struct splitter *splitter)
{
    const struct clause *clause = &splitter->clause;
    const struct token *first = &clause->tokens[0];
    if (clause->count > 4 && !first->is_number && !token_is_letter(first) &&
        (first->meaning == MEANING_NONE || first->meaning == MEANING_MOVE) &&
        clause_count(clause, MEANING_DISK) > 0)
        cut_after(splitter, clause->count - 1);
}

static enum cue cue_after(enum meaning meaning, enum cue before)
{
    switch (meaning) {
    case MEANING_FROM:
        return CUE_FROM;
    case MEANING_TO:
        return CUE_TO;
    case MEANING_VIA:
        return CUE_VIA;
    case MEANING_DISK:
        return CUE_DISK;
    case MEANING_STEP:
        return CUE_STEP;
    case MEANING_PEG:
        return before < CUE_DISK ? before : CUE_NONE;
    case MEANING_FILLER:
        return before;
    default:
        return CUE_NONE;
    }
}

void splitter_add(struct splitter *splitter)
{
    struct clause *clause = &splitter->clause;
    struct token *token = &clause->tokens[clause->count++];
    if (clause->count == 1)
        clause->line = splitter->line;

    /* Any name can follow "from", but only a number counts after "disk" or "step". */
    const bool is_name = token->meaning == MEANING_NONE || token_is_role(token);
    const bool takes_cue = token->is_number || (is_name && splitter->cue < CUE_DISK);
    token->cue = takes_cue ? splitter->cue : CUE_NONE;
    splitter->cue = cue_after(token->meaning, splitter->cue);

    if (clause->count >= 3 && token[-2].ends_prompt)
        cut_after_prompt(splitter);
    token = &clause->tokens[clause->count - 1];
    if (token->cue == CUE_TO)
        cut_at_earlier_destination(splitter);
    else if (token->key == clause->tokens[0].key)
        cut_at_repeated_opening(splitter);
    if (clause->count == MOST_TOKENS)
        cut_all(splitter);
}
