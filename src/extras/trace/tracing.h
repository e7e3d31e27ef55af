/* Traces the program that a command line names, and shows progress meanwhile. */
#ifndef TRACE_TRACING_H
#define TRACE_TRACING_H

#include "cli/options.h"
#include "extras/trace/trace.h"

/* Makes the options of `hanoi trace FILE` into those of watching with --trace FILE. */
bool options_for_trace(struct options *options, struct phrase *error);

/* Gathers what the options say about options->trace_path. It runs nothing. */
bool request_from_options(const struct options *options, struct trace_request *request,
                          struct phrase *error);

/* Returns NULL on failure. The caller frees the trace, once no session uses it. */
struct trace *trace_with_progress(const struct trace_request *request, struct phrase *error);

/*
 * If the options name a program, traces it and puts the trace in options->trace, for the caller to
 * free. Otherwise it checks that no option needs one.
 */
bool trace_if_asked(struct options *options, struct phrase *error);

#endif
