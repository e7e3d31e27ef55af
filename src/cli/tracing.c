#include "cli/tracing.h"

#include "cli/puzzle_options.h"
#include "core/clock.h"
#include "core/count.h"
#include "notation/numbers.h"

#include <stdio.h>
#include <unistd.h>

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
    request->instructions.disks = 0;
    return true;
}

struct progress_line {
    double next_time;
    int width; /* of what is on the line */
};

/* Spaces cover whatever is left of a longer text. */
static void rewrite_line(struct progress_line *line, const char *text)
{
    line->width = fprintf(stderr, "\r%-*s", line->width, text) - 1;
}

static void show_progress(void *context, int steps)
{
    struct progress_line *line = context;
    if (clock_seconds() < line->next_time)
        return;
    line->next_time = clock_seconds() + 0.1;
    rewrite_line(line, steps < 0
                           ? "hanoi: building"
                           : phrase_of("hanoi: tracing, %s",
                                       count_with_noun(count_of((uint64_t)steps), "step").text)
                                 .text);
}

struct trace *trace_with_progress(struct trace_request *request, struct phrase *error)
{
    struct progress_line line = {.next_time = clock_seconds() + 0.5};
    if (isatty(STDERR_FILENO))
        request->progress = (struct trace_progress){show_progress, &line};
    struct trace *trace = trace_program(request, error);
    request->progress = (struct trace_progress){0};
    if (line.width > 0)
        fprintf(stderr, "\r%*s\r", line.width, "");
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
