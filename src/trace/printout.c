#include "trace/printout.h"

#include "referee/referee.h"

#include <stdlib.h>

/* The state of one pass through the text. */
struct pass {
    struct printout *printout;
    int capacity;
    int run_start; /* the first move of the run that is being read */
    uint64_t last_blamed_line;
};

static bool keep_move(void *context, hanoi_move move, uint64_t line, bool is_legal)
{
    (void)is_legal;
    const struct pass *pass = context;
    struct printout *printout = pass->printout;
    if (printout->move_count < pass->capacity)
        printout->moves[printout->move_count++] = (struct printed_move){move, (int)line};
    return true;
}

static bool keep_verdict(void *context, const struct verdict *verdict)
{
    struct pass *pass = context;
    struct printout *printout = pass->printout;
    const int length = printout->move_count - pass->run_start;
    struct verdict kept = *verdict;
    kept.reader = NULL; /* It is about to be freed. */
    if (printout->run_count == 0 || length > printout->end_move - printout->first_move) {
        printout->verdict = kept;
        printout->first_move = pass->run_start;
        printout->end_move = printout->move_count;
    }
    if (printout->run_count++ == 0 || verdict->kind > printout->worst.kind)
        printout->worst = kept;
    for (; printout->wording_count < verdict->reader->template_count; printout->wording_count++)
        printout->wordings[printout->wording_count] =
            template_text(&verdict->reader->templates[printout->wording_count]);
    pass->run_start = printout->move_count;
    pass->last_blamed_line = verdict->kind >= VERDICT_ILLEGAL ? verdict->line : 0;
    return true;
}

/* Referees the first `size` bytes afresh. Returns false when memory runs out. */
static bool referee_text(struct pass *pass, size_t size, const struct instructions *instructions)
{
    struct printout *printout = pass->printout;
    *printout =
        (struct printout){.text = printout->text, .size = printout->size, .moves = printout->moves};
    pass->run_start = 0;
    struct referee *referee =
        referee_new(instructions, (struct listener){keep_move, keep_verdict, pass});
    if (!referee)
        return false;
    referee_feed(referee, printout->text, size);
    referee_finish(referee);
    return true;
}

size_t printout_next_line(const struct printout *printout, size_t start)
{
    const char *text = printout->text;
    size_t end = start;
    while (end < printout->size && text[end] != '\n' && text[end] != '\r')
        end++;
    if (end + 1 < printout->size && text[end] == '\r' && text[end + 1] == '\n')
        end++;
    return end < printout->size ? end + 1 : end;
}

/* Returns how much is left without the last line, if that is this line and was never finished. */
static size_t size_without(const struct printout *printout, uint64_t line)
{
    size_t start = 0;
    for (uint64_t passed = 1; passed < line && start < printout->size; passed++)
        start = printout_next_line(printout, start);
    const bool is_unfinished = line > 0 && start < printout->size &&
                               printout_next_line(printout, start) == printout->size &&
                               printout->text[printout->size - 1] != '\n';
    return is_unfinished ? start : printout->size;
}

/* Whether its moves decide its verdict, so that waiting for a key after them is not the cause. */
static bool has_finished(const struct printout *printout)
{
    const struct verdict *verdict = &printout->verdict;
    return verdict->kind <= VERDICT_SOLVED || verdict->kind == VERDICT_ILLEGAL ||
           (verdict->blame_count > 0 && printout->move_count > 2);
}

bool printout_judge(struct printout *printout, const struct instructions *instructions,
                    struct circumstances *circumstances)
{
    /* No move is written in fewer than two bytes. */
    struct pass pass = {.printout = printout, .capacity = (int)printout->size / 2 + 1};
    struct instructions informed = *instructions;
    struct failure *failure = &circumstances->failure;
    free(printout->moves);
    printout->moves = calloc((size_t)pass.capacity, sizeof *printout->moves);
    if (!printout->moves || !referee_text(&pass, printout->size, instructions))
        return false;

    /* A move that was cut off in the middle must not be held against the program. */
    const size_t size = failure->kind == FAILURE_NONE
                            ? printout->size
                            : size_without(printout, pass.last_blamed_line);
    if (size < printout->size && !referee_text(&pass, size, instructions))
        return false;

    /* The moves show only the disks that moved, which may be too few if they went wrong. */
    const int moved = printout->verdict.puzzle.start.disks;
    const bool went_wrong =
        printout->verdict.kind > VERDICT_SOLVED || failure->kind > FAILURE_NO_INPUT;
    if (informed.disks == 0 && !informed.has_start && printout->run_count == 1 &&
        (circumstances->is_certain || circumstances->disks == moved ||
         (circumstances->disks > moved && went_wrong))) {
        informed.disks = circumstances->disks;
        if (!referee_text(&pass, size, &informed))
            return false;
    }
    if (failure->kind == FAILURE_NO_INPUT && has_finished(printout))
        failure->kind = FAILURE_NONE;
    informed.failure = failure->words.text;
    return failure->kind == FAILURE_NONE || referee_text(&pass, size, &informed);
}

void printout_free(struct printout *printout)
{
    free(printout->text);
    free(printout->moves);
    *printout = (struct printout){0};
}
