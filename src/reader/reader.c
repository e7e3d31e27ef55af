#include "reader/reader.h"

#include "notation/game_header.h"

#include <string.h>

enum { CHUNK_SIZE = 4096 };

static const struct interlude no_interlude = {.disks = NO_NUMBER, .count = NO_NUMBER};

static void give_up(struct reader *reader, uint64_t line, struct phrase why)
{
    if (reader->failed)
        return;
    reader->failed = true;
    reader->failed_line = line;
    reader->failure = why;
}

static void report_move(struct reader *reader, const struct reading *reading, uint64_t line)
{
    struct written_move move = {.from = reading->from,
                                .to = reading->to,
                                .disk = reading->disk,
                                .line = line,
                                .before = reader->interlude};
    move.before.is_break = line - reader->last_move_line > reader->pattern.spacing;
    move.before.is_heading = move.before.is_heading && move.before.is_break;
    if (reading->counter != NO_NUMBER) {
        move.before.is_heading |= reading->counter <= 1 && reading->counter <= reader->last_counter;
        reader->last_counter = reading->counter;
    }
    reader->interlude = no_interlude;
    reader->last_move_line = line;
    reader->text_since_move = 0;
    reader->on_move(reader->context, &move);
}

static void note_text(struct interlude *interlude, const struct clause *clause,
                      enum clause_kind kind)
{
    const struct token *last = &clause->tokens[clause->count - 1];
    const int64_t disks = announced_disks(clause);
    if (kind == CLAUSE_MENTION && interlude->mentions++ == 0)
        interlude->mention_line = clause->line;
    if (kind == CLAUSE_STUB && interlude->stub_line == 0)
        interlude->stub_line = clause->line;
    if (clause->count == 1 && last->is_number)
        interlude->count = (int64_t)last->key;
    if (disks != NO_NUMBER && interlude->disks == NO_NUMBER)
        interlude->disks = disks;
    if (kind != CLAUSE_MENTION && (disks != NO_NUMBER || last->is_number))
        interlude->is_heading = true;
}

static void read_clause(struct reader *reader, const struct clause *clause)
{
    if (reader->failed)
        return;
    const struct reading reading = reader->last_reading = interpret(&reader->pattern, clause);
    reader->clauses_read++;
    if (reading.kind == CLAUSE_MOVE) {
        report_move(reader, &reading, clause->line);
    } else if (reading.kind == CLAUSE_BROKEN) {
        give_up(reader, clause->line,
                phrase_of("%s looks like a move but cannot be read as one; print each move whole, "
                          "on its own line",
                          clause_quoted(clause).text));
    } else {
        note_text(&reader->interlude, clause, reading.kind);
    }
}

static void learn(struct reader *reader, int fewest_rows)
{
    if (reader->has_pattern ||
        !pattern_learn(&reader->pattern, reader->sample, reader->sample_count, reader->order) ||
        reader->pattern.rows < fewest_rows)
        return;
    reader->has_pattern = true;
    for (int i = 0; i < reader->sample_count; i++)
        read_clause(reader, &reader->sample[i]);
}

static void take_clause(void *context, const struct clause *clause)
{
    struct reader *reader = context;
    if (clause->line == 1 && reader->has_header)
        return;
    if (reader->has_pattern) {
        read_clause(reader, clause);
        return;
    }
    reader->sample[reader->sample_count++] = *clause;
    if (reader->sample_count < SAMPLE_SIZE)
        return;
    learn(reader, 2);
    /* If this is all preamble, the moves may be just beginning: keep its end. */
    reader->sample_count = SAMPLE_SIZE / 2;
    memcpy(reader->sample, &reader->sample[SAMPLE_SIZE / 2], sizeof reader->sample / 2);
}

void reader_init(struct reader *reader)
{
    memset(reader, 0, sizeof *reader);
    reader->interlude = no_interlude;
    reader->last_counter = NO_NUMBER;
    scanner_init(&reader->scanner, take_clause, reader);
}

/* Keeps the first line's ASCII, in case it is a saved game's header. */
static void keep_first_line(struct reader *reader, const uint32_t characters[], size_t count)
{
    size_t length = strlen(reader->first_line.text);
    for (size_t i = 0; i < count && !reader->first_line_done; i++) {
        if (characters[i] >= ' ' && characters[i] <= '~')
            reader->first_line.text[length++] = (char)characters[i];
        reader->first_line_done = characters[i] == '\n' || characters[i] == '\r' ||
                                  length == sizeof reader->first_line.text - 1;
    }
    reader->has_header = is_game_header(reader->first_line.text);
}

static void read_chunk(struct reader *reader, const unsigned char *bytes, size_t size)
{
    uint32_t characters[CHUNK_SIZE + DECODER_BACKLOG];
    const size_t count = decoder_feed(&reader->decoder, bytes, size, characters);
    if (!reader->first_line_done)
        keep_first_line(reader, characters, count);
    reader->text_since_move += size / (size_t)max(1, reader->decoder.unit_size);
    scanner_feed(&reader->scanner, characters, count);

    const bool binary = scanner_saw_binary(&reader->scanner);
    if (!binary && reader->text_since_move <= MOST_TEXT_WITHOUT_A_MOVE)
        return;
    learn(reader, 2); /* an illegal move before this point is the better verdict */
    give_up(reader, reader->scanner.splitter.line,
            binary
                ? phrase_of("this is binary data, not text; check the program's output instead")
                : phrase_of("no move in %d million characters; is the program in an endless loop?",
                            MOST_TEXT_WITHOUT_A_MOVE >> 20));
}

/* Whether the next line will be read in the same way whatever came before it. */
static bool is_between_lines(const struct reader *reader)
{
    return reader->has_pattern && decoder_is_idle_utf8(&reader->decoder) &&
           scanner_is_between_lines(&reader->scanner);
}

static void read_line(struct reader *reader, const unsigned char *line, size_t length)
{
    const struct line_key key = line_key_of(line, length, reader->pattern.counter != NO_COLUMN);
    const struct reading *known = line_cache_find(&reader->cache, &key);
    if (known) {
        struct reading reading = *known;
        reading.counter = key.number;
        report_move(reader, &reading, reader->scanner.splitter.line++);
        return;
    }
    const uint64_t clauses_before = reader->clauses_read;
    const uint64_t line_before = reader->scanner.splitter.line;
    read_chunk(reader, line, length);
    if (reader->clauses_read == clauses_before + 1 && reader->last_reading.kind == CLAUSE_MOVE &&
        reader->scanner.splitter.line == line_before + 1 && is_between_lines(reader))
        line_cache_add(&reader->cache, &key, reader->last_reading);
}

void reader_feed(struct reader *reader, const unsigned char *bytes, size_t size)
{
    while (size > 0 && !reader->failed) {
        size_t length = size < CHUNK_SIZE ? size : CHUNK_SIZE;
        const unsigned char *newline = memchr(bytes, '\n', length);
        if (newline)
            length = (size_t)(newline - bytes) + 1;
        if (newline && length <= LONGEST_CACHED_LINE && is_between_lines(reader))
            read_line(reader, bytes, length);
        else
            read_chunk(reader, bytes, length);
        bytes += length;
        size -= length;
    }
}

void reader_hurry(struct reader *reader)
{
    learn(reader, 2);
}

void reader_finish(struct reader *reader)
{
    if (!reader->failed)
        read_chunk(reader, NULL, 0);
    if (!reader->failed)
        scanner_finish(&reader->scanner);
    if (!reader->failed)
        learn(reader, 1);
}
