/* Runs a program under its tracer, and puts a trace together from what it leaves. */
#include "trace/trace.h"

#include "core/count.h"
#include "notation/numbers.h"
#include "notation/utf8.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define EVENTS_FILE "events"

/* Recording */

/* Reads the tracer's events while they are being written, so that a limit stops it at once. */
struct follower {
    int file;
    struct lines lines;
    struct recording *recording;
    struct trace_progress progress;
};

static void take_event(void *recording, const struct piece *piece)
{
    if (piece->starts_line)
        recording_add(recording, piece->text);
}

static bool follow_events(void *context)
{
    struct follower *follower = context;
    const struct recording *recording = follower->recording;
    char bytes[1 << 16];
    for (ssize_t count = 0; recording->state == RECORDING_GOES_ON &&
                            (count = read(follower->file, bytes, sizeof bytes)) > 0;)
        lines_feed(&follower->lines, bytes, (size_t)count);
    if (follower->progress.report)
        follower->progress.report(follower->progress.context, recording->stop_count);
    /* A program that has ended may still print, from another thread or as it exits. */
    return recording->state == RECORDING_GOES_ON || recording->state == RECORDING_ENDED;
}

static struct outcome record(struct recording *recording, const struct runner *runner,
                             const struct trace_request *request)
{
    struct follower follower = {
        .file = openat(runner->workspace.folder, EVENTS_FILE, O_RDWR | O_CREAT | O_TRUNC, 0600),
        .lines = {.take = take_event, .context = recording, .unit = 1},
        .recording = recording,
        .progress = request->progress};
    const struct outcome outcome = runner_run(runner, runner->toolchain->trace, request->disks,
                                              (struct watcher){follow_events, &follower});
    follow_events(&follower);
    close(follower.file);
    return outcome;
}

static bool check_recording(const struct recording *recording, const struct runner *runner,
                            struct outcome outcome, struct phrase *error)
{
    if (outcome.kind == OUTCOME_NOT_STARTED)
        return refuse(error, "cannot run %s: %s", runner->path, strerror(outcome.number));
    if (recording->state == RECORDING_OUT_OF_ROOM)
        return refuse(error, OUT_OF_MEMORY);
    if (recording->state == RECORDING_IMPOSSIBLE)
        return refuse(error, "%s", recording->text.text);
    if (recording->stop_count > 0)
        return true;
    if (outcome.kind == OUTCOME_TIMED_OUT)
        return refuse(error, "%s reached none of its lines in time; give a longer --timeout",
                      runner->path);
    if (recording->state == RECORDING_ENDED)
        return refuse(error, "no line of %s was run; say what to run with --call", runner->path);
    return refuse(error, "no line of %s was run: %s", runner->path,
                  recording->state == RECORDING_CRASHED ? recording->text.text
                                                        : runner_error_line(runner, NULL).text);
}

/* The source */

static bool split_source(struct trace *trace, const char *text)
{
    enum { TAB_WIDTH = 4 };
    size_t size = 0;
    FILE *stream = open_memstream(&trace->source, &size);
    for (int column = 0; stream && *text != '\0'; text++) {
        if (*text == '\t') {
            column += fprintf(stream, "%*s", TAB_WIDTH - column % TAB_WIDTH, "");
            continue;
        }
        fputc(*text == '\n' ? '\0' : *text, stream);
        column = *text == '\n' ? 0 : column + !utf8_continues(*text);
        trace->line_count += *text == '\n';
    }
    if (!stream || fclose(stream) != 0)
        return false;
    trace->lines = calloc((size_t)trace->line_count + 1, sizeof *trace->lines);
    const char *line = trace->source;
    for (int i = 0; trace->lines && i < trace->line_count; i++, line += strlen(line) + 1)
        trace->lines[i] = line;
    return trace->lines != NULL;
}

/* The moves */

/* Returns the size that the first recursive call was given, if a puzzle can have it, or else 0. */
static int size_in_first_call(const struct recording *recording)
{
    long number = 0;
    for (int i = 0; i < recording->call_count; i++) {
        if (recording->calls[i].function->recurses && call_size(&recording->calls[i], &number))
            return number > 0 && number <= HANOI_MAX_DISKS ? (int)number : 0;
    }
    return 0;
}

/* Whatever was printed after the last event belongs to the last stop, unless that was cut short. */
static bool read_output(struct trace *trace, const struct runner *runner)
{
    struct recording *recording = trace->recording;
    struct printout *printout = &trace->printout;
    struct stop *last = &recording->stops[recording->stop_count - 1];
    printout->text = workspace_read(&runner->workspace, OUTPUT_FILE, &printout->size);
    const bool is_cut = recording->state >= RECORDING_TOO_LONG ||
                        recording->state == RECORDING_CRASHED ||
                        trace->failure.kind == FAILURE_ENDLESS;
    if (is_cut && last->printed < printout->size)
        printout->size = last->printed;
    last->printed = printout->size;
    return printout->text != NULL;
}

