/* Says why a program did not reach its end: a crash, a limit, or a recursion that never stops. */
#ifndef TRACE_FAILURE_H
#define TRACE_FAILURE_H

#include "extras/trace/recording.h"
#include "extras/trace/runner/runner.h"
#include "listing/bugs.h"

struct failure {
    enum {
        FAILURE_NONE,
        FAILURE_NO_INPUT, /* It asked for more input, which is no fault if it had finished. */
        FAILURE_LACK,     /* It needs what we do not give it, such as a display. */
        FAILURE_CRASH,
        FAILURE_ENDLESS,
        FAILURE_LIMIT,
    } kind;
    struct phrase words; /* a clause, such as "it crashed at line 12: Segmentation fault" */
    const char *remedy;  /* what the user can do, if it is not the program's fault */
    bool asks_for_ever;  /* With no input left it went on asking, until it reached a limit. */

    /* Only a trace can give these. */
    const struct point *point; /* the line to blame */
    struct blame blame;        /* for an endless recursion; its place is NULL if there is none */
};

/* Whether it is the program's own fault. */
static inline bool failure_is_fault(const struct failure *failure)
{
    return failure->kind >= FAILURE_CRASH;
}

/* Finds how a run with no tracer failed, if it did. */
struct failure failure_of_run(const struct runner *runner, struct outcome outcome);

/*
 * Finds how a traced run failed, if it did. An endless recursion's recording is cut short at the
 * first call that shows it to be endless. There must be at least one stop.
 */
struct failure failure_of_trace(struct recording *recording, const struct runner *runner,
                                struct outcome outcome);

#endif
