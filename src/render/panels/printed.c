#include "render/panels/printed.h"

#include "render/look.h"
#include "text/escape.h"
#include "text/utf8.h"

#include <string.h>

/* This many bytes fill a panel, even if most of them are colour codes. */
enum { MOST_BYTES = 8192, TAB_WIDTH = 8 };

/* Returns where the last few lines start. */
static size_t start_of_tail(const char *printed, size_t size, int lines)
{
    size_t start = size - 1;
    for (; start > 0 && size - start < MOST_BYTES; start--) {
        if (printed[start - 1] == '\n' && --lines <= 0)
            break;
    }
    while (start < size - 1 && size - start > MOST_BYTES - UTF8_MAX_BYTES &&
           utf8_continues(printed[start]))
        start++;
    return start;
}

/* Takes out the escape sequences, and the control characters but for tabs and line ends. */
static void clean(char *text, size_t size)
{
    char *cleaned = text;
    for (size_t start = 0, end = 0; end <= size; end++) {
        const char byte = text[end];
        if (end < size && byte != '\n' && byte != '\r' && byte != '\t')
            continue;
        copy_plain_text(cleaned, text + start, end - start);
        cleaned += strlen(cleaned);
        *cleaned++ = byte;
        start = end + 1;
    }
}

/* Draws from row y, which may be above the area. Returns the row after the text. */
static int draw_text(struct area area, int y, const char *text)
{
    bool has_ended = true;
    for (int x = 0; *text != '\0';) {
        const uint32_t character = utf8_decode(&text);
        has_ended = character == '\n';
        if (character == '\n' || character == '\r') {
            x = 0;
            y += has_ended;
        } else if (character == '\t') {
            x += TAB_WIDTH - x % TAB_WIDTH;
        } else {
            if (x + character_width(character) > area.width) {
                x = 0;
                y++;
            }
            x = area_put_character(area, x, y, character, ink_plain());
        }
    }
    return has_ended ? y : y + 1;
}

void printed_draw(struct area area, const char *printed, size_t size)
{
    if (size == 0) {
        area_print(area, 0, 0, ink_plain(), "Nothing printed yet.");
        return;
    }
    char text[MOST_BYTES + 1];
    const size_t start = start_of_tail(printed, size, area.height);
    memcpy(text, printed + start, size - start);
    text[size - start] = '\0';
    clean(text, size - start);
    const int rows = draw_text((struct area){.width = area.width}, 0, text);
    draw_text(area, min(0, area.height - rows), text);
}
