#include "reader/columns.h"

#include "core/rules.h"

enum { TRIAL_MOVES = 12 };

/* Points for each kind of evidence. Only their sizes relative to each other matter. */
enum {
    POINTS_CUE = 5,          /* "from" or "to" is before the column; negative for "disk" */
    POINTS_FAMILIAR = 2,     /* it holds letters, small numbers or words such as "left" */
    POINTS_VARIES = 3,       /* it is not the same in every row */
    POINTS_SHARED_NAMES = 3, /* both columns draw on the same names */
    POINTS_THREE_NAMES = 3,  /* and on two or three in all */
    POINTS_ALL_ROWS = 8,     /* every row of the table fits */

    POINTS_LAST_PAIR = 7,    /* they are the last two numbers, as pegs usually are */
    POINTS_DISKS_AGREE = 10, /* another column names the disks that they would move */
    POINTS_TITLE = -12,      /* the rows speak of the whole puzzle */
};

static const struct token *cell(const struct table *table, int row, int column)
{
    return &table->rows[row]->tokens[column];
}

enum cue column_cue(const struct table *table, int column)
{
    const enum cue heading = table->headings[column];
    return heading != CUE_NONE ? heading : cell(table, table->count / 2, column)->cue;
}

int column_frequency(const struct table *table, int column, const struct token *token)
{
    int count = 0;
    for (int row = 0; row < table->count; row++)
        count += token_equal(cell(table, row, column), token);
    return count;
}

static bool comes_up_again(const struct table *table, const struct token *token, int one,
                           int another)
{
    return column_frequency(table, one, token) + column_frequency(table, another, token) > 1;
}

/* An unknown word can be a peg if it comes up again, if one that does leads to it, or if it is all
 * that there is. */
static bool can_be_peg(const struct table *table, int row, int column, int other_column)
{
    const struct token *token = cell(table, row, column);
    if (token_is_peg_like(token))
        return true;
    if (token->is_number || token->meaning != MEANING_NONE)
        return false;
    const struct token *partner = cell(table, row, other_column);
    return table->count <= 2 || comes_up_again(table, token, column, other_column) ||
           (token->cue == CUE_TO && comes_up_again(table, partner, column, other_column));
}

void keep_rows_with_pegs(const struct table *table, int from, int to, struct table *kept)
{
    kept->count = 0;
    for (int column = 0; column < MOST_TOKENS; column++)
        kept->headings[column] = table->headings[column];
    for (int row = 0; row < table->count; row++) {
        const bool moves =
            !token_equal(cell(table, row, from), cell(table, row, to)) ||
            (cell(table, row, from)->cue == CUE_FROM && cell(table, row, to)->cue == CUE_TO);
        if (moves && can_be_peg(table, row, from, to) && can_be_peg(table, row, to, from))
            kept->rows[kept->count++] = table->rows[row];
    }
}

struct trial {
    int legal;              /* how many rows in a row */
    int disks[TRIAL_MOVES]; /* what each of them moved */
};

/* Plays the first rows on a tall tower. */
static struct trial try_moves(const struct table *table, int from, int to)
{
    struct peg_names names = {0};
    struct position position = position_tower(HANOI_MAX_DISKS, HANOI_MAX_PEGS, 0);
    struct trial trial = {0};
    while (trial.legal < min(table->count, TRIAL_MOVES)) {
        hanoi_move move = {.from = peg_names_add(&names, cell(table, trial.legal, from))};
        move.to = peg_names_add(&names, cell(table, trial.legal, to));
        if (move.from == NO_PEG || move.to == NO_PEG)
            break;
        const struct fault fault = rules_judge(HANOI_CLASSIC, &position, move);
        if (fault.kind != FAULT_NONE)
            break;
        position_apply(&position, fault.move);
        trial.disks[trial.legal++] = fault.move.disk;
    }
    return trial;
}

