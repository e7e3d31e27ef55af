#include "extras/trace/tracing.h"

#include "cli/progress_line.h"
#include "cli/puzzle_options.h"
#include "solver/count.h"
#include "text/numbers.h"

enum { USUAL_DISKS = 3, USUAL_SECONDS = 30 };

bool options_for_trace(struct options *options, struct phrase *error)
{
    if (options->operand_count == 0)
        return refuse(error, "trace needs a program; give a %s file", toolchain_extensions().text);
    options->trace_path = *options->operands++;
    options->operand_count--;
    /* It waits at its first line, unless it is to leave or to loop at its end. */
    options->settings.paused |= options->settings.ending == ENDING_STAY;
    if (!options->given[OPTION_STEP] && !options->settings.quiz)
        options->step = STEP_BY_LINE;
    return true;
}

bool request_from_options(const struct options *options, struct trace_request *request,
                          struct phrase *error)
{
    struct options for_referee = *options;
    for_referee.at = NULL; /* It is a place among the program's moves, and not their start. */
    *request = (struct trace_request){.path = options->trace_path, .settings = options->run};
    if (!single_disk_count(options, &for_referee.disks, error) ||
        !instructions_from_options(&for_referee, &request->instructions, error))
        return false;
    if (!options->given[OPTION_TIMEOUT])
        request->settings.seconds = USUAL_SECONDS;
    /* The program may ignore the size that it is sent, so the referee is not told of it. */
    const struct instructions *instructions = &request->instructions;
    request->disks = instructions->has_start   ? instructions->start.disks
                     : instructions->disks > 0 ? instructions->disks
                                               : USUAL_DISKS;
    request->insists = instructions->disks > 0 && !instructions->has_start;
    request->instructions.disks = 0;
    return true;
}

static void show_progress(void *line, int steps)
{
    const struct phrase count = count_with_noun(count_of((uint64_t)steps), "step");
    progress_line_show(line, steps < 0 ? "hanoi: building"
                                       : phrase_of("hanoi: tracing, %s", count.text).text);
}

struct trace *trace_with_progress(const struct trace_request *request, struct phrase *error)
{
    struct progress_line line = progress_line_start();
    struct trace_request shown = *request;
    shown.progress = (struct trace_progress){show_progress, &line};
    struct trace *trace = trace_program(&shown, error);
    progress_line_erase(&line);
    return trace;
}

bool trace_if_asked(struct options *options, struct phrase *error)
{
    const enum option_id *for_our_solver =
        OPTION_LIST(OPTION_SOLVER, OPTION_BUG, OPTION_DEPTH, CODE_OPTIONS);
    for (enum option_id id = 0; id < OPTION_COUNT; id++) {
        const char *name = option_table[id].name;
        if (options->given[id] && options->trace_path && option_is_among(id, for_our_solver))
            return refuse(error, "--%s is for our own solver, not a traced one; leave it out",
                          name);
        if (options->given[id] && !options->trace_path &&
            option_is_among(id, OPTION_LIST(RUN_OPTIONS)))
            return refuse(error, "--%s is for a program of your own; add --trace FILE", name);
    }
    struct trace_request request;
    if (options->trace_path && request_from_options(options, &request, error))
        options->trace = trace_with_progress(&request, error);
    return !options->trace_path || options->trace != NULL;
}
