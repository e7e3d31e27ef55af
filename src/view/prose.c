/* Wraps and draws text in any script, with its wide characters and combining accents. */
#include "view/canvas.h"

#include "notation/utf8.h"

#include <string.h>
#include <wchar.h>

/* Returns -1 for a character that is unsafe to print, or that the locale does not know. */
static int width_of(uint32_t character)
{
    return character_is_harmless(character) ? wcwidth((wchar_t)character) : -1;
}

/* A character that cannot be shown is replaced by one that takes one column. */
static int columns_for(uint32_t character)
{
    return width_of(character) < 0 ? 1 : width_of(character);
}

/* Chinese and Japanese have no spaces, so they may break anywhere but before closing marks. */
static bool may_break_between(uint32_t before, uint32_t after)
{
    static const wchar_t closing[] = L"、。，．：；！？）」』】ー";
    if (columns_for(after) == 0 || after == ' ' || wcschr(closing, (wchar_t)after))
        return false;
    return before == ' ' || columns_for(before) == 2 || columns_for(after) == 2;
}

/* Returns the end of the row that starts at `text`. However narrow, a row takes one character. */
static const char *end_of_row(const char *text, int width)
{
    const char *last_break = NULL;
    uint32_t before = 0;
    int x = 0;
    while (*text != '\0' && *text != '\n') {
        const char *start = text;
        const uint32_t character = utf8_decode(&text);
        if (x > 0 && may_break_between(before, character))
            last_break = start;
        if (x > 0 && x + columns_for(character) > width && character != ' ')
            return last_break ? last_break : start;
        x += columns_for(character);
        before = character;
    }
    return text;
}

static void add_mark(struct cell *cell, uint32_t mark)
{
    int count = 0;
    while (count < MOST_MARKS && cell->marks[count] != 0)
        count++;
    if (count < MOST_MARKS && mark <= UINT16_MAX)
        cell->marks[count] = (uint16_t)mark;
}

/* Returns the row's width, without any spaces at its end. */
static int draw_row(struct area row, struct ink ink, const char *text, const char *end)
{
    struct cell *last = NULL;
    int used = 0;
    for (int x = 0; text < end;) {
        const uint32_t character = utf8_decode(&text);
        const int columns = columns_for(character);
        if (columns == 0 && last) {
            add_mark(last, character);
        } else if (columns > 0 && area_contains(row, x + columns - 1, 0)) {
            area_repeat(row, x, 0, columns, character, ink);
            last = canvas_cell(row.canvas, row.x + x, row.y);
            /* area_repeat() replaces what it does not know, but the locale can show this. */
            if (width_of(character) > 0)
                last->glyph = character;
            if (columns == 2)
                last[1].glyph = GLYPH_RIGHT_HALF;
        }
        x += columns;
        used = character == ' ' ? used : x;
    }
    return used;
}

struct size prose_draw(struct area area, struct ink ink, const char *text)
{
    struct size size = {0};
    for (; *text != '\0'; size.height++) {
        const char *end = end_of_row(text, area.width);
        const struct area row = area_part(area, 0, size.height, area.width, 1);
        size.width = max(size.width, draw_row(row, ink, text, end));
        text = *end == '\n' ? end + 1 : end;
    }
    return size;
}
