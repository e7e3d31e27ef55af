/*
 * Finds the moves in whatever a program printed. The text goes through these stages:
 *
 * 1. notation/lines.c turns bytes into lines.
 * 2. scanner.c turns lines into items: rows of tokens that could each be one move.
 * 3. inference.c studies the first items, the sample, and proposes a template for the moves.
 * 4. Each item is matched against the templates, and is reported as a move or as a leftover.
 *
 * The reader's memory does not grow with the input. What it reports depends on the bytes alone, not
 * on how they are divided between calls.
 */
#ifndef CHECK_READER_READER_H
#define CHECK_READER_READER_H

#include "extras/check/reader/boards.h"
#include "extras/check/reader/inference.h"
#include "extras/check/reader/line_cache.h"
#include "extras/check/reader/scanner.h"

enum { MOST_TEMPLATES = 8, MOST_TEXT_WITHOUT_A_MOVE = 4 << 20 };

/* How a program words its moves, and what it calls its pegs. */
struct wording {
    int template_count;
    struct template templates[MOST_TEMPLATES];
    struct peg_names names;
};

/* The user's --order and --pattern. With all zeros, the reader works everything out itself. */
struct reading_rules {
    enum peg_order order;
    int pattern_count;
    const char *patterns[MOST_TEMPLATES]; /* template_parse() must accept each */
    const struct wording *learnt;         /* from a longer output of the same program, or NULL */
    bool expects_one_move; /* With nothing to repeat, it cannot be cut from the text around it. */
    bool uncached;         /* turns the line cache off, so that tests can compare */
};

enum leftover_kind {
    LEFTOVER_TEXT,          /* it names no move: "Done" */
    LEFTOVER_TRACE,         /* it names two pegs, but in a call or a title: "hanoi(2, A, C)" */
    LEFTOVER_POSSIBLE_MOVE, /* it names two pegs in some other wording: "oops, B goes onto A" */
    LEFTOVER_UNREADABLE,    /* it has two moves, or is a board that no single move leads to */
};

/* An item that was not read as a move. */
struct leftover {
    const struct item *item;
    enum leftover_kind kind;
    int from; /* the source peg, if the item names a move and its direction, or else NO_PEG */
};

/*
 * Set the first four fields, and leave the rest zero. After reader_start(), its parts point back
 * to it, so it must not be copied or moved.
 */
struct reader {
    void (*on_move)(void *context, const struct written_move *move);
    void (*on_leftover)(void *context, const struct leftover *leftover);
    void *context;
    struct reading_rules rules;

    /* These are filled in before the first move is reported. More templates may be added later. */
    struct phrase header; /* a saved game's first line, or empty */
    struct peg_names names;
    struct template templates[MOST_TEMPLATES]; /* the first is the main wording */
    int template_count; /* if it is 0, any moves are worked out from printed boards */
    unsigned meanings;  /* every meaning that occurs in the sample */

    struct quote wordier; /* the latest move with more words than its wording: "Tower: A -> C" */

    const char *failure; /* why the reader gave up, or NULL */
    uint64_t failed_line;

    struct lines lines;
    struct scanner scanner;
    struct boards boards;
    struct item *sample; /* the first items, held back until the wording is known */
    int sample_count;
    bool has_learnt; /* the wording is known, so items are now reported as they come */
    struct written_move last_move;
    size_t text_since_move; /* in bytes */
    uint64_t items_read;
    struct cached_line *cache; /* NULL unless the list is longer than the sample */
};

/* reader_finish() must be called in the end. */
void reader_start(struct reader *reader);

/* Takes the next bytes of the input, and calls on_move and on_leftover as it reads them. */
void reader_feed(struct reader *reader, const char *bytes, size_t size);

/* Returns the line if it was read as a move in a wording that no other line has, or else NULL. */
const struct quote *reader_lone_wording(const struct reader *reader, uint64_t line);

/* What the reader has learnt, for reading another output of the same program. */
void reader_keep_wording(const struct reader *reader, struct wording *wording);

/* Reports whatever was held back, and frees what the reader allocated. */
void reader_finish(struct reader *reader);

#endif
