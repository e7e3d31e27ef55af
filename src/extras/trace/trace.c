/*
 * Puts a trace together. The program is run once under its tracer, which gives a recording of its
 * calls and lines. What it printed is then refereed, which gives its moves. Last, each move is tied
 * to the line that printed it. Start at trace_program(), at the end. It may go through all this
 * again, with a call of ours, to get another size.
 */
#include "extras/trace/trace.h"

#include "solver/count.h"
#include "text/memory.h"
#include "text/numbers.h"

/* The source */

static void add_sources(struct trace *trace, const struct runner *runner)
{
    const struct sources *sources = &runner->sources;
    trace->name = phrase_of("%s", sources->is_folder ? strrchr(sources->folder, '/') + 1
                                                     : sources->files[0].name);
    trace->language = sources->toolchain->language;
    for (; trace->file_count < sources->count; trace->file_count++)
        trace->files[trace->file_count] =
            trace_file_of(&sources->files[trace->file_count], trace->language);
}

/* The moves */

/*
 * What was printed after the last event is given to the last stop. But if the recording ended
 * before the program did, no stop printed that, so it is dropped.
 */
static void read_output(struct trace *trace, const struct runner *runner)
{
    struct recording *recording = trace->recording;
    struct printout *printout = &trace->printout;
    struct stop *last = &recording->stops[recording->stop_count - 1];
    printout->text = workspace_read(&runner->workspace, OUTPUT_FILE, &printout->size);
    const bool ended_early =
        recording->state == RECORDING_TOO_LONG || recording->state == RECORDING_TOO_DEEP ||
        recording->state == RECORDING_CRASHED || trace->failure.kind == FAILURE_ENDLESS;
    if (ended_early && last->printed < printout->size)
        printout->size = last->printed;
    last->printed = printout->size;
}

/* Returns the size that the main recursion was given, if a puzzle can have it, or else 0. */
static int size_in_call(const struct recording *recording)
{
    const struct traced_call *root = main_recursion(recording);
    long size = 0;
    return root && size_argument(root, &size) >= 0 && size > 0 && size <= HANOI_MAX_DISKS
               ? (int)size
               : 0;
}

static bool lacks_moves(const struct printout *printout)
{
    return printout->verdict.kind == VERDICT_UNREADABLE || printout->move_count == 0;
}

/*
 * A program that read its size meant to solve that, and surely so if it passed it on to its
 * recursion. One that read none meant the size in its own call.
 */
static void judge_output(struct trace *trace, const struct trace_request *request)
{
    struct printout *printout = &trace->printout;
    struct instructions instructions = request->instructions;
    const int called_with = size_in_call(trace->recording);
    if (!instructions.has_start) {
        instructions.meant_disks = trace->read_its_size ? request->disks : called_with;
        instructions.is_sure = trace->read_its_size && called_with == request->disks;
    }
    printout_judge(printout, &instructions, &trace->failure);
    if (request->may_use_calls && lacks_moves(printout))
        trace_take_moves_from_calls(trace, instructions);
    if (lacks_moves(printout)) {
        const int disks = instructions.meant_disks > 0 ? instructions.meant_disks : request->disks;
        trace->puzzle = puzzle_of_tower(disks, 3, instructions.rules, 0, 2);
    } else {
        trace->puzzle = verdict_puzzle(&printout->verdict);
        trace->move_count = (int)printout->verdict.moves;
    }
    printout_add_failure(printout, &trace->failure);
    trace->whole_failure = trace->failure;
}

/* The remark */

static struct phrase why_no_moves(const struct trace *trace, const struct runner *runner)
{
    const struct phrase complaint = process_error_line(&runner->workspace, NULL);
    const char *defined = trace->recording->defined.text;
    const bool is_silent = trace->printout.size == 0 && trace->failure.kind == FAILURE_NONE;
    if (is_silent && complaint.text[0] != '\0')
        return phrase_of("it printed nothing but this, on standard error: %s", complaint.text);
    if (is_silent && defined[0] != '\0')
        return phrase_of("it printed nothing; to run %s, give --call with its arguments", defined);
    return trace->printout.verdict.reason;
}

static struct phrase remark_on_runs(const struct trace *trace, int asked)
{
    const struct printout *printout = &trace->printout;
    const bool was_asked_for = trace->read_its_size && trace->puzzle.start.disks == asked;
    struct phrase remark = phrase_of("this is %s of its %d runs",
                                     was_asked_for ? "one" : "the longest", printout->run_count);
    if (trace->failure.kind != FAILURE_NONE && printout->end_move < printout->move_count)
        phrase_add(&remark, "; in the end, %s", trace->failure.words.text);
    else if (printout->worst.kind > VERDICT_SOLVED && printout->verdict.kind <= VERDICT_SOLVED)
        phrase_add(&remark, ", and another one fails");
    return remark;
}

