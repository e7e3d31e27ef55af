/* Says why a program did not reach its end: a crash, a limit, or a recursion that never stops. */
#ifndef TRACE_FAILURE_H
#define TRACE_FAILURE_H

#include "runner/runner.h"
#include "trace/recording.h"

struct failure {
    enum {
        FAILURE_NONE,
        FAILURE_NO_INPUT, /* It asked for more input, which is no fault if it had finished. */
        FAILURE_CRASH,
        FAILURE_ENDLESS,
        FAILURE_LIMIT,
    } kind;
    struct phrase words; /* a clause, such as "it crashed at line 12: Segmentation fault" */
};

/*
 * Finds how a traced run failed, if it did. An endless recursion's recording is cut short at the
 * first call that shows it to be endless. There must be at least one stop.
 */
struct failure failure_of_trace(struct recording *recording, const struct runner *runner,
                                struct outcome outcome);

#endif
