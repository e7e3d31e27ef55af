#include "reader/pattern.h"

#include "reader/columns.h"

#include <string.h>

static enum cue heading_cue(enum meaning meaning)
{
    if (meaning == MEANING_FROM || meaning == MEANING_FIRST_PEG)
        return CUE_FROM;
    if (meaning == MEANING_TO || meaning == MEANING_LAST_PEG)
        return CUE_TO;
    if (meaning == MEANING_MOVE || meaning == MEANING_STEP)
        return CUE_STEP;
    return meaning == MEANING_DISK ? CUE_DISK : CUE_NONE;
}

/* A header has one word for each column, and names both pegs' columns. */
static bool read_header(const struct clause *clause, struct table *table)
{
    enum cue headings[MOST_TOKENS] = {CUE_NONE};
    int columns = 0;
    int peg_columns = 0;
    for (int i = 0; i < clause->count; i++) {
        const struct token *token = &clause->tokens[i];
        if (token->is_number || token_is_letter(token))
            return false;
        if (token->meaning == MEANING_PEG || token->meaning == MEANING_FILLER)
            continue;
        const enum cue cue = headings[columns++] = heading_cue(token->meaning);
        peg_columns += cue == CUE_FROM || cue == CUE_TO;
    }
    if (peg_columns != 2 || columns != table->rows[0]->count)
        return false;
    /* "right left" is a move, not a header, where moves are made of such words. */
    for (int i = 0; i < columns; i++) {
        if (token_is_role(&table->rows[table->count - 1]->tokens[i]) &&
            clause_count(clause, MEANING_FROM) == 0)
            return false;
    }
    memcpy(table->headings, headings, sizeof headings);
    return true;
}

/* Gathers the clauses shaped like sample[first]. False if an earlier one has that shape too. */
static bool gather_table(struct table *table, const struct clause sample[], int count, int first)
{
    *table = (struct table){.rows = {&sample[first]}, .count = 1};
    for (int i = 0; i < count; i++) {
        if (i == first || !clause_same_shape(&sample[i], &sample[first]))
            continue;
        if (i < first)
            return false;
        table->rows[table->count++] = &sample[i];
    }
    for (int i = first; i >= 0 && !read_header(&sample[i], table); i--)
        continue;
    return true;
}

/* Counters go up by one. Disks change often and stay small. A constant "1 disk" is neither. */
static void find_number_columns(struct pattern *pattern, const struct table *table)
{
    pattern->disk = pattern->counter = NO_COLUMN;
    bool disk_is_cued = false;
    for (int column = 0; column < pattern->model.count; column++) {
        if (!pattern->model.tokens[column].is_number || column == pattern->from ||
            column == pattern->to)
            continue;
        int rises = 0;
        int changes = 0;
        for (int row = 1; row < table->count; row++) {
            const uint64_t before = table->rows[row - 1]->tokens[column].key;
            const uint64_t now = table->rows[row]->tokens[column].key;
            rises += now == before + 1;
            changes += now != before && now <= HANOI_MAX_DISKS;
        }
        const enum cue cue = column_cue(table, column);
        if (cue == CUE_STEP || (cue != CUE_DISK && 2 * rises >= table->count)) {
            pattern->counter = column;
        } else if (!disk_is_cued && (cue == CUE_DISK || 3 * changes >= table->count)) {
            pattern->disk = column;
            disk_is_cued = cue == CUE_DISK;
        }
    }
}

static void find_fixed_words(struct pattern *pattern, const struct table *table)
{
    for (int column = 0; column < pattern->model.count; column++) {
        const struct token *token = &pattern->model.tokens[column];
        pattern->fixed[column] = !token->is_number && column != pattern->from &&
                                 column != pattern->to &&
                                 4 * column_frequency(table, column, token) >= 3 * table->count;
        pattern->fixed_count += pattern->fixed[column];
    }
}

/* Equal moves in a row are left out: they may be several one-disk runs. */
static uint64_t usual_spacing(const struct table *table, int from, int to)
{
    uint64_t spacing = UINT64_MAX;
    for (int row = 1; row < table->count; row++) {
        const struct clause *before = table->rows[row - 1];
        const struct clause *now = table->rows[row];
        const bool differs = !token_equal(&before->tokens[from], &now->tokens[from]) ||
                             !token_equal(&before->tokens[to], &now->tokens[to]);
        if (differs && now->line - before->line < spacing)
            spacing = now->line - before->line;
    }
    return spacing == UINT64_MAX ? 1 : spacing;
}

static void describe(struct pattern *pattern, const struct table *table, struct candidate pegs)
{
    *pattern = (struct pattern){.model = *table->rows[table->count / 2],
                                .from = pegs.from,
                                .to = pegs.to,
                                .rows = table->count,
                                .spacing = usual_spacing(table, pegs.from, pegs.to),
                                .order_is_guess = pegs.order_is_guess};
    find_number_columns(pattern, table);
    find_fixed_words(pattern, table);
}

/* Moves in another wording may be the only ones to mention a peg, so their cued names count too. */
static void find_names(struct pattern *pattern, const struct table *table,
                       const struct clause sample[], int count)
{
    for (int row = 0; row < table->count; row++) {
        peg_names_add(&pattern->names, &table->rows[row]->tokens[pattern->from]);
        peg_names_add(&pattern->names, &table->rows[row]->tokens[pattern->to]);
    }
    for (int i = 0; i < count; i++) {
        for (int j = 0; j < sample[i].count && pattern->names.count < HANOI_MIN_PEGS; j++) {
            const struct token *token = &sample[i].tokens[j];
            if ((token->cue == CUE_FROM || token->cue == CUE_TO) && token_is_peg_like(token) &&
                token->is_number == pattern->names.tokens[0].is_number)
                peg_names_add(&pattern->names, token);
        }
    }
    peg_names_arrange(&pattern->names);
}

bool pattern_learn(struct pattern *pattern, const struct clause sample[], int count,
                   enum peg_order order)
{
    struct candidate best = {0};
    struct table moves = {0};
    for (int first = 0; first < count; first++) {
        struct table table;
        /* A full clause was cut at no boundary, so its columns mean nothing. */
        if (sample[first].count == MOST_TOKENS || !gather_table(&table, sample, count, first))
            continue;
        const struct candidate candidate = best_peg_columns(&table, order);
        if (candidate.score > best.score) {
            best = candidate;
            keep_rows_with_pegs(&table, best.from, best.to, &moves);
        }
    }
    if (best.score == 0)
        return false;
    describe(pattern, &moves, best);
    find_names(pattern, &moves, sample, count);
    return true;
}
