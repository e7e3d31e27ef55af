/* A trace of someone's own program as a source of steps. Every answer is looked up in the trace. */
#ifndef TRACE_TRACE_SOURCE_H
#define TRACE_TRACE_SOURCE_H

#include "steps/source.h"

/* The trace must last as long as the source. Returns false when memory runs out. */
bool source_of_trace(struct source *source, const struct trace *trace);

/* These are in trace_calls.c. The first finds the sizes that hold at every step. */
void trace_measure(struct trace_state *state);
void trace_describe(const struct source *source, const struct moment *here, struct frame *frame);

#endif
