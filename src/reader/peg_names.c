#include "reader/peg_names.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

int peg_names_add(struct peg_names *names, const struct token *token)
{
    const int known = peg_names_find(names, token);
    if (known != NO_PEG || names->count == HANOI_MAX_PEGS)
        return known;
    names->tokens[names->count] = *token;
    return names->count++;
}

/* Fills in the whole series, so that a peg that turns up late is known too. */
static void use_series(struct peg_names *names, char first)
{
    const bool numbers = isdigit((unsigned char)first);
    names->count = HANOI_MAX_PEGS;
    for (int peg = 0; peg < HANOI_MAX_PEGS; peg++) {
        const int character = first + peg;
        names->tokens[peg] =
            (struct token){.is_number = numbers,
                           .key = (uint64_t)(numbers ? character - '0' : tolower(character)),
                           .text = {(char)character}};
    }
}

/* Whether the first three names seen are letters from `first` to `last`. */
static bool opens_with_letters(const struct peg_names *names, uint64_t first, uint64_t last)
{
    for (int i = 0; i < min(names->count, 3); i++) {
        const struct token *name = &names->tokens[i];
        if (!token_is_letter(name) || name->key < first || name->key > last)
            return false;
    }
    return true;
}

/* Lower goes further left. Unknown names are judged by their initial: dest, droite, Ziel, target.
 */
static int rank_of(const struct token *name, bool seen_first)
{
    enum { LEFT, MIDDLE, RIGHT_OR_MIDDLE, RIGHT };
    const int initial = tolower((unsigned char)name->text[0]);
    if (name->meaning == MEANING_MIDDLE_PEG)
        return MIDDLE;
    if (name->meaning == MEANING_LAST_PEG)
        return RIGHT;
    if (name->meaning == MEANING_FIRST_PEG || seen_first)
        return LEFT;
    if (initial == 't')
        return RIGHT_OR_MIDDLE;
    return strchr("degrz", initial) ? RIGHT : MIDDLE;
}

static void sort_by(struct peg_names *names, int ranks[HANOI_MAX_PEGS])
{
    for (int i = 1; i < names->count; i++) {
        for (int j = i; j > 0 && ranks[j] < ranks[j - 1]; j--) {
            const struct token token = names->tokens[j];
            const int rank = ranks[j];
            names->tokens[j] = names->tokens[j - 1];
            ranks[j] = ranks[j - 1];
            names->tokens[j - 1] = token;
            ranks[j - 1] = rank;
        }
    }
}

void peg_names_arrange(struct peg_names *names)
{
    uint64_t lowest = UINT64_MAX;
    for (int i = 0; i < names->count; i++)
        lowest = names->tokens[i].key < lowest ? names->tokens[i].key : lowest;
    if (names->tokens[0].is_number) {
        use_series(names, lowest == 0 ? '0' : '1');
        return;
    }
    if (opens_with_letters(names, 'a', 'h')) {
        use_series(names, isupper((unsigned char)names->tokens[0].text[0]) ? 'A' : 'a');
        return;
    }

    const bool alphabetical = names->count == 3 && opens_with_letters(names, lowest, lowest + 2);
    while (names->count < HANOI_MIN_PEGS) /* the key is one that no word has */
        names->tokens[names->count++] = (struct token){.key = 1, .text = "a spare peg"};
    int ranks[HANOI_MAX_PEGS];
    for (int i = 0; i < names->count; i++)
        ranks[i] = alphabetical ? (int)names->tokens[i].key : rank_of(&names->tokens[i], i == 0);
    sort_by(names, ranks);
    names->unordered = ranks[names->count - 1] == ranks[names->count - 2];
}

struct naming peg_names_naming(const struct peg_names *names)
{
    struct naming naming = usual_naming;
    for (int peg = 0; peg < names->count; peg++)
        snprintf(naming.pegs[peg], PEG_NAME_SIZE, "%s", names->tokens[peg].text);
    return naming;
}
