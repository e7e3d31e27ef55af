#include "reader/line_cache.h"

#include <string.h>

enum { MOST_DIGITS = 18 };

static bool is_digit(unsigned char byte)
{
    return byte >= '0' && byte <= '9';
}

struct line_key line_key_of(const unsigned char *line, size_t length, bool numbered)
{
    size_t start = 0;
    while (numbered && start < length && !is_digit(line[start]))
        start++;
    if (!numbered || start == length)
        return (struct line_key){line, 0, NO_NUMBER, line, length};

    size_t end = start;
    int64_t number = 0;
    for (; end < length && end - start < MOST_DIGITS && is_digit(line[end]); end++)
        number = number * 10 + (line[end] - '0');
    return (struct line_key){line, start, number, line + end, length - end};
}

static uint64_t mix(uint64_t hash, uint64_t word)
{
    hash = (hash ^ word) * 0x9E3779B97F4A7C15U;
    return hash ^ hash >> 32;
}

/* Hashes the tail from its end, where lines differ most, eight bytes at a time. */
static size_t slot_of(const struct line_key *key)
{
    uint64_t hash = 0;
    uint64_t word = 0;
    size_t left = key->tail_length;
    for (; left >= sizeof word; left -= sizeof word) {
        memcpy(&word, key->tail + left - sizeof word, sizeof word);
        hash = mix(hash, word);
    }
    for (word = 0; left > 0; left--)
        word = word << 8 | key->tail[left - 1];
    return (size_t)(mix(hash, word) >> 48) % CACHED_LINES;
}

const struct reading *line_cache_find(const struct line_cache *cache, const struct line_key *key)
{
    const struct cached_line *slot = &cache->slots[slot_of(key)];
    const bool same = slot->head_length == key->head_length &&
                      slot->tail_length == key->tail_length &&
                      (slot->reading.counter == NO_NUMBER) == (key->number == NO_NUMBER) &&
                      memcmp(slot->bytes, key->head, key->head_length) == 0 &&
                      memcmp(slot->bytes + key->head_length, key->tail, key->tail_length) == 0;
    return same ? &slot->reading : NULL;
}

void line_cache_add(struct line_cache *cache, const struct line_key *key, struct reading reading)
{
    /* The number left out must be the move's own, and no colour code's. */
    if (key->number != reading.counter || memchr(key->head, '\033', key->head_length))
        return;
    struct cached_line *slot = &cache->slots[slot_of(key)];
    *slot = (struct cached_line){
        .head_length = key->head_length, .tail_length = key->tail_length, .reading = reading};
    memcpy(slot->bytes, key->head, key->head_length);
    memcpy(slot->bytes + key->head_length, key->tail, key->tail_length);
}
