#include "notation/escape.h"

#include "notation/utf8.h"

#include <string.h>

static void print_character(uint32_t character, FILE *stream)
{
    char bytes[UTF8_MAX_BYTES];
    const int length = utf8_encode(character_is_harmless(character) ? character : '?', bytes);
    fwrite(bytes, 1, (size_t)length, stream);
}

void print_harmless(const char *text, FILE *stream)
{
    while (*text != '\0')
        print_character(utf8_decode(&text), stream);
}

static bool starts_formula(const char *text)
{
    text += strspn(text, " ");
    return *text != '\0' && strchr("=+-@", *text) != NULL;
}

void print_csv_field(const char *text, FILE *stream)
{
    const bool quoted = strpbrk(text, ",;\"") != NULL;
    if (quoted)
        fputc('"', stream);
    /* Where spreadsheets split at semicolons, a cell can also start after one. */
    for (bool starts_cell = true; *text != '\0';) {
        if (starts_cell && starts_formula(text))
            fputc('\'', stream);
        if (*text == '"')
            fputc('"', stream);
        starts_cell = *text == ';';
        print_character(utf8_decode(&text), stream);
    }
    if (quoted)
        fputc('"', stream);
}

void print_json_string(const char *text, FILE *stream)
{
    fputc('"', stream);
    while (*text != '\0') {
        const uint32_t character = utf8_decode(&text);
        if (character == '"' || character == '\\')
            fputc('\\', stream);
        if (character_is_harmless(character))
            print_character(character, stream);
        else
            fprintf(stream, "\\u%04x", (unsigned)character);
    }
    fputc('"', stream);
}
