#include "fuzz.h"

#include "extras/check/referee/referee.h"
#include "solver/count.h"

#include <string.h>

struct outcome {
    hanoi_move moves[1 << 12];
    int move_count;
    int verdicts;
    uint64_t digest; /* of all the verdicts */
};

static bool keep_move(void *context, hanoi_move move, uint64_t line, bool is_legal)
{
    (void)line;
    struct outcome *outcome = context;
    if (is_legal)
        outcome->moves[outcome->move_count++] = move;
    return outcome->move_count < LENGTH(outcome->moves);
}

/* Whatever was read, the moves called legal must be legal in the puzzle that is reported. */
static bool check_verdict(void *context, const struct verdict *verdict)
{
    struct outcome *outcome = context;
    if (verdict->kind != VERDICT_UNREADABLE) {
        struct position position = verdict->puzzle.start;
        assert(verdict->moves == (uint64_t)outcome->move_count);
        for (int i = 0; i < outcome->move_count; i++) {
            assert(rules_judge(verdict->puzzle.rules, &position, outcome->moves[i]).kind ==
                   FAULT_NONE);
            position_apply(&position, outcome->moves[i]);
        }
        if (verdict->kind != VERDICT_ILLEGAL && !strstr(verdict->reason.text, "crash"))
            assert((verdict->kind <= VERDICT_SOLVED) ==
                   puzzle_is_solved(&verdict->puzzle, &position));
        if (verdict->kind == VERDICT_OPTIMAL)
            assert(count_equal(verdict->fewest, count_of(verdict->moves)));
    }
    for (const char *each = verdict->reason.text; *each != '\0'; each++)
        outcome->digest = key_with(outcome->digest, *each);
    outcome->move_count = 0;
    outcome->verdicts++;
    return true;
}

static uint64_t referee_in_pieces(const uint8_t *data, size_t size, size_t piece)
{
    const struct instructions briefs[] = {
        {.reading.order = ORDER_GUESS},
        {.reading = {.pattern_count = 1, .patterns = {"{} {from} to {to} {}"}}},
        {.disks = 3, .to = "C"},
        {.has_rules = true, .rules = HANOI_CYCLIC},
        {.pegs = 4, .from = "b"},
        {.has_start = true, .start = position_random(4, 3, 2, 1)},
    };
    struct outcome outcome = {0};
    struct referee *referee = referee_new(&briefs[size % (size_t)LENGTH(briefs)],
                                          (struct listener){keep_move, check_verdict, &outcome});
    assert(referee != NULL);
    for (size_t done = 0; done < size; done += piece)
        referee_feed(referee, (const char *)data + done, size - done < piece ? size - done : piece);
    referee_finish(referee);
    assert(outcome.verdicts > 0 || outcome.move_count == LENGTH(outcome.moves));
    return outcome.digest;
}

/* How a pipe happens to cut the list up must not change a verdict. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const uint64_t whole = referee_in_pieces(data, size, size);
    if (size % 5 == 0) /* reading every input twice would halve the number tried */
        assert(whole == referee_in_pieces(data, size, 1 + size % 7));
    return 0;
}
