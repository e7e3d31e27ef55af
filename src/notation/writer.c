/*
 * A small tower has only six ways to go, and each is always the same moves. So each is worked out
 * once, and a long list is mostly those six again and again.
 */
#include "notation/writer.h"

#include "core/count.h"
#include "core/cursor.h"
#include "core/textbook.h"
#include "notation/numbers.h"

#include <stdlib.h>
#include <string.h>

enum { BUFFER_SIZE = 1 << 18, MOST_TOWER_MOVES = 8192, PIECE_SIZE = 63 };

/* Copying all of a fixed size is quicker than copying just the right number of bytes. */
struct piece {
    char text[PIECE_SIZE];
    uint8_t length;
};

struct small_tower {
    const struct piece *lines[MOST_TOWER_MOVES];
    int line_count;
    char *text; /* all the lines in one, for a format with no move numbers */
    size_t size;
};

struct writer {
    const struct move_format *format;
    const struct sink *sink;
    size_t stored;
    bool failed;
    hanoi_count skip;
    hanoi_count left;
    hanoi_cursor cursor;
    struct piece number; /* how the next line starts, up to the end of its move number */
    struct piece lines[HANOI_MAX_DISKS + 1][HANOI_MAX_PEGS][HANOI_MAX_PEGS];
    struct small_tower small_towers[3][3];
    size_t used;
    char buffer[BUFFER_SIZE + 2 * PIECE_SIZE];
};

static void send(struct writer *writer, const char *bytes, size_t size)
{
    if (size > 0 && !writer->failed)
        writer->failed = !writer->sink->write(writer->sink, bytes, size);
}

static void flush(struct writer *writer)
{
    send(writer, writer->buffer, writer->used);
    writer->used = 0;
}

static struct piece piece_of(struct phrase phrase)
{
    struct piece piece = {.length = (uint8_t)strlen(phrase.text)};
    memcpy(piece.text, phrase.text, piece.length);
    return piece;
}

static const struct piece *line_of(struct writer *writer, hanoi_move move)
{
    struct piece *line = &writer->lines[move.disk][move.from][move.to];
    if (line->length == 0)
        *line = piece_of(writer->format->line(move));
    return line;
}

/* Adds one to the number at the end of the piece, when its last digit is 9: 199 becomes 200. */
static void carry(struct piece *number)
{
    int place = number->length - 1;
    while (place >= 0 && number->text[place] == '9')
        number->text[place--] = '0';
    if (place >= 0 && number->text[place] >= '0' && number->text[place] < '9') {
        number->text[place]++;
    } else {
        number->text[place + 1] = '1';
        number->text[number->length++] = '0';
    }
}

static void put_lines(struct writer *writer, const struct piece *const lines[], int count)
{
    struct piece *number = &writer->number;
    for (int i = 0; i < count; i++) {
        char *end = writer->buffer + writer->used;
        if (number->length > 0) {
            memcpy(end, number->text, PIECE_SIZE);
            end += number->length;
            char *last_digit = &number->text[number->length - 1];
            if (*last_digit == '9')
                carry(number);
            else
                ++*last_digit;
        }
        memcpy(end, lines[i]->text, PIECE_SIZE);
        writer->used = (size_t)(end - writer->buffer) + lines[i]->length;
        if (writer->used >= BUFFER_SIZE)
            flush(writer);
    }
    writer->left = count_subtract(writer->left, count_of((uint64_t)count));
}

static void put_move(struct writer *writer, hanoi_move move)
{
    const struct piece *line = line_of(writer, move);
    put_lines(writer, &line, 1);
}

struct collector {
    struct writer *writer;
    struct small_tower *tower;
};

static void collect_move(void *context, hanoi_move move)
{
    const struct collector *collector = context;
    const struct piece *line = line_of(collector->writer, move);
    collector->tower->lines[collector->tower->line_count++] = line;
    collector->tower->size += line->length;
}