static bool judge_output(struct trace *trace, const struct trace_request *request, bool was_told)
{
    const struct verdict *verdict = &trace->printout.verdict;
    const int first_size = size_in_first_call(trace->recording);
    struct circumstances circumstances = {.failure = trace->failure,
                                          .disks = was_told ? request->disks : first_size,
                                          .is_certain = was_told && first_size == request->disks};
    if (!printout_judge(&trace->printout, &request->instructions, &circumstances))
        return false;
    trace->failure = trace->whole_failure = circumstances.failure;
    if (verdict->kind == VERDICT_UNREADABLE || trace->printout.move_count == 0) {
        const int disks = circumstances.disks > 0 ? circumstances.disks : request->disks;
        trace->puzzle = puzzle_of_tower(disks, 3, request->instructions.rules, 0, 2);
    } else {
        trace->puzzle = verdict_puzzle(verdict);
        trace->move_count = (int)verdict->moves;
    }
    return true;
}

static struct phrase why_no_moves(const struct trace *trace, const struct runner *runner)
{
    const struct phrase complaint = runner_error_line(runner, NULL);
    const char *defined = trace->recording->defined.text;
    if (trace->printout.size == 0 && complaint.text[0] != '\0')
        return phrase_of("it printed nothing but this, on standard error: %s", complaint.text);
    if (trace->printout.size == 0 && defined[0] != '\0')
        return phrase_of("it printed nothing; to run %s, give --call with its arguments", defined);
    return trace->printout.verdict.reason;
}

static struct phrase remark_on_runs(const struct trace *trace)
{
    const struct printout *printout = &trace->printout;
    struct phrase remark = phrase_of("this is the longest of its %d runs", printout->run_count);
    if (trace->failure.kind != FAILURE_NONE && printout->end_move < printout->move_count)
        phrase_add(&remark, "; in the end, %s", trace->failure.words.text);
    else if (printout->worst.kind > VERDICT_SOLVED && printout->verdict.kind <= VERDICT_SOLVED)
        phrase_add(&remark, ", and another one fails");
    return remark;
}

static struct phrase remark_on(const struct trace *trace, const struct runner *runner, int asked,
                               bool was_told)
{
    const int disks = trace->puzzle.start.disks;
    const struct phrase size = count_with_noun(count_of((uint64_t)disks), "disk");
    if (trace->printout.verdict.kind == VERDICT_UNREADABLE)
        return why_no_moves(trace, runner);
    if (trace->printout.run_count > 1)
        return remark_on_runs(trace);
    if (disks == asked || !settings_leave_size(runner->settings))
        return phrase_of("%s", "");
    if (was_told)
        return phrase_of("it read %d but solves %s, so its size is fixed or miscounted", asked,
                         size.text);
    return phrase_of("its size is fixed at %s, not %d; --call can run another", size.text, asked);
}

/* The whole */

static bool fill_trace(struct trace *trace, const struct runner *runner,
                       const struct trace_request *request, struct phrase *error)
{
    const char *slash = strrchr(request->path, '/');
    trace->file_name = slash ? slash + 1 : request->path;
    trace->language = runner->toolchain->language;
    trace->recording = calloc(1, sizeof *trace->recording);
    if (!trace->recording)
        return refuse(error, OUT_OF_MEMORY);
    const struct outcome outcome = record(trace->recording, runner, request);
    if (!check_recording(trace->recording, runner, outcome, error))
        return false;

    const bool was_told = runner_told_size(runner, outcome);
    trace->failure = failure_of_trace(trace->recording, runner, outcome);
    if (!split_source(trace, runner->source) || !read_output(trace, runner) ||
        !judge_output(trace, request, was_told))
        return refuse(error, OUT_OF_MEMORY);
    trace->remark = remark_on(trace, runner, request->disks, was_told);
    return (trace_make_steps(trace) && trace_make_tree(trace)) || refuse(error, OUT_OF_MEMORY);
}

struct trace *trace_built(const struct runner *runner, const struct trace_request *request,
                          struct phrase *error)
{
    if (!tool_is_installed(runner->toolchain->debugger, error))
        return NULL;
    struct trace *trace = calloc(1, sizeof *trace);
    if (trace ? fill_trace(trace, runner, request, error) : refuse(error, OUT_OF_MEMORY))
        return trace;
    trace_free(trace);
    return NULL;
}

static bool report_building(void *context)
{
    const struct trace_progress *progress = context;
    if (progress->report)
        progress->report(progress->context, -1);
    return true;
}

struct trace *trace_program(const struct trace_request *request, struct phrase *error)
{
    struct trace_progress progress = request->progress;
    struct runner runner;
    if (!toolchain_for(request->path)) {
        refuse(error, "%s is in no language that we know; give a %s file",
               phrase_quoted(request->path).text, toolchain_extensions().text);
        return NULL;
    }
    if (!runner_open(&runner, request->path, &request->settings,
                     (struct watcher){report_building, &progress}, error))
        return NULL;
    struct trace *trace = trace_built(&runner, request, error);
    runner_close(&runner);
    return trace;
}

void trace_free(struct trace *trace)
{
    if (!trace)
        return;
    free(trace->source);
    free(trace->lines);
    recording_free(trace->recording);
    printout_free(&trace->printout);
    free(trace->steps);
    free(trace->step_of_move);
    free(trace->nodes);
    free(trace->children);
    free(trace->node_of_call);
    free(trace);
}

hanoi_move trace_move(const struct trace *trace, int made)
{
    if (made == trace->move_count)
        return trace->printout.verdict.fault.move;
    return trace->printout.moves[trace->printout.first_move + made].move;
}

bool trace_step_moves(const struct trace *trace, int step)
{
    const int made = trace->steps[step].moves_before;
    return trace->step_of_move[made] == step &&
           (made < trace->move_count || trace->printout.verdict.kind == VERDICT_ILLEGAL);
}