static bool a_column_names_the_disks(const struct table *table, const struct trial *trial)
{
    for (int column = 0; column < table->rows[0]->count && trial->legal >= 3; column++) {
        const uint64_t smallest = cell(table, 0, column)->key;
        int row = 1;
        while (row < trial->legal &&
               cell(table, row, column)->key == smallest + (uint64_t)trial->disks[row] - 1)
            row++;
        if (row == trial->legal && cell(table, 0, column)->is_number)
            return true;
    }
    return false;
}

struct evidence {
    int cue_points;
    int familiar; /* columns, 0 to 2 */
    int varying;  /* columns, 0 to 2 */
    int names;
    bool shared_names;
    bool counts; /* a column of numbers never repeats, as step numbers do not */
};

static int cue_points(enum cue found, enum cue wanted)
{
    if (found == CUE_NONE)
        return 0;
    return found == wanted ? POINTS_CUE : -POINTS_CUE;
}

static struct evidence gather_evidence(const struct table *table, int from, int to)
{
    struct peg_names sources = {0};
    struct peg_names targets = {0};
    struct peg_names all = {0};
    for (int row = 0; row < table->count; row++) {
        peg_names_add(&sources, cell(table, row, from));
        peg_names_add(&targets, cell(table, row, to));
        peg_names_add(&all, cell(table, row, from));
        peg_names_add(&all, cell(table, row, to));
    }
    return (struct evidence){
        .cue_points = cue_points(column_cue(table, from), CUE_FROM) +
                      cue_points(column_cue(table, to), CUE_TO),
        .familiar = token_is_peg_like(&sources.tokens[0]) + token_is_peg_like(&targets.tokens[0]),
        .varying = (sources.count > 1) + (targets.count > 1),
        .names = all.count,
        .shared_names = all.count < sources.count + targets.count,
        .counts = all.tokens[0].is_number && table->count > 3 &&
                  max(sources.count, targets.count) == table->count,
    };
}

/* Nothing but pegs and numbers, as in "1 3" or "4,2,A,B". */
static bool is_bare(const struct clause *row, int from, int to)
{
    for (int column = 0; column < row->count; column++) {
        if (column != from && column != to && !row->tokens[column].is_number)
            return false;
    }
    return row->count <= 5;
}

static bool names_a_disk(const struct clause *row)
{
    for (int column = 0; column < row->count; column++) {
        if (row->tokens[column].cue == CUE_DISK)
            return true;
    }
    return false;
}

/* Two words or numbers turn up in any text, so something more has to speak for them. */
static bool is_convincing(const struct evidence *evidence, const struct clause *row, int from,
                          int to)
{
    const bool about_a_move = clause_speaks_of_a_move(row);
    if (evidence->counts && evidence->cue_points <= 0)
        return false;
    if (evidence->cue_points == 2 * POINTS_CUE || (evidence->shared_names && evidence->varying > 0))
        return true;
    if (evidence->familiar < 2)
        return evidence->cue_points > 0 && (about_a_move || (row->has_arrow && row->count == 2));
    if (evidence->cue_points > 0)
        return true;
    if (!row->tokens[from].is_number)
        return about_a_move || evidence->varying > 0 || is_bare(row, from, to);
    if (is_bare(row, from, to)) /* one row of four numbers may as well be two moves */
        return row->count <= 3 || evidence->varying > 0;
    return evidence->cue_points == 0 &&
           (names_a_disk(row) || (row->has_arrow && evidence->varying > 0));
}

/* "Moving 3 disks from A to C" and then a crash must not pass for a solution of one move. */
static bool is_stray_sentence(const struct table *table)
{
    enum { LONGEST_TERSE_MOVE = 7 };
    const struct clause *row = table->rows[0];
    return table->count <= 2 &&
           (clause_title_words(row) > 0 || (table->count == 1 && row->count > LONGEST_TERSE_MOVE &&
                                            !clause_speaks_of_a_move(row)));
}

static bool order_is_stated(const struct table *table, int from, int to)
{
    const enum cue cues[] = {column_cue(table, from), column_cue(table, to)};
    return cues[0] == CUE_FROM || cues[0] == CUE_TO || cues[1] == CUE_FROM || cues[1] == CUE_TO;
}

