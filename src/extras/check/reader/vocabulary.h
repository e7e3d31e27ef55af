/*
 * The words that the reader knows, such as "from" and "disk", and what each one means. They only
 * help: a list of moves in a language that is missing here can still be read.
 */
#ifndef CHECK_READER_VOCABULARY_H
#define CHECK_READER_VOCABULARY_H

#include <stdint.h>

/*
 * Each meaning is one bit, so an `unsigned` holds a set of them. The order matters, because code
 * compares them: FROM to STEP come first and say what the next token is, and the three that name a
 * peg come last.
 */
enum meaning {
    MEANING_NONE = 0,
    MEANING_FROM = 1 << 0,
    MEANING_TO = 1 << 1,
    MEANING_VIA = 1 << 2, /* what follows is no part of the move: "using B" */
    MEANING_DISK = 1 << 3,
    MEANING_STEP = 1 << 4,
    MEANING_PEG = 1 << 5,
    MEANING_FILLER = 1 << 6, /* a word to look past, such as the "the" of "from the peg A" */
    MEANING_MOVE = 1 << 7,
    MEANING_PUZZLE = 1 << 8,      /* about the whole puzzle or a call, not one move: "solved" */
    MEANING_PROMPT = 1 << 9,      /* asks for input: "enter" */
    MEANING_DISKS = 1 << 10,      /* the plural, as in the title "3 disks" */
    MEANING_CALL = 1 << 11,       /* not a word, but text shaped like "hanoi(2, A, C)" or "n=2" */
    MEANING_NO_VALUE = 1 << 12,   /* printed in place of a value: "null", "{n}" */
    MEANING_CODE = 1 << 13,       /* found in source code, not in output: "printf" */
    MEANING_ERROR = 1 << 14,      /* may report a crash: "failed" */
    MEANING_CRASH = 1 << 15,      /* does report one: "segfault" */
    MEANING_FIRST_PEG = 1 << 16,  /* "left", "source" */
    MEANING_MIDDLE_PEG = 1 << 17, /* "middle", "spare" */
    MEANING_LAST_PEG = 1 << 18,   /* "right", "target" */
};

enum { VOCABULARY_SLOTS = 1024 };

/* A hash table from a word's key to its meaning. */
struct vocabulary {
    uint64_t keys[VOCABULARY_SLOTS];
    enum meaning meanings[VOCABULARY_SLOTS];
};

/*
 * A word's key is a hash that ignores the case of A to Z. Start from 0, and call this for each
 * byte. The key of a single letter is then that letter in lower case.
 */
static inline uint64_t key_with(uint64_t key, char byte)
{
    return key * 0x100000001B3U +
           (uint64_t)(byte >= 'A' && byte <= 'Z' ? byte + ('a' - 'A') : byte);
}

void vocabulary_init(struct vocabulary *vocabulary);

/* Returns MEANING_NONE for an unknown word. */
enum meaning vocabulary_find(const struct vocabulary *vocabulary, uint64_t key);

#endif
