#include "reader/cuts.h"

#include <string.h>

static bool is_destination(const struct token *token)
{
    return token->cue == MEANING_TO && !token_is_wording(token);
}

/* Whether the first few tokens come round again a period later, with the same signs between. */
static bool repeats(const struct token tokens[], int count, int period, int few)
{
    for (int i = 0; i < few; i++) {
        if (i + period >= count || !tokens_are_alike(&tokens[i], &tokens[i + period]) ||
            (i > 0 && strcmp(tokens[i - 1].after, tokens[i - 1 + period].after) != 0))
            return false;
    }
    return true;
}

/* Moves share some wording or punctuation, and differ only in numbers and two names. */
static bool differs_in_names(const struct token tokens[], int period, int few)
{
    bool shares = strcmp(tokens[period - 1].after, " ") != 0;
    int names = 0;
    for (const struct token *token = tokens; token < tokens + few; token++) {
        const bool is_same = token->kind != TOKEN_NUMBER && token->key == token[period].key;
        const bool is_name =
            token_is_peg_like(token) || token->cue != MEANING_NONE ||
            token[1].kind == TOKEN_ARROW ||
            (token > tokens && !token_is_wording(token) && token[1].meaning != MEANING_PEG);
        shares |= is_same;
        if (token->kind == TOKEN_WORD && !is_same &&
            (!is_name || ++names > 2 || token_is_letter(token) != token_is_letter(&token[period])))
            return false;
    }
    return shares;
}

/* A program prints every move with the same statement, so a line of moves repeats itself. */
static int period_of(const struct token tokens[], int count)
{
    int destinations = 0;
    for (int period = 1; 2 * period <= count && destinations <= 1; period++) {
        /* "1 2, 1 3" may be one move, but "(1, 2), (1, 3)" is two. */
        const bool is_enough = period > 2 || (period == 2 && strpbrk(tokens[1].after, ")]};"));
        const int few = is_enough ? period : 4;
        const bool has_two_pegs = period > 2 || (period == 2 && tokens[0].kind == tokens[1].kind);
        if (repeats(tokens, count, period, few) && differs_in_names(tokens, period, few))
            return has_two_pegs ? period : 0;
        destinations += is_destination(&tokens[period]);
    }
    return 0;
}

/* "A C A B C B": more pegs in a row than any one move has, and nothing else. */
static bool is_flat(const struct token tokens[], int count)
{
    enum { FEWEST_LETTERS = 4, FEWEST_NUMBERS = 6, HIGHEST_NUMBER = 3 };
    const bool numbers = tokens[0].kind == TOKEN_NUMBER;
    for (const struct token *token = tokens; token < tokens + count; token++) {
        if (numbers ? token->kind != TOKEN_NUMBER || llabs(token->number) > HIGHEST_NUMBER
                    : token->kind != TOKEN_WORD || !token_is_peg_like(token) ||
                          (token->mark != 0 && !token_is_letter(token)))
            return false;
    }
    return count % 2 == 0 && count >= (numbers ? FEWEST_NUMBERS : FEWEST_LETTERS);
}

/*
 * What is typed at a prompt is not echoed into a pipe, so the first move lands on its line. Any
 * other preamble shows itself by the list that follows it.
 */
static int preamble_length(const struct token tokens[], int count)
{
    bool asks = false;
    bool has_number = false;
    for (int i = 0; i + 2 < count && !is_destination(&tokens[i]); i++) {
        has_number |= tokens[i].kind == TOKEN_NUMBER;
        asks |= !has_number && tokens[i].meaning & (MEANING_PROMPT | MEANING_DISKS);
        const bool is_sign =
            i > 0 && tokens[i].kind == TOKEN_ARROW && !token_is_peg_like(&tokens[i - 1]);
        const char *bracket = strchr(tokens[i].after, '[');
        const bool is_colon = tokens[i].mark == ':';
        if ((asks && (is_colon || is_sign)) || (bracket && strpbrk(bracket + 1, "([{")) ||
            ((is_colon || bracket) && period_of(&tokens[i + 1], count - i - 1) > 0))
            return i + 1 + (tokens[i + 1].kind == TOKEN_ARROW);
    }
    return 0;
}

/* A forgotten newline joins a move to one in other words, or to the news of a crash. */
static int joined_length(const struct token tokens[], int count)
{
    int source = 0;
    int destination = 0;
    for (int i = 1; i < count; i++) {
        if (source == 0 && tokens[i].cue == MEANING_FROM && !token_is_wording(&tokens[i]))
            source = i;
        if (i > 1 && tokens[i].meaning == MEANING_CRASH)
            return i;
        if (is_destination(&tokens[i]) && destination > 0 && i - destination >= 3)
            return (source == destination + 2 ? source : destination) + 1; /* "to C from A" */
        /* Not in "7 moves to get there". */
        if (i > 1 && is_destination(&tokens[i]) &&
            !(tokens[i - 2].meaning & (MEANING_MOVE | MEANING_WHOLE)))
            destination = i;
    }
    return count;
}

int first_item_length(const struct item *line, int *period)
{
    const struct token *tokens = line->tokens;
    int length = *period > 0 ? *period : period_of(tokens, line->count);
    if (length == 0 && is_flat(tokens, line->count))
        length = 2;
    *period = repeats(tokens, line->count, length, length) ? length : 0;
    length = length > 0 ? length : preamble_length(tokens, line->count);
    return length > 0 ? length : joined_length(tokens, line->count);
}
