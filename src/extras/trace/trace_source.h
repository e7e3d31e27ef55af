/* A trace of someone's own program as a source of steps. Every answer is looked up in the trace. */
#ifndef TRACE_TRACE_SOURCE_H
#define TRACE_TRACE_SOURCE_H

#include "extras/trace/trace.h"
#include "steps/source.h"

/* Set `trace`, and leave the rest zero. It must last as long as any source that is made of it. */
struct trace_state {
    struct trace *trace;
    int step; /* the trace's own, at the last seek */
    int widest_line;
    int widest_label;
    int widest_role;
    int widest_scope;
    int deepest_stack;
};

void source_of_trace(struct source *source, struct trace_state *state);

/* These two are in trace_calls.c. The first fills in the widths. */
void trace_measure(struct trace_state *state);
void trace_describe(const struct source *source, const struct moment *here, struct frame *frame);

#endif