static void collect_call(struct collector *collector, struct call call)
{
    const struct recursive_solver *solver = &collector->writer->cursor.tree.solver;
    if (call.kind == CALL_MOVE) {
        collect_move(collector, call_as_move(call));
    } else if (solver->puzzle.rules == HANOI_CLASSIC && !solver->program.bug) {
        textbook_hanoi(call.largest, call.from, call.to, other_peg(call.from, call.to),
                       (struct mover){collect_move, collector});
    } else {
        const struct body body = recursive_expand(solver, call);
        for (int i = 0; i < body.count; i++)
            collect_call(collector, body.at[i]);
    }
}

static void build_small_tower(struct writer *writer, struct small_tower *tower, struct call call)
{
    collect_call(&(struct collector){writer, tower}, call);
    if (writer->format->before_number || writer->stored + tower->size > SINK_STORE_SIZE)
        return;
    char *end = tower->text = writer->sink->store + writer->stored;
    writer->stored += tower->size;
    for (int i = 0; i < tower->line_count; i++) {
        memcpy(end, tower->lines[i]->text, tower->lines[i]->length);
        end += tower->lines[i]->length;
    }
}

static void put_small_tower(struct writer *writer, struct call call)
{
    struct small_tower *tower = &writer->small_towers[call.from][call.to];
    if (tower->line_count == 0)
        build_small_tower(writer, tower, call);
    if (!tower->text) {
        put_lines(writer, tower->lines, tower->line_count);
        return;
    }
    flush(writer);
    send(writer, tower->text, tower->size);
    writer->left = count_subtract(writer->left, count_of((uint64_t)tower->line_count));
}

static void put_call(struct writer *writer, struct call call)
{
    /* The tallest towers that count as small: 2^13 - 1 moves, or at most 3^8 - 1. */
    const int small_height = cursor_puzzle(&writer->cursor)->rules == HANOI_CLASSIC ? 13 : 8;
    const hanoi_count size = tree_size(&writer->cursor.tree, call);
    if (writer->failed || count_is_zero(writer->left))
        return;

    if (!count_less(writer->skip, size)) {
        writer->skip = count_subtract(writer->skip, size);
    } else if (call.kind == CALL_MOVE) {
        put_move(writer, call_as_move(call));
    } else if (call.kind == CALL_TOWER && call.largest == small_height &&
               count_is_zero(writer->skip) && !count_less(writer->left, size)) {
        put_small_tower(writer, call);
    } else {
        const struct body body = recursive_expand(&writer->cursor.tree.solver, call);
        for (int i = 0; i < body.count; i++)
            put_call(writer, body.at[i]);
    }
}

/* The iterative solver has no calls to reuse. */
static void put_each_move(struct writer *writer)
{
    hanoi_move move;
    hanoi_cursor_seek(&writer->cursor, writer->skip);
    while (!writer->failed && !count_is_zero(writer->left) &&
           hanoi_cursor_next(&writer->cursor, &move))
        put_move(writer, move);
}

static void put_heading(struct writer *writer)
{
    const struct move_format *format = writer->format;
    struct phrase heading = phrase_of("%s", format->header ? format->header : "");
    if (format->starts_with_count)
        phrase_add(&heading, "%s\n", count_digits(writer->left).text);
    send(writer, heading.text, strlen(heading.text));
}

bool write_moves(const struct excerpt *excerpt, const struct move_format *format,
                 const struct sink *sink)
{
    struct writer *writer = calloc(1, sizeof *writer);
    if (!writer)
        return false;
    writer->format = format;
    writer->sink = sink;
    writer->skip = excerpt->skip;
    writer->left = excerpt->count;
    cursor_init_with(&writer->cursor, &excerpt->puzzle, excerpt->solver, excerpt->program);
    if (format->before_number) {
        writer->number = piece_of(
            phrase_of("%s%s", format->before_number, count_digits(count_next(excerpt->skip)).text));
    }

    put_heading(writer);
    if (excerpt->solver == HANOI_RECURSIVE)
        put_call(writer, recursive_root(&writer->cursor.tree.solver));
    else
        put_each_move(writer);
    flush(writer);

    const bool written = !writer->failed;

    free(writer);
    return written;
}
