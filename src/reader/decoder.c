#include "reader/decoder.h"

#include "notation/utf8.h"

#include <string.h>

enum { ESCAPE = 0x1B, BELL = 0x07 };

/* By the byte-order mark, or else by the zero bytes that pad a first character from ASCII. */
static void detect_encoding(struct decoder *decoder)
{
    const unsigned char *first = decoder->held;
    const bool little = (first[0] == 0xFF && first[1] == 0xFE) || (first[0] != 0 && first[1] == 0);
    const bool big = (first[0] == 0xFE && first[1] == 0xFF) || (first[0] == 0 && first[1] != 0);
    const bool big_32 = memcmp(first, "\0\0\xFE\xFF", 4) == 0;
    decoder->big_endian = big || big_32;
    if (decoder->held_count < DECODER_BACKLOG)
        decoder->unit_size = 1;
    else if (big_32 || memcmp(first, "\xFF\xFE\0\0", 4) == 0)
        decoder->unit_size = 4;
    else
        decoder->unit_size = little || big ? 2 : 1;
}

/* The forms are those of ECMA-48. A line's end stops any, so a stray Esc cannot hide much. */
static bool swallowed_by_escape(struct decoder *decoder, uint32_t character)
{
    const enum escape escape = decoder->escape;
    if (character == ESCAPE) {
        decoder->escape = ESCAPE_STARTED;
        return true;
    }
    if (escape == ESCAPE_NONE || character == '\n' || character == '\r') {
        decoder->escape = ESCAPE_NONE;
        return false;
    }
    if (escape == ESCAPE_STARTED && (character == '[' || character == ']'))
        decoder->escape = character == '[' ? ESCAPE_CONTROL : ESCAPE_STRING;
    else if (escape == ESCAPE_STRING ? character == BELL
                                     : character >= (escape == ESCAPE_CONTROL ? '@' : '0'))
        decoder->escape = ESCAPE_NONE;
    return true;
}

static uint32_t *put(struct decoder *decoder, uint32_t character, uint32_t *end)
{
    if (!swallowed_by_escape(decoder, character))
        *end++ = character;
    return end;
}

static uint32_t *take_wide_byte(struct decoder *decoder, unsigned char byte, uint32_t *end)
{
    decoder->held[decoder->held_count++] = byte;
    if (decoder->held_count < decoder->unit_size)
        return end;
    uint32_t unit = 0;
    for (int i = 0; i < decoder->unit_size; i++)
        unit = unit << 8 | decoder->held[decoder->big_endian ? i : decoder->unit_size - 1 - i];
    decoder->held_count = 0;
    return put(decoder, unit, end); /* surrogates stay as they are: they spell only symbols */
}

static uint32_t *take_utf8_byte(struct decoder *decoder, unsigned char byte, uint32_t *end)
{
    if (decoder->held_count > 0 && (byte & 0xC0) != 0x80) {
        decoder->held_count = 0;
        end = put(decoder, UTF8_INVALID, end);
    }
    decoder->held[decoder->held_count++] = byte;
    if (decoder->held_count < utf8_length(decoder->held[0]))
        return end;
    decoder->held[decoder->held_count] = '\0';
    decoder->held_count = 0;
    const char *text = (const char *)decoder->held;
    return put(decoder, utf8_decode(&text), end);
}

static uint32_t *take_bytes(struct decoder *decoder, const unsigned char *bytes, size_t size,
                            uint32_t *end)
{
    for (size_t i = 0; i < size; i++) {
        if (decoder->unit_size > 1) {
            end = take_wide_byte(decoder, bytes[i], end);
            continue;
        }
        end = take_utf8_byte(decoder, bytes[i], end);
        /* Nearly everything is plain ASCII, which needs none of the above. */
        if (decoder_is_idle_utf8(decoder)) {
            while (i + 1 < size && bytes[i + 1] < 0x80 && bytes[i + 1] != ESCAPE)
                *end++ = bytes[++i];
        }
    }
    return end;
}

size_t decoder_feed(struct decoder *decoder, const unsigned char *bytes, size_t size,
                    uint32_t characters[])
{
    uint32_t *end = characters;
    size_t used = 0;
    if (decoder->unit_size == 0) {
        while (used < size && decoder->held_count < DECODER_BACKLOG)
            decoder->held[decoder->held_count++] = bytes[used++];
        if (size > 0 && decoder->held_count < DECODER_BACKLOG)
            return 0;
        detect_encoding(decoder);
        const struct decoder waiting = *decoder;
        decoder->held_count = 0;
        end = take_bytes(decoder, waiting.held, (size_t)waiting.held_count, end);
    }
    if (used < size)
        end = take_bytes(decoder, bytes + used, size - used, end);
    return (size_t)(end - characters);
}
