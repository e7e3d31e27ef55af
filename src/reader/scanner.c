#include "reader/scanner.h"

#include "reader/boards.h"
#include "reader/cuts.h"

#include <string.h>

/* Delivers the first item in what has been collected, and keeps the rest. */
static void cut_first(struct scanner *scanner)
{
    struct item *item = &scanner->item;
    const int count = first_item_length(item, &scanner->period);
    const int kept = item->count - count;
    item->count = count;
    item->meanings = item_meanings(item);
    scanner->in_crash |= item_has(item, MEANING_CRASH);
    scanner->deliver(scanner->context, item);
    memmove(item->tokens, &item->tokens[count], (size_t)kept * sizeof item->tokens[0]);
    item->count = kept;
    item->tokens[0].cue = MEANING_NONE;
    item->quote = scanner->quote;
}

void scanner_cut(struct scanner *scanner)
{
    while (scanner->item.count > 0)
        cut_first(scanner);
}

static void take_tokens(struct scanner *scanner, const char *text)
{
    struct item *item = &scanner->item;
    for (const char *next = text; *next != '\0';) {
        if (item->count == 0)
            item->quote = scanner->quote;
        next = item_take(item, next, text, &scanner->vocabulary);
        while (item->count >= FULL_ITEM ||
               (scanner->period > 0 && item->count > 2 * scanner->period))
            cut_first(scanner);
    }
}

static bool opens_block(const char *text)
{
    size_t length = strlen(text);
    while (length > 0 && text[length - 1] == ' ')
        length--;
    return length > 0 && strchr("([{", text[length - 1]);
}

static bool is_field(const char *line)
{
    return strchr(line, ':') || !strpbrk(line, " >");
}

/* Pretty-printed JSON spreads one move over the lines between its brackets. */
static void end_line(struct scanner *scanner, const char *text)
{
    const bool goes_on = scanner->in_block && !strpbrk(text, "()[]{}") &&
                         is_field(scanner->quote.text) && scanner->item.count < FULL_ITEM / 3;
    if (!goes_on)
        scanner_cut(scanner);
    scanner->in_block = goes_on || opens_block(text);
    scanner->controls = 0;
}

/* Wide spaces, and rods or plates. A table has more rods than a board. */
static bool is_picture(const char *line, bool follows_one)
{
    if (line[strspn(line, " |=#*_-()[]0123456789")] != '\0' || !strstr(line, "  "))
        return false;
    int rods = 0;
    for (const char *at = strchr(line, '|'); at; at = strchr(at + 1, '|'))
        rods++;
    return rods <= 3 && (follows_one || strstr(line, "   |") || strstr(line, "=="));
}

bool scanner_read(struct scanner *scanner, const struct piece *piece)
{
    enum { MOST_CONTROLS = 4 };
    char text[LONGEST_PIECE + 1];
    const bool is_line = piece->starts_line && piece->ends_line;
    if (is_line && piece->length == 0 && scanner_is_fresh(scanner))
        return true;
    scanner->controls += copy_plain_text(text, piece->text, piece->length);
    if (scanner->controls > MOST_CONTROLS)
        return false;
    if (piece->starts_line) {
        scanner->quote = quote_of(text, piece->line);
        scanner->in_crash &= piece->text[0] == '\t' || strncmp(text, "  ", 2) == 0;
    }
    if (is_line && scanner->in_crash)
        return true; /* a frame of a stack trace, whose code can look like a move */
    simplify_signs(text);
    if (is_line && take_board(&scanner->board, text, &scanner->vocabulary)) {
        scanner->board.quote = scanner->quote;
        scanner->deliver(scanner->context, &scanner->board);
    }

    scanner->in_picture = is_picture(scanner->quote.text, scanner->in_picture);
    scanner->saw_picture |= scanner->in_picture;
    if (!scanner->in_picture)
        take_tokens(scanner, text);
    if (piece->ends_line)
        end_line(scanner, text);
    return true;
}
