/* Reads and writes UTF-8 without the locale, since the program's own text is always UTF-8. */
#ifndef TEXT_UTF8_H
#define TEXT_UTF8_H

#include <stdbool.h>
#include <stdint.h>

enum { UTF8_MAX_BYTES = 4, UTF8_INVALID = 0xFFFD };

/* Returns the length in bytes of a character that starts with this byte, or 1 if none can. */
int utf8_length(unsigned char lead);

/* Whether the byte is a character's second or later one, so that text must not be cut before it. */
static inline bool utf8_continues(char byte)
{
    return (byte & 0xC0) == 0x80;
}

/* Returns the character at *text and moves past it. A bad byte gives UTF8_INVALID. */
uint32_t utf8_decode(const char **text);

/* Returns how many bytes it stored. */
int utf8_encode(uint32_t character, char bytes[UTF8_MAX_BYTES]);

/* Returns the number of characters, which may be fewer than the bytes. */
int utf8_count(const char *text);

/*
 * Returns false for control characters, and for those that break a line or reverse its direction.
 */
bool character_is_harmless(uint32_t character);

#endif
