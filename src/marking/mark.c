#include "marking/mark.h"

#include "marking/attempt.h"
#include "trace/trace.h"

#include <string.h>

/* Below 3 disks the moves are too few to show their own wording, or which bug made them. */
enum { LARGEST_SIZE = 6, LARGEST_UNCLEAR_SIZE = 2, CLEAR_SIZE = 4 };

struct marker {
    struct runner runner;
    struct instructions instructions;
    struct attempt attempt; /* the one to report */
    struct attempt other;   /* at another size, once the first has failed */
    bool has_passed;        /* at some size */
    bool size_is_fixed;
    struct phrase error; /* Once this is set, the marking has been given up. */
};

/* Choosing the size */

/* A small size's output may only have been misread, so try it in the wording of a clear one. */
static void reread(struct marker *marker)
{
    const struct printout *clear = &marker->other.printout;
    struct instructions worded = marker->instructions;
    for (int i = 0; i < clear->wording_count && marker->instructions.reading.pattern_count == 0;
         i++) {
        struct template template;
        struct phrase ignored;
        if (template_parse(&template, clear->wordings[i].text, &ignored))
            worded.reading.patterns[worded.reading.pattern_count++] = clear->wordings[i].text;
    }
    if (attempt_judge(&marker->attempt, &worded, &marker->error) &&
        !attempt_passes(&marker->attempt))
        attempt_judge(&marker->attempt, &marker->instructions, &marker->error);
}

/* Whether it stopped at the point where the other attempt went on to print its moves. */
static bool left_moves_out(const struct printout *printout, const struct printout *other)
{
    return printout->move_count == 0 && other->move_count > 0 && printout->size < other->size &&
           memcmp(printout->text, other->text, printout->size) == 0;
}

/* Holds a failed attempt against another size. Returns whether the search for a failure is over. */
static bool confirm_failure(struct marker *marker)
{
    struct attempt *attempt = &marker->attempt;
    struct circumstances *circumstances = &attempt->circumstances;
    const int other_size = attempt->disks == CLEAR_SIZE ? CLEAR_SIZE - 1 : CLEAR_SIZE;
    if (circumstances->failure.kind == FAILURE_LIMIT ||
        (marker->other.disks != other_size &&
         !attempt_run(&marker->other, &marker->runner, other_size, &marker->instructions,
                      &marker->error)))
        return true;
    /* If a smaller size has passed, then the output does depend on the size. */
    if (!marker->has_passed && attempts_move_alike(attempt, &marker->other)) {
        marker->size_is_fixed = true;
        *circumstances = (struct circumstances){.failure = circumstances->failure};
    } else if (attempt->disks > LARGEST_UNCLEAR_SIZE ||
               circumstances->failure.kind != FAILURE_NONE) {
        return true;
    } else if (left_moves_out(&attempt->printout, &marker->other.printout)) {
        circumstances->failure = (struct failure){.kind = FAILURE_NO_MOVES, .words = {"it ended"}};
    } else {
        reread(marker);
        return !attempt_passes(attempt) && attempt_verdict(attempt)->kind != VERDICT_UNREADABLE &&
               attempt_verdict(&marker->other)->kind != VERDICT_UNREADABLE;
    }
    attempt_judge(attempt, &marker->instructions, &marker->error);
    return true;
}

static void choose_size(struct marker *marker)
{
    const struct instructions *instructions = &marker->instructions;
    const int asked = instructions->has_start ? instructions->start.disks : instructions->disks;
    for (int disks = max(1, asked); disks <= (asked > 0 ? asked : LARGEST_SIZE); disks++) {
        if (!attempt_run(&marker->attempt, &marker->runner, disks, instructions, &marker->error))
            return;
        marker->size_is_fixed = !marker->attempt.was_told;
        if (marker->size_is_fixed || (!attempt_passes(&marker->attempt) && confirm_failure(marker)))
            return;
        marker->has_passed |= attempt_passes(&marker->attempt);
    }
}

/* Finding the line */

/* Returns the point that printed the first wrong move, or NULL. */
static const struct point *first_wrong_move(const struct trace *trace)
{
    const struct verdict *verdict = &trace->printout.verdict;
    const struct departure *departure = &verdict->difference.departure;
    if (verdict->kind <= VERDICT_SOLVED || verdict->kind == VERDICT_UNREADABLE)
        return NULL;
    if (departure->count > 0 && departure->number <= (uint64_t)trace->move_count)
        return trace->steps[trace->step_of_move[departure->number - 1]].point;
    return verdict->kind == VERDICT_ILLEGAL ? trace->steps[trace->step_count].point : NULL;
}

static void note_place(struct mark *mark, const struct trace *trace)
{
    /* An endless recursion is the cause of any wrong move that comes with it. */
    const struct failure *failure = &trace->whole_failure;
    const struct point *point = failure->kind == FAILURE_ENDLESS ? NULL : first_wrong_move(trace);
    const char *verb = point                              ? "Printed"
                       : failure->kind == FAILURE_ENDLESS ? "The endless call is"
                                                          : "Stopped";
    point = point ? point : failure->point;
    if (!point)
        return;
    mark->line = point->line;
    mark->place = phrase_of("%s at %s:%d, in %s", verb, trace->file_name, point->line,
                            call_in_words(point->call, false).text);
    if (point->caller)
        phrase_add(&mark->place, ", called from line %d", point->caller->line);
}

