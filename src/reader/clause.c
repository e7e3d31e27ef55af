#include "reader/clause.h"

int clause_count(const struct clause *clause, enum meaning meaning)
{
    int count = 0;
    for (int i = 0; i < clause->count; i++)
        count += clause->tokens[i].meaning == meaning;
    return count;
}

int clause_title_words(const struct clause *clause)
{
    return clause_count(clause, MEANING_TITLE) + clause_count(clause, MEANING_PROMPT) +
           clause_count(clause, MEANING_DISKS);
}

bool clause_speaks_of_a_move(const struct clause *clause)
{
    return clause_count(clause, MEANING_DISK) + clause_count(clause, MEANING_MOVE) > 0;
}

bool clause_same_shape(const struct clause *a, const struct clause *b)
{
    if (a->count != b->count)
        return false;
    for (int i = 0; i < a->count; i++) {
        if (a->tokens[i].is_number != b->tokens[i].is_number)
            return false;
    }
    return true;
}

struct phrase clause_quoted(const struct clause *clause)
{
    struct phrase text = {""};
    for (int i = 0; i < clause->count; i++)
        phrase_add(&text, "%s%s", i > 0 ? " " : "", clause->tokens[i].text);
    return phrase_quoted(text.text);
}
