#include "reader/inference.h"

#include "core/rules.h"

enum { MOST_ROWS = 32, CRITERIA = 8 };

struct column {
    const struct token *cells[MOST_ROWS];
    const struct token *model;
    enum meaning cue;
    bool varies;
    int trend;   /* how much more often it goes up than down */
    int rises;   /* how often it goes up by one from row to row */
    int changes; /* how often it changes to a number that a disk could have */
};

/* Items that are alike. */
struct table {
    int total;
    int rows; /* the first of them */
    int width;
    const struct item *model; /* the middle one, since titles come first or last */
    struct column columns[MOST_TOKENS];
};

/* Which column is in which slot, or NULL. There is no source in "disk 1 goes to C". */
struct reading {
    const struct column *in[SLOTS];
    int cues;      /* how many of the pegs' columns say that they are */
    int legal;     /* rows, from the first on */
    bool is_sound; /* every row goes from one of three pegs to another */
    bool names_recur;
    bool order_is_guess;
};

/* The first criterion that differs decides. All zeros is last. */
struct rank {
    int by[CRITERIA];
};

/* Returns whether it beats the best so far, which it then becomes. */
static bool improve(struct rank *best, struct rank rank)
{
    int i = 0;
    while (i < CRITERIA - 1 && rank.by[i] == best->by[i])
        i++;
    const bool wins = rank.by[i] > best->by[i];
    *best = wins ? rank : *best;
    return wins;
}

/* Pegs may be called "from" and "to", but not in "from A to C" beside "to C from A". */
bool items_are_alike(const struct item *a, const struct item *b)
{
    int other_cues = 0;
    for (int i = 0; a->count == b->count && i < a->count; i++) {
        if (!tokens_are_alike(&a->tokens[i], &b->tokens[i]))
            return false;
        other_cues += a->tokens[i].cue != b->tokens[i].cue && token_is_peg_like(&a->tokens[i]) &&
                      token_is_wording(&a->tokens[max(0, i - 1)]);
    }
    return a->count == b->count && other_cues < 2;
}

/* Takes the first item and those like it. A word that varies is a name, and no cue. */
static void tabulate(struct table *table, const struct item items[], int item_count)
{
    const struct item *rows[MOST_ROWS] = {items};
    table->total = 1;
    for (int i = 1; i < item_count; i++) {
        const bool is_alike = items_are_alike(items, &items[i]);
        if (is_alike && table->total < MOST_ROWS)
            rows[table->total] = &items[i];
        table->total += is_alike;
    }
    const int count = table->rows = min(table->total, MOST_ROWS);
    table->model = rows[count / 2];
    table->width = table->model->count;
    for (int i = 0; i < table->width; i++) {
        struct column *column = &table->columns[i];
        int others = 0;
        *column = (struct column){.model = &table->model->tokens[i]};
        for (int row = 0; row < count; row++) {
            const struct token *cell = column->cells[row] = &rows[row]->tokens[i];
            const int64_t before = column->cells[max(0, row - 1)]->number;
            others += !token_equal(cell, column->model);
            column->trend += (cell->number > before) - (cell->number < before);
            column->rises += cell->number == before + 1;
            column->changes += cell->number != before && cell->number <= HANOI_MAX_DISKS;
        }
        column->varies = 5 * others > count;
        const bool follows_name = i > 0 && column[-1].varies && column->model->cue != MEANING_DISK;
        column->cue = follows_name ? MEANING_NONE : column->model->cue;
        if (column->model->kind == TOKEN_ARROW && i > 0 && column[-1].cue == MEANING_NONE)
            column[-1].cue = column->model->meaning == MEANING_TO ? MEANING_FROM : MEANING_TO;
    }
}