/* A trace knows the line of a failure, and the size of a program that has its own. */
static void learn_from_trace(struct marker *marker, const struct trace *trace)
{
    struct circumstances *circumstances = &marker->attempt.circumstances;
    const struct failure *traced = &trace->whole_failure;
    /* A tracer is slow, so it may reach a limit that the program alone did not. */
    const bool agrees =
        traced->kind != FAILURE_NONE && circumstances->failure.kind != FAILURE_NONE &&
        (traced->kind != FAILURE_LIMIT || circumstances->failure.kind == FAILURE_LIMIT);
    if (agrees && traced->kind != FAILURE_LIMIT)
        circumstances->failure = *traced;
    if (marker->size_is_fixed && trace->move_count > 0)
        circumstances->disks = trace->puzzle.start.disks;
    attempt_judge(&marker->attempt, &marker->instructions, &marker->error);
}

/* The mark */

static void write_verdict(struct mark *mark, const struct marker *marker)
{
    const struct attempt *attempt = &marker->attempt;
    const struct failure *failure = &attempt->circumstances.failure;
    const struct verdict *clear = attempt_verdict(&marker->other);
    struct verdict *verdict = &mark->verdict;
    *verdict = *attempt_verdict(attempt);
    if (failure->kind != FAILURE_NONE && failure->kind != FAILURE_NO_MOVES)
        mark->failure = failure->words;
    if (failure->blame.place) {
        verdict->blames[0] = failure->blame;
        verdict->blame_count = 1;
    } else if (!attempt_passes(attempt) && !marker->size_is_fixed &&
               mark->failure.text[0] == '\0' && marker->other.disks > attempt->disks) {
        /* A bug that fits a few moves may be chance, so the blame is the larger size's. */
        memcpy(verdict->blames, clear->blames, sizeof clear->blames);
        verdict->blame_count = clear->blame_count;
    }
    if (marker->size_is_fixed && attempt->printout.move_count > 0 && mark->failure.text[0] == '\0')
        phrase_add(&verdict->notes, "; its size is fixed");
    if (!attempt_passes(attempt) && mark->failure.text[0] == '\0' &&
        attempt->complaint.text[0] != '\0')
        phrase_add(&verdict->notes, "; its standard error ends with '%.150s'",
                   attempt->complaint.text);
}

/* A few wrong moves do not show their goal, but a bug that explains a larger size does. */
static void learn_goal(struct marker *marker)
{
    const struct verdict *clear = attempt_verdict(&marker->other);
    const hanoi_puzzle *meant = diagnosis_puzzle(&clear->diagnosis);
    if (meant && !marker->instructions.to && !attempt_passes(&marker->attempt) &&
        attempt_verdict(&marker->attempt)->moves > 0) {
        marker->instructions.to = clear->naming.pegs[meant->goal];
        attempt_judge(&marker->attempt, &marker->instructions, &marker->error);
    }
}

static struct mark finish_mark(struct marker *marker)
{
    learn_goal(marker);
    struct mark mark = {0};
    struct phrase ignored; /* With no debugger there is no line, but there is still a verdict. */
    struct trace_request request = {.path = marker->runner.path,
                                    .disks = marker->attempt.disks,
                                    .instructions = marker->instructions};
    struct trace *trace = attempt_passes(&marker->attempt) || !marker->runner.toolchain->trace[0]
                              ? NULL
                              : trace_built(&marker->runner, &request, &ignored);
    if (trace)
        learn_from_trace(marker, trace);
    write_verdict(&mark, marker);
    if (trace && mark.verdict.kind == VERDICT_UNREADABLE && trace->printout.size == 0) {
        mark.verdict = verdict_unreadable(0, trace->remark.text);
    } else if (trace) {
        mark.traced_disks = marker->size_is_fixed ? 0 : request.disks;
        mark.is_traceable = true;
        if (trace->whole_failure.kind != FAILURE_LIMIT || mark.failure.text[0] != '\0' ||
            first_wrong_move(trace))
            note_place(&mark, trace);
    }
    trace_free(trace);
    verdict_compose(&mark.verdict);
    return mark;
}

/* An error starts with the file's name, which a row has already. */
static struct mark unreadable_mark(const char *error, const char *path)
{
    const bool has_name = strncmp(error, path, strlen(path)) == 0 && error[strlen(path)] == ':';
    const char *rest = has_name ? error + strlen(path) + 1 : error;
    struct mark mark = {.line = has_name ? (int)strtol(rest, NULL, 10) : 0};
    mark.verdict =
        verdict_unreadable(0, mark.line > 0 ? phrase_of("it does not build: %s", error).text
                                            : rest + strspn(rest, " "));
    return mark;
}

struct mark mark_program(const char *path, const struct run_settings *settings,
                         const struct instructions *instructions)
{
    struct marker marker = {.instructions = *instructions};
    if (!runner_open(&marker.runner, path, settings, (struct watcher){0}, &marker.error))
        return unreadable_mark(marker.error.text, path);
    choose_size(&marker);
    const struct mark mark = marker.error.text[0] == '\0' ? finish_mark(&marker) : (struct mark){0};
    printout_free(&marker.attempt.printout);
    printout_free(&marker.other.printout);
    runner_close(&marker.runner);
    return marker.error.text[0] == '\0' ? mark : unreadable_mark(marker.error.text, path);
}
