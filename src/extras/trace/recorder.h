/* Runs a program under its language's tracer, and records the events as they are written. */
#ifndef TRACE_RECORDER_H
#define TRACE_RECORDER_H

#include "extras/trace/recording.h"
#include "extras/trace/runner/runner.h"

/* Is told how far the work has got, a hundred times a second. `steps` is -1 during the build. */
struct trace_progress {
    void (*report)(void *context, int steps); /* may be NULL */
    void *context;
};

/*
 * Records a whole run. What it printed is then in the workspace. Returns NULL if the debugger is
 * missing or broken, which is our trouble.
 */
struct recording *record_run(const struct runner *runner, int disks, struct trace_progress progress,
                             struct outcome *outcome, struct trouble *trouble);

/* Records no more of a run than is needed to see how it recurses. It is known to come to an end. */
struct recording *record_start(const struct runner *runner, int disks, struct trouble *trouble);

#endif
