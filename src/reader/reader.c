#include "reader/reader.h"

#include "notation/game_header.h"

#include <stdlib.h>
#include <string.h>

static void report_move(struct reader *reader, struct written_move move)
{
    reader->last_move = move;
    reader->text_since_move = 0;
    reader->on_move(reader->context, &move);
}

static void report_leftover(struct reader *reader, const struct item *item, enum leftover_kind kind,
                            int from)
{
    reader->on_leftover(reader->context, &(struct leftover){item, kind, from});
}

static struct written_move move_of(const struct reader *reader, const struct item *item,
                                   const struct match *match)
{
    const struct token *const *in = match->in;
    return (struct written_move){
        .from = in[SLOT_FROM] ? peg_names_find(&reader->names, in[SLOT_FROM]) : NO_PEG,
        .to = peg_names_find(&reader->names, in[SLOT_TO]),
        .disk = in[SLOT_DISK] ? in[SLOT_DISK]->number : NO_NUMBER,
        .counter = in[SLOT_COUNTER] ? in[SLOT_COUNTER]->number : NO_NUMBER,
        .line = item->quote.line};
}

/* "Moved the tower from A to C" holds "from {from} to {to}", but is no move. */
static const struct template *first_match(const struct reader *reader,
                                          const struct peg_names *names, const struct item *item,
                                          struct match *match)
{
    for (int i = 0; i < reader->template_count; i++) {
        const struct template *each = &reader->templates[i];
        const bool may_match = !item_has(item, MEANING_WHOLE) ||
                               item_has(&each->model, MEANING_WHOLE | MEANING_DISK) ||
                               each->uses[SLOT_ANY] > 0;
        if (may_match && template_match(each, names, item, 0, match))
            return each;
    }
    return NULL;
}

/* Whether it plainly speaks of a call or of a whole tower, in a way that the moves do not. */
static bool is_trace(const struct item *item, const struct template *main)
{
    const unsigned unusual = item->meanings & ~main->model.meanings;
    const unsigned tells = MEANING_WHOLE | MEANING_DISKS | MEANING_CALL | MEANING_CODE;
    const bool names_disk = item_has(item, MEANING_DISK);
    if (unusual & tells || (unusual & MEANING_VIA && !names_disk))
        return true;
    /* The moves have such words too, so it takes another wording to set it apart. */
    return item_has(item, names_disk ? MEANING_CALL : tells) && !template_is_like(main, item);
}

/* As a base case often has. It is `in_company` between moves, or if another item is like it. */
static bool is_other_wording(const struct template *other, const struct template *main,
                             bool in_company)
{
    const struct item *item = &other->model;
    bool terse = true; /* it has no words but those that any move may have */
    for (int i = 0; i < item->count; i++)
        terse &= other->slots[i] != SLOT_NONE || token_is_wording(&item->tokens[i]);
    if (in_company)
        return terse || item_has(item, MEANING_DISK | MEANING_MOVE) ||
               (template_is_like(main, item) && !item_has(item, MEANING_TO));
    return other->words + main->words == 0 ||
           (item_has(item, MEANING_DISK) &&
            (terse || item_has(item, MEANING_MOVE) || template_is_like(main, item)));
}

static void read_unmatched(struct reader *reader, const struct item *item, int count, bool between)
{
    const struct template *main = &reader->templates[0];
    struct template other;
    struct match match;
    if (reader->template_count == 0 || template_is_cut_short(main, &reader->names, item) ||
        !propose_for_item(&other, item, count, &reader->names, reader->rules.order) ||
        !template_match(&other, &reader->names, item, 0, &match)) {
        report_leftover(reader, item, LEFT_TEXT, NO_PEG);
        return;
    }
    const struct written_move move = move_of(reader, item, &match);
    const enum leftover_kind kind = is_trace(item, main) ? LEFT_TRACE : LEFT_MENTION;
    if (kind == LEFT_TRACE || reader->rules.pattern_count > 0 ||
        !is_other_wording(&other, main, between || other.examples > 1)) {
        const bool is_directed = item_has(item, MEANING_FROM | MEANING_TO);
        report_leftover(reader, item, kind, is_directed ? move.from : NO_PEG);
        return;
    }
    if (reader->template_count < MOST_TEMPLATES)
        reader->templates[reader->template_count++] = other;
    report_move(reader, move);
}