/*
 * Which way round to read two columns. Words in a language that the reader does not know may put
 * the destination first, so there the moves decide. Bare pairs the wrong way round are a bug.
 */
static struct candidate orient(const struct table *table, int left, int right, enum peg_order order)
{
    bool reversed = order == ORDER_TO_FROM;
    bool guess = false;
    if (order_is_stated(table, left, right)) {
        reversed = column_cue(table, right) == CUE_FROM ||
                   (column_cue(table, left) == CUE_TO && column_cue(table, right) != CUE_TO);
    } else if (order == ORDER_GUESS) {
        guess =
            try_moves(table, right, left).legal >= max(3, try_moves(table, left, right).legal + 2);
        reversed = guess && !is_bare(table->rows[0], left, right);
    }
    return (struct candidate){
        .from = reversed ? right : left, .to = reversed ? left : right, .order_is_guess = guess};
}

static bool are_last_numbers(const struct clause *row, int left, int right)
{
    int numbers = 0;
    for (int column = left; column < row->count; column++)
        numbers += row->tokens[column].is_number ||
                   (column > right && token_is_peg_like(&row->tokens[column]));
    return numbers == 2 && row->tokens[right].is_number;
}

static struct candidate weigh(const struct table *whole, int left, int right, enum peg_order order)
{
    struct table table;
    keep_rows_with_pegs(whole, left, right, &table);
    if (table.count == 0)
        return (struct candidate){0};
    struct candidate candidate = orient(&table, left, right, order);
    const struct evidence evidence = gather_evidence(&table, candidate.from, candidate.to);
    const struct clause *row = table.rows[table.count / 2];
    if (is_stray_sentence(&table) || !is_convincing(&evidence, row, left, right))
        return (struct candidate){0};

    const struct trial trial = try_moves(&table, candidate.from, candidate.to);
    candidate.score = max(
        1, evidence.cue_points + POINTS_FAMILIAR * evidence.familiar +
               POINTS_VARIES * evidence.varying + POINTS_SHARED_NAMES * evidence.shared_names +
               POINTS_THREE_NAMES * (evidence.names == 2 || evidence.names == 3) +
               POINTS_ALL_ROWS * table.count / whole->count +
               POINTS_LAST_PAIR * are_last_numbers(row, left, right) +
               POINTS_TITLE * (clause_title_words(row) > 0) + min(table.count, TRIAL_MOVES) / 2 +
               trial.legal + POINTS_DISKS_AGREE * a_column_names_the_disks(&table, &trial));
    return candidate;
}

/* A word that is in every row is wording, unless it may be a peg that a short list never leaves. */
static bool is_wording(const struct table *table, int column)
{
    const struct token *token = cell(table, table->count / 2, column);
    if (token->is_number || column_frequency(table, column, token) < table->count)
        return false;
    if (token_is_role(token)) /* in "source A", the peg is A */
        return column + 1 < table->rows[0]->count && token_is_peg_like(&token[1]) &&
               !token_is_role(&token[1]) && token[1].cue == CUE_NONE;
    return table->count > 2 && !token_is_letter(token) && column_cue(table, column) == CUE_NONE;
}

struct candidate best_peg_columns(const struct table *table, enum peg_order order)
{
    const struct clause *first = table->rows[0];
    bool wording[MOST_TOKENS];
    for (int column = 0; column < first->count; column++)
        wording[column] = is_wording(table, column);

    /* Of equals, the later pair wins: pegs tend to end a line. */
    struct candidate best = {0};
    for (int right = 1; right < first->count; right++) {
        for (int left = 0; left < right && !wording[right]; left++) {
            if (wording[left] || first->tokens[left].is_number != first->tokens[right].is_number)
                continue;
            const struct candidate candidate = weigh(table, left, right, order);
            const bool is_preposition = left > 0 && first->tokens[left].key == 'a' &&
                                        token_is_letter(&first->tokens[left - 1]);
            if (candidate.score > best.score || (candidate.score == best.score && !is_preposition))
                best = candidate;
        }
    }
    return best;
}