static struct phrase remark_on(const struct trace *trace, const struct runner *runner, int asked)
{
    const int disks = trace->puzzle.start.disks;
    const struct phrase size = count_with_noun(count_of((uint64_t)disks), "disk");
    if (trace->printout.verdict.kind == VERDICT_UNREADABLE)
        return why_no_moves(trace, runner);
    if (trace->mover)
        return phrase_of("it prints no moves, so these are its calls of %s()", trace->mover->name);
    if (trace->printout.run_count > 1)
        return remark_on_runs(trace, asked);
    if (disks == asked || !settings_leave_size(&runner->settings))
        return phrase_of("%s", "");
    if (trace->read_its_size)
        return phrase_of("it read %d but solves %s, so its size is fixed or miscounted", asked,
                         size.text);
    return phrase_of("its size is fixed at %s, not %d; --call can run another", size.text, asked);
}

/* One trace */

static struct phrase why_no_lines(const struct recording *recording, const struct runner *runner,
                                  struct outcome outcome)
{
    if (outcome.kind == OUTCOME_TIMED_OUT)
        return phrase_of("it reached none of its lines in time; give a longer --timeout");
    if (recording->state == RECORDING_ENDED)
        return phrase_of("none of its lines was run; say what to run with --call");
    return phrase_of("none of its lines was run: %s",
                     recording->state == RECORDING_CRASHED
                         ? recording->text.text
                         : process_error_line(&runner->workspace, NULL).text);
}

struct trace *trace_built(const struct runner *runner, const struct trace_request *request,
                          struct trouble *trouble)
{
    struct outcome outcome;
    struct recording *recording =
        record_run(runner, request->disks, request->progress, &outcome, trouble);
    if (!recording)
        return NULL;
    if (recording->stop_count == 0) {
        *trouble = (struct trouble){.words = why_no_lines(recording, runner, outcome)};
        recording_free(recording);
        return NULL;
    }
    struct trace *trace = allocate(1, sizeof *trace);
    trace->recording = recording;
    trace->read_its_size = runner_told_size(runner, outcome);
    trace->failure = failure_of_trace(recording, runner, outcome);
    add_sources(trace, runner);
    trace_find_recursion(trace);
    read_output(trace, runner);
    judge_output(trace, request);
    trace->remark = remark_on(trace, runner, request->disks);
    trace_make_steps(trace);
    trace_make_tree(trace);
    trace_find_pegs(trace);
    return trace;
}

/* Another size than the program's own */

/* A program that read its size and then solved another may only have miscounted. */
static bool has_fixed_size(const struct trace *trace, const struct runner *runner,
                           const struct trace_request *request)
{
    if (!trace->read_its_size)
        return true;
    struct attempt other = {0};
    struct trouble ignored;
    const bool ran = attempt_run(&other, runner, request->disks == 1 ? 2 : 1, &ignored);
    if (ran)
        attempt_judge(&other, &request->instructions, 0);
    const bool is_fixed = ran && printouts_move_alike(&other.printout, &trace->printout);
    attempt_free(&other);
    return is_fixed;
}

static bool needs_own_call(const struct trace *trace, const struct runner *runner,
                           const struct trace_request *request)
{
    return request->insists && trace->puzzle.start.disks != request->disks &&
           !runner->settings.call && settings_leave_size(&runner->settings) &&
           has_fixed_size(trace, runner, request);
}

/* Returns NULL if no call of ours works. One that crashes would only show a fault of ours. */
static struct trace *trace_own_call(const struct trace *original, struct runner *runner,
                                    const struct trace_request *request)
{
    const struct own_calls calls = own_calls_in(original->recording, original->puzzle.start.disks);
    for (const struct phrase *call = calls.at; call < calls.at + calls.count; call++) {
        struct trouble ignored;
        if (!own_call_fits(runner, call->text, &original->printout, &request->instructions))
            continue;
        struct trace *trace = trace_built(runner, request, &ignored);
        if (trace && trace->move_count > 0 && trace->whole_failure.kind != FAILURE_CRASH) {
            trace->remark = phrase_of("its own size is fixed at %d, so it was called as %s",
                                      original->puzzle.start.disks, call->text);
            return trace;
        }
        trace_free(trace);
    }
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
    struct trouble trouble;
    if (!sources_may_be_at(request->path)) {
        refuse(error, "%s is in no language that we know; give a %s file, or a folder of them",
               phrase_quoted(request->path).text, toolchain_extensions().text);
        return NULL;
    }
    if (!runner_open(&runner, request->path, &request->settings,
                     (struct watcher){report_building, &progress}, &trouble)) {
        *error = trouble_in_words(&trouble, request->path);
        return NULL;
    }
    struct trace *original = trace_built(&runner, request, &trouble);
    struct trace *called = original && needs_own_call(original, &runner, request)
                               ? trace_own_call(original, &runner, request)
                               : NULL;
    runner_close(&runner);
    if (!original)
        *error = trouble_in_words(&trouble, request->path);
    if (called)
        trace_free(original);
    return called ? called : original;
}

void trace_free(struct trace *trace)
{
    if (!trace)
        return;
    for (int i = 0; i < trace->file_count; i++)
        trace_file_free(&trace->files[i]);
    free(trace->stop_of_move);
    recording_free(trace->recording);
    printout_free(&trace->printout);
    free(trace->steps);
    free(trace->step_of_move);
    free(trace->nodes);
    free(trace->children);
    free(trace->node_of_call);
    free(trace);
}