static void read_board(struct reader *reader, const struct item *item)
{
    hanoi_move move = {.disk = NO_DISK};
    if (!boards_follow(&reader->boards, item, &move))
        report_leftover(reader, item, LEFT_MUDDLED, NO_PEG);
    else if (move.disk != NO_DISK)
        report_move(reader, (struct written_move){move.from, move.to, move.disk, NO_NUMBER,
                                                  item->quote.line});
}

/* `count` items are in hand, from this one on. `between` says that moves come before and after. */
static void read_item(struct reader *reader, const struct item *item, int count, bool between)
{
    struct match match;
    struct match second;
    if (item->listed > 0) {
        if (reader->template_count == 0)
            read_board(reader, item);
        return;
    }
    const struct template *found = first_match(reader, &reader->names, item, &match);
    if (!found)
        read_unmatched(reader, item, count, between);
    else if (template_match(found, &reader->names, item, match.end, &second))
        report_leftover(reader, item, LEFT_MUDDLED, NO_PEG);
    else
        report_move(reader, move_of(reader, item, &match));
}

/* Any two moves on three pegs share one, so a match that shares none is refused as a title. */
static bool add_names(struct peg_names *names, const struct match *match)
{
    const struct token *from = match->in[SLOT_FROM];
    const struct token *to = match->in[SLOT_TO];
    if (from && names->count > 0 &&
        max(peg_names_find(names, from), peg_names_find(names, to)) == NO_PEG)
        return false;
    peg_names_add(names, from ? from : to);
    peg_names_add(names, to);
    return true;
}

/* Returns how many items of the sample are moves. */
static int gather_names(struct reader *reader, const struct item **last)
{
    const struct item *end = reader->sample + reader->sample_count;
    struct peg_names *names = &reader->names;
    struct template other;
    struct match match;
    int moves = 0;
    *names = (struct peg_names){0};
    for (const struct item *item = reader->sample; item < end; item++) {
        if (!first_match(reader, NULL, item, &match))
            continue;
        if (moves == 1 && !add_names(names, &match))
            names->count = moves = 0; /* it is the first that was the title */
        moves += add_names(names, &match);
        *last = item;
    }
    /* In a short list, only another wording may name the third peg. */
    for (const struct item *item = reader->sample; item < end && names->count == 2; item++) {
        if (propose_for_item(&other, item, 1, NULL, reader->rules.order) &&
            template_match(&other, NULL, item, 0, &match))
            add_names(names, &match);
    }
    return moves;
}

/* Boards are a last resort. Source code can look like a few moves. */
static void learn(struct reader *reader, bool is_last_chance)
{
    const struct item *end = reader->sample + reader->sample_count;
    const bool infers = reader->rules.pattern_count == 0;
    int pegs_listed = 0;
    const struct item *last = reader->sample;
    for (const struct item *item = reader->sample; item < end; item++) {
        pegs_listed += item->listed;
        reader->meanings |= item->meanings;
    }
    if (infers)
        reader->template_count = propose_template(reader->templates, reader->sample,
                                                  reader->sample_count, reader->rules.order);
    const int moves = gather_names(reader, &last);
    const bool is_code = (reader->meanings & (MEANING_CODE | MEANING_CRASH)) == MEANING_CODE;
    if (infers && moves < (is_code ? 3 : pegs_listed >= 3 * HANOI_MIN_PEGS ? 2 : 1))
        reader->template_count = reader->names.count = 0;
    peg_names_arrange(&reader->names);
    reader->has_learnt =
        is_last_chance ||
        (reader->template_count > 0 ? moves >= 2 : pegs_listed >= 2 * HANOI_MIN_PEGS);
    for (const struct item *item = reader->sample; item < end && reader->has_learnt; item++)
        read_item(reader, item, (int)(end - item), reader->last_move.line > 0 && item < last);
}

