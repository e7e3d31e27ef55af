/* Traces the program that a command line names, and shows progress meanwhile. */
#ifndef TRACE_TRACING_H
#define TRACE_TRACING_H

#include "cli/command.h"
#include "extras/trace/trace.h"
#include "steps/source.h"

/* A trace of someone's own program as a source of steps. Every answer is looked up in the trace. */

/* Set `trace`, and leave the rest zero. It must last as long as any source that is made of it. */
struct trace_state {
    struct trace *trace;
    int step;         /* the trace's own, at the last seek */
    int opening_step; /* the first in the recursive function, or else 0 */
    struct phrase label_key;
    int widest_line;
    int widest_label;
    int widest_role;
    int widest_scope;
    int deepest_stack;
};

void source_of_trace(struct source *source, struct trace_state *state);

/* A label for the tree, and the same with the arguments' names in place of their values. */
struct call_label {
    struct phrase values;
    struct phrase names;
};

/* These two are in labels.c. A blank label leaves the pegs out. */
struct call_label label_of_call(const struct trace *trace, const struct traced_call *call,
                                bool blank);
int peg_of_variable(const struct trace *trace, const struct point *point, int index);

/* These two are in trace_calls.c. The first fills in all but `trace` and `step`. */
void trace_measure(struct trace_state *state);
void trace_describe(const struct source *source, const struct moment *here, struct frame *frame);

/* Makes the options of `hanoi trace FILE` into those of watching with --trace FILE. */
bool options_for_trace(struct options *options, struct phrase *error);

/* `seconds` is the time-out unless one is given. The result points into the options. */
struct run_settings run_settings_from_options(const struct options *options, double seconds);

/* Gathers what the options say about options->trace_path. It runs nothing. */
bool request_from_options(const struct options *options, struct trace_request *request,
                          struct phrase *error);

/* Returns NULL on failure. The caller frees the trace, once no session uses it. */
struct trace *trace_with_progress(const struct trace_request *request, struct phrase *error);

/* Whether both would give the same trace. */
bool trace_requests_equal(const struct trace_request *one, const struct trace_request *another);

/* Starts a session on a program that has been traced. */
bool start_trace(struct session *session, struct trace_state *state, const struct options *options,
                 struct phrase *error);

/* Traces the program that the options name, and has a session on it used. */
enum status use_trace(const struct options *options, session_user *use, struct phrase *error);

#endif
