/* The words that hint at what their neighbours are. A list needs none of them to be read. */
#ifndef READER_VOCABULARY_H
#define READER_VOCABULARY_H

#include <stdint.h>

/* Each is a bit, so an `unsigned` holds a set. Code relies on cues being first, and roles last. */
enum meaning {
    MEANING_NONE = 0,
    MEANING_FROM = 1 << 0,
    MEANING_TO = 1 << 1,
    MEANING_VIA = 1 << 2, /* what follows is no part of the move */
    MEANING_DISK = 1 << 3,
    MEANING_STEP = 1 << 4,
    MEANING_PEG = 1 << 5,
    MEANING_FILLER = 1 << 6, /* stands between a hint and what it hints at: "from the peg" */
    MEANING_MOVE = 1 << 7,
    MEANING_WHOLE = 1 << 8,  /* speaks of the puzzle or a call rather than of one move */
    MEANING_PROMPT = 1 << 9, /* the same, and asks for input */
    MEANING_DISKS = 1 << 10, /* the same, and may come with their number */
    MEANING_CALL = 1 << 11,  /* no word has it: an item is written like "hanoi(2, A, C)" or "n=2" */
    MEANING_BLANK = 1 << 12, /* stands where a value should have been, as "{n}" also does */
    MEANING_CODE = 1 << 13,  /* belongs in a program, not in its output */
    MEANING_ERROR = 1 << 14, /* may tell of a crash */
    MEANING_CRASH = 1 << 15,
    MEANING_FIRST_PEG = 1 << 16,
    MEANING_MIDDLE_PEG = 1 << 17,
    MEANING_LAST_PEG = 1 << 18,
};

enum { VOCABULARY_SLOTS = 1024 };

/* A hash table from a word's key to its meaning. */
struct vocabulary {
    uint64_t keys[VOCABULARY_SLOTS];
    enum meaning meanings[VOCABULARY_SLOTS];
};

/* A key starts at 0 and takes in each byte, so a lone letter is its own key, in lower case. */
static inline uint64_t key_with(uint64_t key, char byte)
{
    return key * 0x100000001B3U +
           (uint64_t)(byte >= 'A' && byte <= 'Z' ? byte + ('a' - 'A') : byte);
}

enum meaning vocabulary_find(const struct vocabulary *vocabulary, uint64_t key);
void vocabulary_init(struct vocabulary *vocabulary);

#endif
