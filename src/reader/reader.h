/* Reads the moves out of whatever a program printed, in memory that does not grow with it. */
#ifndef READER_READER_H
#define READER_READER_H

#include "reader/decoder.h"
#include "reader/line_cache.h"
#include "reader/scanner.h"

enum { MOST_TEXT_WITHOUT_A_MOVE = 4 << 20 }; /* characters */

/* What came between two moves, or after the last. A line number of 0 means that none did. */
struct interlude {
    bool is_break;   /* it is longer than the list's usual spacing */
    bool is_heading; /* it also counts something, as titles and totals do, or numbering restarts */
    int64_t disks;   /* as in "Disks: 3", or NO_NUMBER */
    int64_t count;   /* a number by itself, or NO_NUMBER */
    uint64_t stub_line;
    uint64_t mention_line; /* the first of them */
    uint64_t mentions;
};

struct written_move {
    int from;
    int to;
    int64_t disk; /* as written, or NO_NUMBER */
    uint64_t line;
    struct interlude before;
};

struct reader {
    /* Set these three after reader_init(). */
    void (*on_move)(void *context, const struct written_move *move);
    void *context;
    enum peg_order order;

    /* Results. The pattern is known before the first move is reported. */
    struct phrase first_line;
    bool has_header; /* the first line is a saved game's */
    bool has_pattern;
    struct pattern pattern;
    struct interlude interlude; /* since the last move */
    bool failed;                /* it reads no further */
    uint64_t failed_line;
    struct phrase failure;

    struct decoder decoder;
    struct scanner scanner;
    bool first_line_done;
    struct clause sample[SAMPLE_SIZE];
    int sample_count;
    uint64_t last_move_line;
    int64_t last_counter;
    size_t text_since_move;
    struct line_cache cache;
    uint64_t clauses_read;
    struct reading last_reading;
};

void reader_init(struct reader *reader);
void reader_feed(struct reader *reader, const unsigned char *bytes, size_t size);

/* For input that is slow to come: learns the pattern now, if two moves have shown it. */
void reader_hurry(struct reader *reader);

void reader_finish(struct reader *reader);

#endif