/* A header, such as "disk,from,to", has one word for each column, and names both pegs' columns. */
static bool read_header(struct table *table, const struct item *item)
{
    enum meaning cues[MOST_TOKENS];
    int count = 0;
    int pegs = 0;
    for (const struct token *token = item->tokens; token < item->tokens + item->count; token++) {
        if (token->kind != TOKEN_WORD || (token > item->tokens && token[-1].mark == ':') ||
            (token->cue == MEANING_FROM && token->meaning == MEANING_NONE))
            return false; /* as in the titles "Target: right" and "from A to C" */
        cues[count] = token->meaning == MEANING_MOVE ? MEANING_STEP : cue_of(token->meaning);
        pegs += cues[count] == MEANING_FROM || cues[count] == MEANING_TO;
        count += token->meaning != MEANING_PEG && token->meaning != MEANING_FILLER;
    }
    /* "right left" is a move, not a header, where moves are made of such words. */
    const bool is_row = (items_are_alike(item, table->model) && !item_has(item, MEANING_FROM)) ||
                        item_has(table->model, MEANING_TO);
    if (pegs != 2 || count != table->width || is_row)
        return false;
    for (int i = 0; i < count; i++)
        table->columns[i].cue = cues[i];
    return true;
}

/* Disks are small and change often, unlike "1 disk". They go both ways, unlike "6 left". */
static bool looks_like_disks(const struct column *column, int rows)
{
    const bool is_steady = rows > 2 && abs(column->trend) == rows - 1;
    const bool ends_on_smallest = column->cells[rows - 1]->number == 1; /* a call may be missing */
    return 4 * column->changes >= rows && (!is_steady || ends_on_smallest);
}

/* The disk is the first number that says so, or else the one that changes most. */
static bool is_better_disk(const struct column *column, const struct column *best, int rows)
{
    if (best && best->cue == MEANING_DISK)
        return false;
    if (column->cue == MEANING_DISK)
        return true;
    return looks_like_disks(column, rows) && (!best || column->changes >= best->changes);
}

/* A counter goes up by one. */
static void find_numbers(const struct column *in[SLOTS], const struct table *table)
{
    for (const struct column *each = table->columns; each < table->columns + table->width; each++) {
        if (each->model->number == NO_NUMBER || each == in[SLOT_FROM] || each == in[SLOT_TO] ||
            each->cue == MEANING_VIA)
            continue;
        const bool counts = !in[SLOT_COUNTER] && 2 * each->rises >= table->rows;
        if (each->cue == MEANING_STEP || (counts && each->cue != MEANING_DISK))
            in[SLOT_COUNTER] = each;
        else if (is_better_disk(each, in[SLOT_DISK], table->rows))
            in[SLOT_DISK] = each;
    }
}

/* Plays the rows on a tall tower. The disks may be numbered from anything up. */
static struct reading read_as_pegs(const struct table *table, const struct column *from,
                                   const struct column *to)
{
    struct reading reading = {.in = {[SLOT_FROM] = from, [SLOT_TO] = to}};
    struct position position = position_tower(HANOI_MAX_DISKS, HANOI_MAX_PEGS, 0);
    struct peg_names names = {0};
    unsigned sources = 0;
    unsigned targets = 0;
    bool goes_nowhere = false;
    /* In "source: target", the one peg is no cue to the other. */
    reading.cues = (from && from->cue == MEANING_FROM && from != to + 1) +
                   (to->cue == MEANING_TO && (!from || to != from + 1));
    find_numbers(reading.in, table);
    const struct column *disk = reading.in[SLOT_DISK];
    for (int row = 0; row < table->rows && from; row++) {
        hanoi_move move = {.from = peg_names_add(&names, from->cells[row])};
        move.to = peg_names_add(&names, to->cells[row]);
        if (move.from == NO_PEG || move.to == NO_PEG)
            return reading;
        goes_nowhere |= move.from == move.to;
        sources |= 1U << move.from;
        targets |= 1U << move.to;
        const struct fault fault = rules_judge(HANOI_CLASSIC, &position, move);
        if (reading.legal == row && fault.kind == FAULT_NONE &&
            (!disk || disk->cells[row]->number == disk->cells[0]->number + fault.move.disk - 1)) {
            position_apply(&position, fault.move);
            reading.legal++;
        }
    }
    reading.is_sound = !goes_nowhere && names.count <= HANOI_MIN_PEGS;
    /* A bug can keep one peg the same in every move. */
    const bool ends_row = to == &table->columns[table->width - 1] && table->rows >= 3;
    reading.names_recur = (sources & targets && to->varies) || (names.count == 3 && ends_row);
    return reading;
}

