#include "trace/failure.h"

#include "core/count.h"
#include "notation/numbers.h"

#include <string.h>

static bool is_same_call(const struct traced_call *one, const struct traced_call *another)
{
    return one->function == another->function &&
           strcmp(call_in_words(one, false).text, call_in_words(another, false).text) == 0;
}

/* Counts the open calls, outside this point's own, that have the same arguments. */
static int repeats_of(const struct point *point)
{
    int repeats = 0;
    for (const struct point *outer = point->caller; outer; outer = outer->caller)
        repeats += is_same_call(outer->call, point->call);
    return repeats;
}

static bool is_below_zero(const struct point *point)
{
    long number = 0;
    return point->call->function->recurses && call_size(point->call, &number) && number < 0;
}

/*
 * Returns the outermost open call that repeats or has run past 0, or NULL. An endless recursion may
 * reach another limit before that on depth, but then one repeat is not taken as proof.
 */
static const struct point *find_runaway(const struct point *innermost, bool is_too_deep)
{
    const struct point *first = NULL;
    bool is_endless = is_too_deep;
    for (const struct point *point = innermost; point->caller; point = point->caller) {
        long number = 0;
        const int repeats = repeats_of(point);
        if (repeats > 0 || is_below_zero(point))
            first = point;
        is_endless |= repeats > 1 && call_size(point->call, &number);
    }
    return is_endless ? first : NULL;
}

static struct failure cut_at_runaway(struct recording *recording, const struct point *runaway)
{
    recording->stop_count = min(recording->stop_count, runaway->call->first_stop + 1);
    return (struct failure){
        FAILURE_ENDLESS, phrase_of("endless recursion: line %d calls %s%s", runaway->caller->line,
                                   call_in_words(runaway->call, false).text,
                                   is_below_zero(runaway) ? ", which is past 0" : " again")};
}

static struct failure crash_at(int line, const char *text, const struct toolchain *toolchain)
{
    if (toolchain->end_of_input && strstr(text, toolchain->end_of_input)) {
        return (struct failure){
            FAILURE_NO_INPUT,
            phrase_of("line %d wants more input than it was sent; give each line with --input",
                      line)};
    }
    return (struct failure){FAILURE_CRASH, phrase_of("it crashed at line %d: %s", line, text)};
}

static struct phrase limit_reached(const struct recording *recording, const struct runner *runner,
                                   struct outcome outcome)
{
    if (recording->state == RECORDING_TOO_LONG)
        return count_with_noun(count_of(MOST_STOPS), "step");
    if (recording->state == RECORDING_TOO_DEEP)
        return phrase_of("%d open calls", DEEPEST_STACK);
    if (outcome.kind == OUTCOME_FLOODED)
        return phrase_of("%d MB of output", MOST_OUTPUT >> 20);
    if (outcome.kind == OUTCOME_TIMED_OUT && recording->state == RECORDING_GOES_ON)
        return phrase_of("%g s, which --timeout sets", runner->settings->seconds);
    return phrase_of("%s", "");
}

/* Whether the program's outermost call has run the same line many times over. */
static bool keeps_asking(const struct recording *recording)
{
    enum { MANY = 100 };
    const struct point *outermost = recording->stops[recording->stop_count - 1].point;
    while (outermost->caller)
        outermost = outermost->caller;
    int visits = 0;
    for (int i = 0; i < recording->stop_count; i++)
        visits += recording->stops[i].point->depth == 1 &&
                  recording->stops[i].point->line == outermost->line;
    return visits > MANY;
}

struct failure failure_of_trace(struct recording *recording, const struct runner *runner,
                                struct outcome outcome)
{
    const struct point *last = recording->stops[recording->stop_count - 1].point;
    const struct phrase limit = limit_reached(recording, runner, outcome);
    if (limit.text[0] != '\0') {
        const struct point *runaway = find_runaway(last, recording->state == RECORDING_TOO_DEEP);
        if (runaway)
            return cut_at_runaway(recording, runaway);
        struct phrase words =
            phrase_of("it was stopped at line %d, by the limit of %s", last->line, limit.text);
        /* In C the end of the input is no error, so a menu just goes round and round. */
        if (outcome.read_input && keeps_asking(recording))
            phrase_add(&words, "; if it asks again, give each answer with --input");
        return (struct failure){FAILURE_LIMIT, words};
    }
    if (recording->state == RECORDING_CRASHED)
        return crash_at(last->line, recording->text.text, runner->toolchain);
    if (recording->state == RECORDING_ENDED)
        return (struct failure){.kind = FAILURE_NONE};
    /* The tracer said nothing of an ending, so it went down with the program. */
    if (outcome.kind == OUTCOME_SIGNALLED)
        return crash_at(last->line, strsignal(outcome.number), runner->toolchain);
    if (outcome.number != 0)
        return crash_at(last->line, runner_error_line(runner, NULL).text, runner->toolchain);
    return (struct failure){.kind = FAILURE_NONE};
}
