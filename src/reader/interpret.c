#include "reader/interpret.h"

#include <string.h>
#include <strings.h>

static int64_t number_in(const struct token *tokens, int column)
{
    return column == NO_COLUMN || !tokens[column].is_number ? NO_NUMBER
                                                            : (int64_t)tokens[column].key;
}

static bool fits_column(const struct pattern *pattern, const struct token *token, int column)
{
    const struct token *model = &pattern->model.tokens[column];
    return token->is_number == model->is_number &&
           (!pattern->fixed[column] || token->key == model->key);
}

/* Whether these tokens, as many as the model has, are a move in the usual wording. */
static bool read_by_pattern(const struct pattern *pattern, const struct token *tokens,
                            struct reading *reading)
{
    for (int column = 0; column < pattern->model.count; column++) {
        /* The move's own number does not matter, so a spreadsheet may have mangled it. */
        if (column != pattern->counter && !fits_column(pattern, &tokens[column], column))
            return false;
    }
    *reading = (struct reading){.kind = CLAUSE_MOVE,
                                .from = peg_names_find(&pattern->names, &tokens[pattern->from]),
                                .to = peg_names_find(&pattern->names, &tokens[pattern->to]),
                                .disk = number_in(tokens, pattern->disk),
                                .counter = number_in(tokens, pattern->counter)};
    const enum cue from_cue = tokens[pattern->from].cue;
    const bool turned_round =
        tokens[pattern->to].cue == CUE_FROM ||
        (from_cue == CUE_TO && pattern->model.tokens[pattern->from].cue != CUE_TO);
    return reading->from != NO_PEG && reading->to != NO_PEG && !turned_round;
}

/* Counts the moves in the usual wording. With enough wording, any text may stand around them. */
static int find_by_pattern(const struct pattern *pattern, const struct clause *clause,
                           struct reading *reading)
{
    const int last = clause->count - pattern->model.count;
    int found = 0;
    for (int start = 0; start <= last; start++) {
        const bool stands_alone =
            start == last && (start == 0 || clause->tokens[start - 1].ends_prompt);
        struct reading candidate;
        if ((stands_alone || pattern->fixed_count >= 2) &&
            read_by_pattern(pattern, &clause->tokens[start], &candidate) && found++ == 0)
            *reading = candidate;
    }
    return found;
}

/* What a clause in some other wording holds. */
struct contents {
    int pegs[MOST_TOKENS]; /* those with no cue, in order */
    int uncued;
    int from; /* the pegs with a cue, or NO_PEG */
    int to;
    int named; /* pegs in all */
    int64_t disk;
    int other_words;
    int shared_words; /* with the pattern's wording */
    bool has_cue;     /* even one that leads nowhere */
    bool has_via;
};

static bool is_wording(const struct pattern *pattern, const struct token *token)
{
    for (int column = 0; column < pattern->model.count; column++) {
        if (pattern->fixed[column] && token_equal(&pattern->model.tokens[column], token))
            return true;
    }
    return false;
}

/* The word "a" is no peg before a noun or between two pegs: "a disk", "de B a C". */
static bool is_word_a(const struct pattern *pattern, const struct clause *clause, int index)
{
    const struct token *token = &clause->tokens[index];
    if (!token_is_letter(token) || token->key != 'a' || token->cue != CUE_NONE ||
        index + 1 == clause->count)
        return false;
    if (token[1].meaning == MEANING_DISK || token[1].meaning == MEANING_FILLER)
        return true;
    return is_wording(pattern, token) && index > 0 && token_is_letter(&token[-1]);
}

static void note_peg(struct contents *contents, int peg, enum cue cue)
{
    contents->named++;
    if (cue == CUE_FROM && contents->from == NO_PEG)
        contents->from = peg;
    else if (cue == CUE_TO && contents->to == NO_PEG)
        contents->to = peg;
    else if (cue != CUE_VIA)
        contents->pegs[contents->uncued++] = peg;
}

static struct contents contents_of(const struct pattern *pattern, const struct clause *clause)
{
    struct contents contents = {
        .from = NO_PEG, .to = NO_PEG, .disk = NO_NUMBER, .has_cue = clause->has_arrow};
    for (int i = 0; i < clause->count; i++) {
        const struct token *token = &clause->tokens[i];
        const int peg = peg_names_find(&pattern->names, token);
        contents.has_cue |= token->meaning == MEANING_FROM || token->meaning == MEANING_TO;
        contents.has_via |= token->cue == CUE_VIA;
        if (token->cue == CUE_DISK && contents.disk == NO_NUMBER) {
            contents.disk = (int64_t)token->key;
        } else if (peg != NO_PEG && token->cue < CUE_DISK && !is_word_a(pattern, clause, i)) {
            note_peg(&contents, peg, token->cue);
        } else if (!token->is_number) {
            contents.other_words++;
            contents.shared_words += is_wording(pattern, token);
        }
    }
    return contents;
}