/* Unless told, the source comes first: a list that is legal only backwards may have a bug. */
static struct reading orient(const struct table *table, const struct column *left,
                             const struct column *right, enum peg_order order)
{
    struct reading forward = read_as_pegs(table, left, right);
    const struct reading backward = read_as_pegs(table, right, left);
    if (forward.cues + backward.cues > 0)
        return backward.cues > forward.cues ? backward : forward;
    forward.order_is_guess = order == ORDER_GUESS && backward.legal >= max(3, forward.legal + 2);
    return order == ORDER_TO_FROM ? backward : forward;
}

/* Two words or numbers turn up in any text, so something more has to speak for them. */
static bool is_credible(const struct table *table, const struct reading *reading)
{
    const struct token *from = reading->in[SLOT_FROM]->model;
    const struct token *to = reading->in[SLOT_TO]->model;
    const bool peg_like = token_is_peg_like(from) && token_is_peg_like(to);
    if (from->kind != to->kind)
        return false;
    if (reading->cues == 2)
        return true;
    /* A column of numbers is never skipped over to make a list legal. */
    for (const struct token *each = (from < to ? from : to) + 1; each < from || each < to; each++) {
        if (to->kind == TOKEN_NUMBER && each->kind == TOKEN_NUMBER && each->cue != MEANING_DISK)
            return false;
    }
    const bool stands_out = to->kind == TOKEN_WORD || table->width <= 3 || reading->in[SLOT_DISK] ||
                            reading->in[SLOT_COUNTER] || item_has(table->model, MEANING_PEG);
    const bool is_said =
        peg_like || table->rows > 1 || item_has(table->model, MEANING_DISK | MEANING_MOVE);
    return token_is_letter(from) == token_is_letter(to) &&
           ((reading->cues > 0 && is_said) || reading->names_recur ||
            (peg_like && stands_out && !token_equal(from, to)));
}

static struct rank rank_reading(const struct table *table, const struct reading *reading)
{
    const struct column *from = reading->in[SLOT_FROM];
    const struct column *to = reading->in[SLOT_TO];
    const bool words = to->model->kind == TOKEN_WORD;
    const int varying = from->varies + to->varies;
    const int peg_like = token_is_peg_like(from->model) + token_is_peg_like(to->model);
    const bool is_wording =
        words && varying == 0 &&
        (token_equal(from->model, to->model) || (table->rows > 1 && peg_like < 2));
    const int left = (int)(from - table->columns);
    const int right = (int)(to - table->columns);
    return (struct rank){{
        1 + !is_wording, /* as in "from pole 1 to pole 2", in any language */
        words && varying == 2 && reading->is_sound,     /* only names make words vary */
        reading->cues,                                  /* what the text says */
        words ? 2 * varying : table->rows > 1,          /* numbers come after a word that varies */
        reading->is_sound,                              /* as even a faulty list is */
        reading->legal >= 3 ? reading->legal : 0,       /* fewer may be legal by chance */
        peg_like,                                       /* "left", not the "at" after it */
        words && reading->cues == 0 ? abs(right - left) /* "de A a C" */
                                    : (left < right) * (left + right),
    }};
}

static bool may_hold_pegs(const struct table *table, const struct column *column,
                          const struct peg_names *names)
{
    const struct token *token = column->model;
    const bool is_word = token->kind == TOKEN_WORD && (column->varies || !token_is_wording(token));
    const bool numbers_rows = table->rows > HANOI_MIN_PEGS && column->rises == table->rows - 1;
    return column->cue <= MEANING_TO && !numbers_rows &&
           (names ? peg_names_find(names, token) != NO_PEG : is_word || token_is_peg_like(token));
}

/* It has nothing in SLOT_TO if no columns can be the pegs. */
static struct reading best_reading(const struct table *table, const struct peg_names *names,
                                   enum peg_order order)
{
    struct reading best = {0};
    struct rank rank = {{0}};
    for (const struct column *right = table->columns; right < table->columns + table->width;
         right++) {
        if (!may_hold_pegs(table, right, names))
            continue;
        if (!best.in[SLOT_TO] && !names && right->cue == MEANING_TO &&
            !item_has(table->model, MEANING_FROM))
            best = read_as_pegs(table, NULL, right);
        for (const struct column *left = table->columns; left < right; left++) {
            if (!may_hold_pegs(table, left, names))
                continue;
            const struct reading reading = orient(table, left, right, order);
            if (is_credible(table, &reading) && improve(&rank, rank_reading(table, &reading)))
                best = reading;
        }
    }
    return best.in[SLOT_FROM] || best.in[SLOT_DISK] ? best : (struct reading){0};
}