static void take_item(void *context, const struct item *item)
{
    struct reader *reader = context;
    reader->items_read++;
    if (reader->has_learnt) {
        read_item(reader, item, 1, false);
        return;
    }
    memcpy(&reader->sample[reader->sample_count++], item,
           offsetof(struct item, tokens) + (size_t)item->count * sizeof item->tokens[0]);
    if (reader->sample_count < SAMPLE_SIZE)
        return;
    learn(reader, false);
    if (reader->has_learnt && reader->template_count > 0 && !reader->rules.uncached)
        reader->cache = calloc(CACHED_LINES, sizeof *reader->cache);
    /* If this is all preamble, the moves may be just beginning: keep its end. */
    reader->sample_count = SAMPLE_SIZE / 2;
    for (int i = 0; i < SAMPLE_SIZE / 2 && !reader->has_learnt; i++) {
        if (reader->sample[i].listed == 0)
            report_leftover(reader, &reader->sample[i], LEFT_TEXT, NO_PEG);
        reader->sample[i] = reader->sample[SAMPLE_SIZE / 2 + i];
    }
}

static void scan_piece(struct reader *reader, const struct piece *piece)
{
    reader->text_since_move += piece->length + 1;
    const bool is_text = scanner_read(&reader->scanner, piece);
    if (is_text && reader->text_since_move <= MOST_TEXT_WITHOUT_A_MOVE)
        return;
    if (!reader->has_learnt)
        learn(reader, false); /* an illegal move before this point is the better verdict */
    reader->failed_line = piece->line;
    reader->failure = is_text
                          ? "no move in 4 million characters; is the program in an endless loop?"
                          : "this is binary data, not text; check the program's output instead";
}

static void take_piece(void *context, const struct piece *piece)
{
    struct reader *reader = context;
    if (reader->failure)
        return;
    if (piece->line == 1 && piece->starts_line && is_game_header(piece->text)) {
        reader->header = phrase_of("%s", piece->text);
        return;
    }
    const bool is_line =
        piece->starts_line && piece->ends_line && scanner_is_fresh(&reader->scanner);
    struct written_move *known =
        reader->cache && is_line ? line_cache_find(reader->cache, piece) : NULL;
    if (known && known->line > 0) {
        known->line = piece->line;
        report_move(reader, *known);
        return;
    }
    const uint64_t items_before = reader->items_read;
    const struct written_move *move = &reader->last_move;
    scan_piece(reader, piece);
    if (known && reader->items_read == items_before + 1 && move->line == piece->line &&
        scanner_is_fresh(&reader->scanner) && move->disk < LARGE_NUMBER)
        *known = *move;
}

bool reader_start(struct reader *reader)
{
    struct phrase wanted;
    reader->lines = (struct lines){.take = take_piece, .context = reader};
    reader->scanner.deliver = take_item;
    reader->scanner.context = reader;
    vocabulary_init(&reader->scanner.vocabulary);
    for (int i = 0; i < reader->rules.pattern_count; i++)
        template_parse(&reader->templates[reader->template_count++], reader->rules.patterns[i],
                       &wanted);
    reader->sample = malloc(SAMPLE_SIZE * sizeof *reader->sample);
    return reader->sample != NULL;
}

void reader_feed(struct reader *reader, const char *bytes, size_t size)
{
    lines_feed(&reader->lines, bytes, size);
}

void reader_finish(struct reader *reader)
{
    lines_finish(&reader->lines);
    if (!reader->failure)
        scanner_cut(&reader->scanner);
    if (!reader->failure && !reader->has_learnt)
        learn(reader, true);
    free(reader->sample);
    free(reader->cache);
}
