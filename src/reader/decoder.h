/* Bytes to characters. It works out the encoding, and drops colour codes and other escapes. */
#ifndef READER_DECODER_H
#define READER_DECODER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { DECODER_BACKLOG = 4 }; /* bytes that it may hold over from one call to the next */

enum escape { ESCAPE_NONE, ESCAPE_STARTED, ESCAPE_CONTROL, ESCAPE_STRING };

/* All zeros is a fresh decoder. */
struct decoder {
    int unit_size; /* 1 for UTF-8, 2 for UTF-16, 4 for UTF-32; 0 until that is known */
    bool big_endian;
    unsigned char held[DECODER_BACKLOG + 1];
    int held_count;
    enum escape escape;
};

static inline bool decoder_is_idle_utf8(const struct decoder *decoder)
{
    return decoder->unit_size == 1 && decoder->held_count == 0 && decoder->escape == ESCAPE_NONE;
}

/* Stores up to size + DECODER_BACKLOG characters and returns how many. No bytes means the end. */
size_t decoder_feed(struct decoder *decoder, const unsigned char *bytes, size_t size,
                    uint32_t characters[]);

#endif
