/* Converts between UTF-8 bytes and the numbers of Unicode characters. */
#include "text/utf8.h"

int utf8_length(unsigned char lead)
{
    if (lead < 0xC2 || lead > 0xF4)
        return 1;
    if (lead < 0xE0)
        return 2;
    return lead < 0xF0 ? 3 : 4;
}

uint32_t utf8_decode(const char **text)
{
    static const uint32_t smallest_of_length[] = {[2] = 0x80, [3] = 0x800, [4] = 0x10000};
    const unsigned char *bytes = (const unsigned char *)(*text)++;
    const int length = utf8_length(bytes[0]);
    if (length == 1)
        return bytes[0] < 0x80 ? bytes[0] : UTF8_INVALID;

    uint32_t character = bytes[0] & (0x7FU >> length);
    for (int i = 1; i < length; i++) {
        if (!utf8_continues((char)bytes[i]))
            return UTF8_INVALID;
        character = character << 6 | (bytes[i] & 0x3FU);
    }
    /* UTF-8 forbids UTF-16's surrogates, and any character written in more bytes than it needs. */
    const bool surrogate = character >= 0xD800 && character <= 0xDFFF;
    if (surrogate || character < smallest_of_length[length] || character > 0x10FFFF)
        return UTF8_INVALID;
    *text += length - 1;
    return character;
}

int utf8_encode(uint32_t character, char bytes[UTF8_MAX_BYTES])
{
    static const uint32_t lead_of_length[] = {[1] = 0, [2] = 0xC0, [3] = 0xE0, [4] = 0xF0};
    const int length = 1 + (character >= 0x80) + (character >= 0x800) + (character >= 0x10000);
    for (int i = length - 1; i > 0; i--) {
        bytes[i] = (char)(0x80 | (character & 0x3F));
        character >>= 6;
    }
    bytes[0] = (char)(lead_of_length[length] | character);
    return length;
}

int utf8_count(const char *text)
{
    int count = 0;
    for (; *text != '\0'; count++)
        utf8_decode(&text);
    return count;
}

bool character_is_harmless(uint32_t character)
{
    const bool control = character < ' ' || (character >= 0x7F && character < 0xA0);
    const bool layout = (character >= 0x2028 && character <= 0x202E) ||
                        (character >= 0x2066 && character <= 0x2069);
    return !control && !layout;
}
