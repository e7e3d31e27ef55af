#include "lesson/clean.h"

#include "notation/utf8.h"

#include <string.h>

enum {
    BYTE_ORDER_MARK = 0xFEFF,
    NO_BREAK_SPACE = 0xA0,
    WIDE_SPACE = 0x3000,
    OLD_END_OF_FILE = 0x1A
};

/* The character at `bytes`, and its length, which is 0 if the bytes are not UTF-8 text. */
static uint32_t peek(const char *bytes, size_t size, size_t *length)
{
    char copy[UTF8_MAX_BYTES + 1] = "";
    memcpy(copy, bytes, size < UTF8_MAX_BYTES ? size : UTF8_MAX_BYTES);
    const char *after = copy;
    const uint32_t character = utf8_decode(&after);
    const bool bad = character == 0 ||
                     (character == UTF8_INVALID && strncmp(copy, "\uFFFD", strlen("\uFFFD")) != 0);
    *length = bad ? 0 : (size_t)(after - copy);
    return character;
}

bool clean_text(char *text, const char *bytes, size_t size, struct phrase *error)
{
    char *end = text;
    int line = 1;
    for (size_t i = 0, length = 0; i < size; i += length) {
        const uint32_t character = peek(bytes + i, size - i, &length);
        const bool last = i + length == size;
        if (length == 0)
            return refuse(error, "line %d: this is not UTF-8 text; save the file as UTF-8", line);
        if (character == BYTE_ORDER_MARK || (character == OLD_END_OF_FILE && last) ||
            (character == '\r' && !last && bytes[i + 1] == '\n'))
            continue;
        if (character == '\r' || character == '\n') {
            *end++ = '\n';
            line++;
        } else if (character == NO_BREAK_SPACE || character == WIDE_SPACE) {
            end = stpcpy(end, character == WIDE_SPACE ? "  " : " ");
        } else {
            const bool keeps = character == '\t' || character_is_harmless(character);
            end += utf8_encode(keeps ? character : '?', end);
        }
    }
    if (end > text && end[-1] != '\n')
        *end++ = '\n';
    *end = '\0';
    return true;
}

static bool is_line_of(const char *line, const char *mark)
{
    return strncmp(line, mark, 3) == 0 && line[3 + strspn(line + 3, " \t")] == '\n';
}

/* "name: value" or "name = value". With none of those, the marks are only ruled lines. */
static bool is_entry(const char *line)
{
    const char *after_name = line + strcspn(line, ":= \n");
    return after_name > line && strchr(":=", after_name[strspn(after_name, " ")]);
}

void blank_front_matter(char *text)
{
    text += strspn(text, "\n");
    const char *mark = text[0] == '+' ? "+++" : "---";
    if (!is_line_of(text, mark))
        return;
    bool has_entry = false;
    for (char *line = strchr(text, '\n') + 1; *line != '\0'; line = strchr(line, '\n') + 1) {
        has_entry |= is_entry(line);
        if (!has_entry && line[0] == '#' && line[strcspn(line, "\n") + 1] == '\n')
            return; /* a heading, not a comment */
        if (!is_line_of(line, mark) && !is_line_of(line, "..."))
            continue;
        for (char *at = text; has_entry && at < line + strlen(mark); at++)
            *at = *at == '\n' ? '\n' : ' ';
        return;
    }
}
