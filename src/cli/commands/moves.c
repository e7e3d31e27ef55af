#include "cli/print_moves.h"
#include "cli/puzzle_options.h"
#include "term/signals.h"

#include <ctype.h>
#include <errno.h>
#include <math.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

struct batch {
    const struct options *options;
    const struct move_format *format;
    int printed;
};

static enum status print_solution(struct batch *batch, const char *disks, struct phrase *error)
{
    struct excerpt excerpt;
    if (!excerpt_for(batch->options, disks, &excerpt, error))
        return STATUS_BAD_INPUT;
    if (batch->printed++ > 0)
        putchar('\n');
    return print_moves(&excerpt, batch->format, error);
}

/* Every count is checked before anything is printed. */
static enum status print_for_operands(struct batch *batch, struct phrase *error)
{
    const struct options *options = batch->options;
    struct excerpt excerpt;
    for (int i = 0; i < options->operand_count; i++) {
        if (!excerpt_for(options, options->operands[i], &excerpt, error))
            return STATUS_BAD_INPUT;
    }
    enum status status = STATUS_OK;
    if (options->disks || options->operand_count == 0)
        status = print_solution(batch, options->disks, error);
    for (int i = 0; i < options->operand_count && status == STATUS_OK; i++)
        status = print_solution(batch, options->operands[i], error);
    return status;
}

/* getchar() gives up on a non-blocking pipe that is empty for a moment. */
static int next_byte(void)
{
    int byte = getchar();
    while (byte == EOF && ferror(stdin) && errno == EAGAIN) {
        clearerr(stdin);
        signals_wait(STDIN_FILENO, -1, INFINITY);
        byte = getchar();
    }
    return byte;
}

/*
 * Reads up to the next space, comma or semicolon. Byte-order marks and the zero bytes of UTF-16
 * are dropped, which leaves its digits. Returns false at the end of the input.
 */
static bool read_word(char *word, size_t size)
{
    size_t length = 0;
    size_t dropped = 0;
    while (length + 1 < size) {
        const int byte = next_byte();
        const bool ends_word = byte == EOF || isspace(byte) || byte == ',' || byte == ';';
        if (byte == EOF || (ends_word && length > 0))
            break;
        const bool is_padding = strchr("\xEF\xBB\xBF\xFE\xFF", byte) != NULL && dropped++ < size;
        if (ends_word)
            dropped = 0;
        else if (!is_padding)
            word[length++] = (char)(byte != '\0' ? byte : '?');
    }
    word[length] = '\0';
    return length > 0;
}

static enum status print_for_input(struct batch *batch, struct phrase *error)
{
    const bool asking = isatty(STDIN_FILENO);
    for (;;) {
        char word[32];
        if (asking)
            fputs("How many disks? (Ctrl-D ends) ", stderr);
        if (!read_word(word, sizeof word))
            break;
        const enum status status = print_solution(batch, word, error);
        if (status == STATUS_BAD_INPUT && asking) {
            complain(error->text); /* a slip of the finger should not end the conversation */
            error->text[0] = '\0';
        } else if (status != STATUS_OK) {
            return status;
        }
    }
    if (asking)
        fputc('\n', stderr);
    if (!ferror(stdin))
        return STATUS_OK;
    refuse(error, "cannot read standard input; give the numbers of disks as arguments");
    return STATUS_BAD_INPUT;
}

static enum status run_moves(const struct options *options, struct phrase *error)
{
    struct keywords names = {0};
    for (int i = 0; i < MOVE_FORMATS; i++)
        keywords_add(&names, move_formats[i].name);
    const int format = format_from_options(options, names, error);
    if (format < 0)
        return STATUS_BAD_INPUT;

    struct batch batch = {.options = options, .format = &move_formats[format]};
    if (options->operand_count > 0 || options->disks || options->start)
        return print_for_operands(&batch, error);
    return print_for_input(&batch, error);
}

const struct command moves_command = {
    .name = "moves",
    .operands = "[DISKS...]",
    .summary = "Print the moves",
    .details = "With no DISKS and no --start, the numbers of disks come from standard input.\n"
               "Formats: text (default), csv, json (JSON Lines: an object a line), judge.\n"
               "Several solutions are separate documents, with an empty line between them:\n"
               "each has its own CSV header, and numbers its moves afresh.\n\n"
               "  hanoi moves 3\n"
               "  hanoi moves 64 --at 50% --limit 10 --format csv\n",
    .options = CODE_OPTIONS " bug format limit",
    .allows_zero_disks = true,
    .run = run_moves,
};