static void make_template(struct template *template, const struct table *table,
                          const struct reading *reading)
{
    *template = (struct template){.model = *table->model,
                                  .examples = table->total,
                                  .order_is_guess = reading->order_is_guess};
    for (int i = 0; i < table->width; i++) {
        const struct column *column = &table->columns[i];
        enum slot slot = SLOT_COUNTER;
        while (slot != SLOT_NONE && reading->in[slot] != column)
            slot--;
        const bool is_free = column->model->kind == TOKEN_NUMBER || column->varies;
        template_set_slot(template, i, slot == SLOT_NONE && is_free ? SLOT_ONE : slot);
    }
}

bool propose_for_item(struct template *template, const struct item items[], int count,
                      const struct peg_names *names, enum peg_order order)
{
    struct table table;
    tabulate(&table, items, count);
    const struct reading reading = best_reading(&table, names, order);
    if (!reading.in[SLOT_TO] ||
        (reading.cues == 0 &&
         (reading.in[SLOT_TO]->model->kind == TOKEN_NUMBER || !reading.is_sound)))
        return false; /* with no cue, two numbers could be anything, as could "Source: Source" */
    make_template(template, &table, &reading);
    return true;
}

/*
 * No trace of calls plays without a flaw. Other tables go by what their text says, then by how far
 * they play. "Moving 3 disks from A to C" alone is no list.
 */
static struct rank rank_table(const struct table *table, const struct reading *reading)
{
    const int total = table->total;
    const struct item *model = table->model;
    const bool names_disk = item_has(model, MEANING_DISK) && (reading->in[SLOT_DISK] || total > 2);
    const bool is_call = item_has(model, MEANING_CALL) && item_has(model, MEANING_VIA);
    const bool whole =
        (item_has(model, MEANING_WHOLE | MEANING_CODE | MEANING_CRASH) || is_call) && !names_disk;
    const bool speaks = item_has(model, MEANING_DISK | MEANING_MOVE);
    int strays = 0; /* words that make one line more likely prose, as in "Version 1.2" */
    for (const struct column *each = table->columns; each < table->columns + table->width; each++) {
        const bool is_peg = each == reading->in[SLOT_FROM] || each == reading->in[SLOT_TO];
        strays +=
            each->model->kind == TOKEN_WORD && each->model->meaning == MEANING_NONE && !is_peg;
        strays *= each->model->mark != ':' || reading->cues == 0; /* that was a prompt */
    }
    const bool is_prose = (total <= 2 && item_has(model, MEANING_VIA)) ||
                          (total == 1 && strays > min(reading->cues, 1));
    if (!reading->in[SLOT_TO] || (total <= 2 && whole) || (is_prose && !speaks))
        return (struct rank){{0}};
    const bool plays = reading->legal >= min(total, 7);
    const bool is_flawless = total >= 3 && reading->legal == table->rows && reading->is_sound;
    return (struct rank){
        {1 + is_flawless, !whole, total > 1, reading->cues > 0, plays, speaks, total}};
}

bool propose_template(struct template *template, const struct item sample[], int count,
                      enum peg_order order)
{
    struct rank best = {{0}};
    for (int first = 0; first < count; first++) {
        int earliest = 0;
        while (earliest < first && !items_are_alike(&sample[earliest], &sample[first]))
            earliest++;
        /* A full item was cut at no boundary, so its columns mean nothing. */
        if (earliest < first || sample[first].count >= FULL_ITEM)
            continue;
        struct table table;
        tabulate(&table, &sample[first], count - first);
        for (int i = first; i >= 0 && !read_header(&table, &sample[i]); i--)
            continue;
        const struct reading reading = best_reading(&table, NULL, order);
        if (improve(&best, rank_table(&table, &reading)))
            make_template(template, &table, &reading);
    }
    return best.by[0] > 0;
}