/* Fills in the pegs that have no cue. Returns false unless that gives exactly one move. */
static bool complete_move(const struct pattern *pattern, struct contents *contents)
{
    const bool numbered = pattern->names.tokens[0].is_number;
    const int missing = (contents->from == NO_PEG) + (contents->to == NO_PEG);
    if (missing == 2) {
        /* Two numbers could be anything. */
        const int first = pattern->from < pattern->to ? 0 : 1;
        if (numbered || contents->uncued != 2 || contents->pegs[0] == contents->pegs[1])
            return false;
        contents->from = contents->pegs[first];
        contents->to = contents->pegs[1 - first];
    } else if (missing == 1) {
        if (contents->uncued != 1)
            return false;
        *(contents->from == NO_PEG ? &contents->from : &contents->to) = contents->pegs[0];
    }
    return true;
}

/* Whether the clause is how a usual move starts. Its last word may be cut short too. */
static bool is_cut_off(const struct pattern *pattern, const struct clause *clause)
{
    if (clause->count >= pattern->model.count)
        return false;
    for (int column = 0; column < clause->count; column++) {
        const struct token *token = &clause->tokens[column];
        const bool is_peg = column == pattern->from || column == pattern->to;
        const bool is_stump =
            column > 0 && column == clause->count - 1 &&
            strncasecmp(token->text, pattern->model.tokens[column].text, strlen(token->text)) == 0;
        if (is_peg && !token->is_number && peg_names_find(&pattern->names, token) == NO_PEG)
            return false;
        if (!fits_column(pattern, token, column) && !is_stump)
            return false;
    }
    return !clause->tokens[clause->count - 1].ends_prompt;
}

/* In a list with no wording, only a clause's shape and its pegs can show that it is a move. */
static bool resembles_bare_move(const struct pattern *pattern, const struct clause *clause,
                                const struct contents *contents)
{
    const struct token *first = &clause->tokens[0];
    if (pattern->fixed_count > 0 || first->ends_prompt)
        return false;
    if (contents->named == 0) /* "AD", in a list of "AB" and "AC" */
        return clause->count == 1 && strlen(first->text) == 2 &&
               strspn(first->text, "ABCDEFGH") == 2;
    return clause_same_shape(clause, &pattern->model) ||
           (contents->other_words == 0 && (contents->has_cue || contents->named >= 2));
}

static enum clause_kind kind_of_non_move(const struct pattern *pattern, const struct clause *clause,
                                         const struct contents *contents, bool usual_wording)
{
    const bool cut_off = is_cut_off(pattern, clause);
    if (cut_off && pattern->fixed_count > 0 && clause->count > 1)
        return CLAUSE_BROKEN;
    if (usual_wording &&
        (clause_same_shape(clause, &pattern->model) || (contents->has_cue && contents->named > 0)))
        return CLAUSE_BROKEN;
    if (cut_off || resembles_bare_move(pattern, clause, contents))
        return contents->has_cue ? CLAUSE_BROKEN : CLAUSE_STUB;

    const bool numbered = pattern->names.tokens[0].is_number;
    const bool names_pegs = contents->named >= 2 && (!numbered || contents->has_cue);
    return names_pegs || (contents->disk != NO_NUMBER && contents->has_cue) ? CLAUSE_MENTION
                                                                            : CLAUSE_TEXT;
}

/* Many programs word the smallest disk's move differently, or add something to some lines. */
static struct reading interpret_other_wording(const struct pattern *pattern,
                                              const struct clause *clause)
{
    struct contents contents = contents_of(pattern, clause);
    const bool names_a_move = complete_move(pattern, &contents);
    if (clause_title_words(clause) > clause_title_words(&pattern->model))
        return (struct reading){.kind = names_a_move ? CLAUSE_MENTION : CLAUSE_TEXT};

    const bool usual_wording =
        pattern->fixed_count > 0 && 2 * contents.shared_words >= pattern->fixed_count;
    const bool about_a_move = clause_speaks_of_a_move(clause);
    const bool terse = contents.other_words == 0 && !clause->tokens[0].ends_prompt;
    const bool is_goal = contents.has_via && contents.disk == NO_NUMBER; /* "A to C via B" */
    if (names_a_move && !is_goal &&
        (about_a_move || terse || (usual_wording && !contents.has_cue))) {
        return (struct reading){.kind = CLAUSE_MOVE,
                                .from = contents.from,
                                .to = contents.to,
                                .disk = contents.disk,
                                .counter = NO_NUMBER};
    }
    if (names_a_move)
        return (struct reading){.kind = CLAUSE_MENTION};
    return (struct reading){.kind = kind_of_non_move(pattern, clause, &contents, usual_wording)};
}

struct reading interpret(const struct pattern *pattern, const struct clause *clause)
{
    struct reading reading;
    const int found = find_by_pattern(pattern, clause, &reading);
    if (found > 1)
        return (struct reading){.kind = CLAUSE_BROKEN};
    return found == 1 ? reading : interpret_other_wording(pattern, clause);
}

int64_t announced_disks(const struct clause *clause)
{
    for (int i = 0; i < clause->count; i++) {
        const struct token *token = &clause->tokens[i];
        if (token->meaning != MEANING_DISKS)
            continue;
        if (i > 0 && token[-1].is_number)
            return (int64_t)token[-1].key;
        if (i + 2 == clause->count && token[1].is_number)
            return (int64_t)token[1].key;
    }
    return NO_NUMBER;
}
