#include "reader/boards.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

/* Returns the end of the numbers after an opening bracket or a label, or NULL if it is no list. */
static char *read_list(char *opening, disk_set *disks, int *count)
{
    char *at = opening + 1 + strspn(opening + 1, " ");
    *disks = 0;
    while (is_digit(*at)) {
        const unsigned long number = strtoul(at, &at, 10);
        *disks |= number < HANOI_MAX_DISKS ? (disk_set)1 << number : 0;
        *count += number != 0; /* zeros may be padding */
        at += strspn(at, ", ");
    }
    if (*opening == ':')
        return *at == '\0' || !strchr("([{-=>", *at) ? at : NULL;
    return *at != '\0' && strchr(")]}", *at) ? at + 1 : NULL;
}

/* How many words may be in the label that starts a line: "A", "T1", "Source rod" or "Peg 1". */
static int label_length(struct item *item, const char *text, const struct vocabulary *vocabulary)
{
    const char *start = text + strspn(text, " ");
    const char *arrow = strchr(text, '>');
    if (!strpbrk(text, "([{:") || (arrow && arrow[1 + strspn(arrow + 1, " ")] != '['))
        return 0;
    item_take(item, start, text, vocabulary);
    const struct token *word = item->tokens;
    const bool is_word = item->count == 1 && word->kind == TOKEN_WORD;
    item->count = 0;
    if (is_word && (word->meaning == MEANING_PEG || token_is_role(word)))
        return 2;
    /* "D1: 1 3" is a move. */
    return is_word && token_is_peg_like(word) && (strchr(text, '[') || !is_digit(start[1]));
}

static int words_in(const char *start, const char *end)
{
    int words = 0;
    for (const char *at = start; at < end; at++)
        words += isalnum((unsigned char)*at) && (at == start || !isalnum((unsigned char)at[-1]));
    return words;
}

/* Where the next peg's list may open: at a bracket, or at the colon of a label such as "A:". */
static char *next_opening(const char *text, char *from, bool after_any_label)
{
    char *at = strpbrk(from, "([{:");
    for (; at && *at == ':' && !after_any_label; at = strpbrk(at + 1, "([{:")) {
        if (at > text && strchr("ABCDabcd", at[-1]) &&
            (at == text + 1 || !isalpha((unsigned char)at[-2])))
            break;
    }
    return at;
}

/* Where the label starts that has this many words and ends at `end`. */
static char *label_start(const char *text, char *end, int words)
{
    char *start = end;
    while (start > text &&
           (words_in(start, end) < words || (words > 0 && isalnum((unsigned char)start[-1]))))
        start--;
    return start;
}

/* Whether what stands between two lists is "to", "from" or an arrow alone. */
static bool is_direction(struct item *item, const char *start, const char *end,
                         const struct vocabulary *vocabulary)
{
    for (const char *next = start; next < end && item->count == 0;)
        next = item_take(item, next, start, vocabulary);
    const bool has_word = item->count > 0;
    item->count = 0;
    return has_word ? item->tokens[0].meaning & (MEANING_FROM | MEANING_TO)
                    : memchr(start, '>', (size_t)(end - start)) != NULL;
}

bool take_board(struct item *item, char *text, const struct vocabulary *vocabulary)
{
    const int label_words = label_length(item, text, vocabulary);
    char *first = NULL;
    char *end = NULL;
    disk_set all = 0;
    int numbers = 0;
    int label = 0;
    item->listed = 0;
    for (char *at = next_opening(text, text, label_words > 0); at && item->listed < HANOI_MAX_PEGS;
         at = next_opening(text, at + 1, !first && label_words > 0)) {
        int count = 0;
        disk_set disks = 0;
        char *after = read_list(at, &disks, &count);
        if (!after)
            continue;
        /* Pegs are written alike, with only a label such as "Tower B" before each. */
        if (!first || *at != *first || words_in(end, at) > min(2, words_in(text, first))) {
            if (item->listed >= HANOI_MIN_PEGS)
                break;
            first = end = at;
            item->listed = numbers = 0;
            all = 0;
        }
        if (disks_count(disks) == 1 && is_direction(item, end, at, vocabulary))
            return false; /* "[2] from [1] to [3]" */
        label = words_in(end, at);
        end = after;
        numbers += count;
        all |= item->pegs[item->listed++] = disks;
    }
    /* Moves repeat their numbers, or else count them, as in "[1] A B [2] A C [3] B C". */
    if (!first || numbers != disks_count(all & ~(disk_set)1) ||
        (numbers == item->listed && label > 0 && words_in(end, end + strlen(end)) > 0))
        return false;
    const bool is_one_peg = item->listed == 1 && words_in(text, first) <= label_words &&
                            label_words > 0 && end[strspn(end, " ,;")] == '\0' &&
                            (*first != '(' || numbers != 1);
    if (!is_one_peg && (item->listed < HANOI_MIN_PEGS || all == 0))
        return false;
    first = is_one_peg ? text : label_start(text, first, label);
    memset(first, ' ', (size_t)(end - first));
    return true;
}

/* Whatever the numbers, the lowest is disk 1. A zero is a disk unless several pegs have one. */
static struct position position_of(const disk_set pegs[], int count)
{
    struct position position = {.pegs = count};
    int zeros = 0;
    for (int peg = 0; peg < count; peg++)
        zeros += (int)(pegs[peg] & 1);
    for (int number = zeros > 1; number < HANOI_MAX_DISKS; number++) {
        for (int peg = 0; peg < count; peg++) {
            if (pegs[peg] >> number & 1 && position.disks < HANOI_MAX_DISKS)
                position.on[peg] |= disk_bit(++position.disks);
        }
    }
    return position;
}

bool boards_follow(struct boards *boards, const struct item *item, hanoi_move *move)
{
    boards->listed = item->listed > 1 ? 0 : boards->listed;
    for (int i = 0; i < item->listed; i++)
        boards->pegs[boards->listed++] = item->pegs[i];
    if (boards->listed < HANOI_MIN_PEGS)
        return true;
    const struct position now = position_of(boards->pegs, boards->listed);
    struct position before = boards->position;
    boards->listed = 0;
    boards->position = now;
    if (now.disks == 0)
        return before.disks == 0;
    if (before.disks == 0) /* the tower itself may not have been printed */
        before = position_tower(now.disks, now.pegs, position_peg_of(&now, now.disks));

    disk_set moved = 0;
    for (int peg = 0; peg < HANOI_MAX_PEGS; peg++)
        moved |= before.on[peg] ^ now.on[peg];
    const int disk = disks_smallest(moved);
    *move = (hanoi_move){disk, position_peg_of(&before, disk), position_peg_of(&now, disk)};
    return before.disks == now.disks && disks_count(moved) <= 1;
}
