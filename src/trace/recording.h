/*
 * What a tracer saw while a program ran. The tracers in assets/tracers all write the same events,
 * one a line, with tabs between the fields:
 *
 *   call NAME name=value...  A function in the user's file starts. Calls are numbered from 0.
 *   resume NUMBER            That call, which is a generator, goes on.
 *   line N name=value...     Line N is about to run in the innermost call. This is a stop.
 *   return                   The innermost call returns, yields, or is left by an exception.
 *   output SIZE              The program has now printed this many bytes.
 *   raise                    An exception or a signal starts in the innermost call.
 *   crash TEXT               The program dies of the last of those.
 *   end                      The program ends by itself.
 *   defines SIGNATURE        The file has this recursive function, whether or not it is called.
 *   cannot TEXT              The tracer cannot work on this system.
 */
#ifndef TRACE_RECORDING_H
#define TRACE_RECORDING_H

#include "notation/phrase.h"

#include <stddef.h>

enum { MOST_STOPS = 20000, DEEPEST_STACK = 200, MOST_BINDINGS = 8, MOST_FUNCTIONS = 256 };

/* Names with their values, as the language would write them: n and 3, or to and 'C'. */
struct bindings {
    int count;
    const char *names[MOST_BINDINGS];
    const char *values[MOST_BINDINGS];
    struct bindings *older; /* They are all in one list, so that they can be freed. */
    char text[];
};

struct function {
    char name[64];
    bool recurses;      /* It has been seen to call itself, directly or through others. */
    unsigned shrinking; /* Bit i is set if argument i has been a smaller number at every level. */
};

struct traced_call {
    struct function *function;
    const struct bindings *arguments;
    int first_stop;             /* how many stops there were before it */
    const struct point *latest; /* the last point that it reached */
};

/* A call at one of its lines. Following `caller` gives the whole stack, so none is ever copied. */
struct point {
    struct traced_call *call;
    int line; /* counted from 1, or 0 before the call's first line */
    int depth;
    const struct bindings *variables;
    const struct point *caller; /* NULL at depth 1 */
};

struct stop {
    const struct point *point;
    size_t printed; /* how many bytes the program had printed by the end of this line */
};

enum recording_state {
    RECORDING_GOES_ON,
    RECORDING_ENDED,
    RECORDING_CRASHED,     /* `text` says how */
    RECORDING_IMPOSSIBLE,  /* `text` says why */
    RECORDING_TOO_LONG,    /* It reached MOST_STOPS. */
    RECORDING_TOO_DEEP,    /* It reached DEEPEST_STACK. */
    RECORDING_OUT_OF_ROOM, /* Memory ran out. */
};

/* Generators make a point each time that they go on, even when that makes no stop. */
enum { MOST_POINTS = 10 * MOST_STOPS };

/* Get one from calloc(). It is large, but the parts that are never reached take no memory. */
struct recording {
    enum recording_state state;
    struct phrase text;
    struct phrase defined; /* the signature from `defines`, or empty */

    int function_count;
    int call_count;
    int point_count;
    int stop_count;
    int stops_at_raise;
    const struct point *innermost; /* NULL while no call is open */
    struct bindings *newest_bindings;

    struct function functions[MOST_FUNCTIONS];
    struct traced_call calls[MOST_STOPS];
    struct point points[MOST_POINTS];
    struct stop stops[MOST_STOPS];
};

/* Takes one event, without its '\n'. After the recording has ended, events change nothing. */
void recording_add(struct recording *recording, const char *event);

void recording_free(struct recording *recording);

/* Returns "shift(3, 'A')", or with names "shift(height=3, here='A')". */
struct phrase call_in_words(const struct traced_call *call, bool with_names);

/*
 * Gives the argument that seems to be the number of disks: the one that shrinks as the function
 * recurses, or else the first whole number. Returns false if it has no such argument.
 */
bool call_size(const struct traced_call *call, long *size);

#endif
