/* hanoi trace: steps through someone's own program. With no terminal, it prints the steps. */
#include "cli/interactive.h"
#include "cli/start.h"
#include "extras/plain/plain.h"
#include "extras/trace/tracing.h"
#include "text/escape.h"

#include <unistd.h>

static enum status print_trace(const struct options *options, struct phrase *error)
{
    const struct trace *trace = options->trace;
    const struct verdict *verdict = &trace->printout.verdict;
    struct session session = {0};
    if (!session_from_options(&session, options, MODE_TRACE, error))
        return STATUS_BAD_INPUT;
    const bool has_ended = present_plainly(&session);
    session_free(&session);
    if (!has_ended)
        return STATUS_OK;
    struct phrase details = verdict->kind == VERDICT_UNREADABLE ? trace->remark : verdict->reason;
    if (verdict->kind != VERDICT_UNREADABLE && trace->remark.text[0] != '\0')
        phrase_add(&details, "; %s", trace->remark.text);
    print_harmless(options->trace_path, stdout);
    printf(": %s: ", verdict_name(verdict->kind));
    print_harmless(details.text, stdout);
    putchar('\n');
    return status_of_verdict(trace->printout.worst.kind);
}

static enum status run_trace(const struct options *options, struct phrase *error)
{
    struct options tracing = *options;
    struct abilities abilities;
    const bool prints = options->plain || !isatty(STDOUT_FILENO);
    if (!options_for_trace(&tracing, error))
        return STATUS_BAD_INPUT;
    if (!prints && !require_terminal(&abilities, error))
        return STATUS_FAILED;
    if (!trace_if_asked(&tracing, error))
        return STATUS_BAD_INPUT;
    const enum status status =
        prints ? print_trace(&tracing, error) : run_interactively(&tracing, MODE_TRACE, error);
    trace_free(tracing.trace);
    return status;
}

const struct command trace_command = {
    .name = "trace",
    .operands = "FILE [DISKS]",
    .summary = "Step through your own Python, C, C++ or Java solver",
    .details = "It runs the program once, with your rights, and sends it DISKS (default: 3) as a\n"
               "line of input. The disks move as it prints its moves. FILE may be a folder.\n\n"
               "  hanoi trace mine.py\n"
               "  hanoi trace Towers.java 4 --panel code,tree\n"
               "  hanoi trace no_main.c --call \"solve({n}, 'A', 'C', 'B')\"\n",
    .options = COMMAND_OPTIONS(RUN_OPTIONS, ANIMATION_OPTIONS, OPTION_PAUSED, OPTION_LOOP,
                               OPTION_EXIT, OPTION_PANEL, OPTION_STYLE, OPTION_COLOR, OPTION_QUIZ,
                               OPTION_STEP, OPTION_LIMIT, OPTION_PLAIN),
    .has_keys = true,
    .mode = MODE_TRACE,
    .run = run_trace,
};
