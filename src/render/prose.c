/* Wraps and draws text in any script, with its wide characters and combining accents. */
#include "render/canvas.h"

#include "text/escape.h"
#include "text/phrase.h"

#include <wchar.h>

/* Chinese and Japanese have no spaces, so they may break anywhere but before closing marks. */
static bool may_break_between(uint32_t before, uint32_t after)
{
    static const wchar_t closing[] = L"、。，．：；！？）」』】ー";
    if (character_width(after) == 0 || after == ' ' || wcschr(closing, (wchar_t)after))
        return false;
    return before == ' ' || character_width(before) == 2 || character_width(after) == 2;
}

/* However narrow, a row takes one character. */
const char *prose_end_of_row(const char *text, int width)
{
    const char *last_break = NULL;
    uint32_t before = 0;
    int x = 0;
    while (*text != '\0' && *text != '\n') {
        const char *start = text;
        const uint32_t character = utf8_decode(&text);
        if (x > 0 && may_break_between(before, character))
            last_break = start;
        if (x > 0 && x + character_width(character) > width && character != ' ')
            return last_break ? last_break : start;
        x += character_width(character);
        before = character;
    }
    return text;
}

/* Returns the row's width, without any spaces at its end. */
static int draw_row(struct area row, struct ink ink, const char *text, const char *end)
{
    int used = 0;
    for (int x = 0; text < end;) {
        const uint32_t character = utf8_decode(&text);
        x = area_put_character(row, x, 0, character, ink);
        used = character == ' ' ? used : x;
    }
    return used;
}

struct size prose_draw(struct area area, struct ink ink, const char *text)
{
    struct size size = {0};
    for (; *text != '\0'; size.height++) {
        const char *end = prose_end_of_row(text, area.width);
        const struct area row = area_part(area, 0, size.height, area.width, 1);
        size.width = max(size.width, draw_row(row, ink, text, end));
        text = *end == '\n' ? end + 1 : end;
    }
    return size;
}

/* Returns the row that starts at *text, without the spaces at its end, and moves on past it. */
static struct phrase take_row(const char **text, int width)
{
    const char *start = *text;
    const char *end = prose_end_of_row(start, width);
    *text = end + (*end == '\n');
    while (end > start && end[-1] == ' ')
        end--;
    return phrase_of("%.*s", (int)(end - start), start);
}

int area_wrap(struct area area, struct ink ink, const char *text)
{
    int y = 0;
    do {
        area_print(area, 0, y++, ink, "%s", take_row(&text, area.width).text);
    } while (*text != '\0');
    return y;
}

void print_wrapped(const char *text, int width, int indent)
{
    do {
        print_harmless(take_row(&text, width).text, stdout);
        printf("\n%*s", *text != '\0' ? indent : 0, "");
    } while (*text != '\0');
}
