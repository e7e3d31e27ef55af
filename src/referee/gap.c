#include "referee/gap.h"

#include <string.h>

const struct gap no_gap = {.disks = NO_NUMBER, .count = NO_NUMBER, .from = NO_PEG};

static bool has_direction(const struct item *item)
{
    return item_has(item, MEANING_FROM | MEANING_TO);
}

/* What is left of a move such as "A -> C". With no wording, only its shape and pegs can tell. */
static bool is_terse_fragment(const struct item *item, const struct item *example, int pegs)
{
    const char *first = item->tokens[0].text;
    const bool is_pair = item->count == 1 && strlen(first) == 2 && strspn(first, "ABCDEFGH") == 2;
    bool has_arrow = false;
    for (int i = 0; i < item->count; i++)
        has_arrow |= item->tokens[i].kind == TOKEN_ARROW;
    return is_pair || (pegs > 0 && (items_are_alike(item, example) ||
                                    (has_arrow && item->count <= example->count)));
}

/* Whether it says "move disk 2", and goes on. */
static bool starts_a_move(const struct item *item)
{
    for (const struct token *token = item->tokens; token + 3 < item->tokens + item->count;
         token++) {
        if (token->meaning == MEANING_MOVE && token[1].meaning == MEANING_DISK &&
            token[2].kind == TOKEN_NUMBER)
            return true;
    }
    return false;
}

/* For an item that names no whole move. */
static enum aside classify_fragment(const struct item *item, int pegs, const struct reader *reader)
{
    const struct template *main = &reader->templates[0];
    const bool directs_a_peg = has_direction(item) && pegs > 0;
    const bool has_blank = item_has(item, MEANING_NO_VALUE) && item->count == main->example.count;
    const bool cut_off = template_is_cut_short(main, &reader->names, item);
    /* What was read may have been titles, and these the moves. */
    if ((main->example_count == 1 || item_has(&main->example, MEANING_DISKS)) &&
        starts_a_move(item))
        return ASIDE_BROKEN;
    if (main->literal_words > 0) {
        if (template_is_like(main, item) &&
            (items_are_alike(item, &main->example) || has_blank || directs_a_peg))
            return ASIDE_BROKEN;
        if (cut_off)
            return item->count > 1 ? ASIDE_BROKEN : ASIDE_STUB;
    } else if (item->tokens[0].mark != ':' &&
               (cut_off || has_blank || is_terse_fragment(item, &main->example, pegs))) {
        return has_direction(item) ? ASIDE_BROKEN : ASIDE_STUB;
    }
    return directs_a_peg && item_has(item, MEANING_DISK) ? ASIDE_MENTION : ASIDE_TEXT;
}

/* Not "error count: 0", "0 failed" or "error: null". */
static bool tells_of_error(const struct item *item)
{
    for (int i = 1; i < item->count; i++) {
        if (item->tokens[i].meaning == MEANING_ERROR && item->tokens[i - 1].number == 0)
            return false;
    }
    return item_has(item, MEANING_ERROR) && item->tokens[item->count - 1].number != 0 &&
           !item_has(item, MEANING_NO_VALUE);
}

static int different_pegs(const struct item *item, const struct reader *reader)
{
    bool named[HANOI_MAX_PEGS] = {false};
    int pegs = 0;
    for (int i = 0; i < item->count; i++) {
        const int peg = peg_names_find(&reader->names, &item->tokens[i]);
        /* As in "moving 2 from". */
        const bool is_moved = item->tokens[i].hint == MEANING_NONE && i + 1 < item->count &&
                              item->tokens[i + 1].meaning == MEANING_FROM;
        if (peg != NO_PEG && item->tokens[i].hint < MEANING_DISK && !is_moved && !named[peg]) {
            named[peg] = true;
            pegs++;
        }
    }
    return pegs;
}

static enum aside classify(const struct leftover *leftover, int pegs, const struct reader *reader)
{
    const struct item *item = leftover->item;
    if (leftover->kind == LEFTOVER_UNREADABLE)
        return ASIDE_BROKEN;
    if (item_has(item, MEANING_CRASH))
        return ASIDE_CRASH;
    if (tells_of_error(item))
        return ASIDE_ERROR;
    if (leftover->kind == LEFTOVER_POSSIBLE_MOVE && pegs > 2 && pegs == item->count)
        return ASIDE_TEXT; /* the labels under a picture */
    if (leftover->kind == LEFTOVER_TRACE ||
        (pegs > 2 && (leftover->kind == LEFTOVER_POSSIBLE_MOVE || item_has(item, MEANING_CALL)) &&
         !item_has(item, MEANING_DISK)))
        return ASIDE_TRACE;
    if (leftover->kind == LEFTOVER_POSSIBLE_MOVE)
        return ASIDE_MENTION;
    const unsigned unusual = item->meanings & ~reader->templates[0].example.meanings;
    if (reader->template_count == 0 || unusual & (MEANING_PUZZLE | MEANING_CODE))
        return ASIDE_TEXT;
    return classify_fragment(item, pegs, reader);
}

/* The number in "Disks: 3" or "with 3 disks", or NO_NUMBER. */
static int64_t announced_disks(const struct item *item)
{
    for (int i = 0; i < item->count; i++) {
        const struct token *token = &item->tokens[i];
        if (token->meaning == MEANING_DISKS && i > 0 && token[-1].kind == TOKEN_NUMBER)
            return token[-1].number;
        if (token->meaning == MEANING_DISKS && i + 2 == item->count &&
            token[1].kind == TOKEN_NUMBER)
            return token[1].number;
    }
    return NO_NUMBER;
}

void gap_add(struct gap *gap, const struct leftover *leftover, const struct reader *reader)
{
    const struct item *item = leftover->item;
    const int pegs = different_pegs(item, reader);
    const enum aside aside = classify(leftover, pegs, reader);
    const bool names_pegs = aside == ASIDE_TRACE || aside == ASIDE_MENTION;
    const bool ends_in_number =
        item->count > 0 && item->tokens[item->count - 1].kind == TOKEN_NUMBER;
    if (aside > gap->aside || aside == ASIDE_CRASH) { /* a traceback's last line says the most */
        gap->aside = aside;
        gap->quote = item->quote;
        gap->from = leftover->from;
    }
    gap->named += names_pegs && leftover->kind != LEFTOVER_TEXT;
    gap->lists_pegs |= pegs > 2 && !has_direction(item);
    if (item->count > 0)
        gap->openers |= (uint64_t)1
                        << (item->tokens[0].kind == TOKEN_WORD ? item->tokens[0].key % 63 : 63);
    if (item->count == 1 && ends_in_number)
        gap->count = item->tokens[0].number;
    const int64_t disks = announced_disks(item);
    if (gap->disks == NO_NUMBER)
        gap->disks = disks;
    gap->counts |= !names_pegs && (ends_in_number || disks != NO_NUMBER);
}
