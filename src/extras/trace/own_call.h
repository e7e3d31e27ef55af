/*
 * A program whose size is fixed in its source can still be run at other sizes. A recording shows
 * how it calls its recursive function, and that call is made again as --call would make it.
 */
#ifndef TRACE_OWN_CALL_H
#define TRACE_OWN_CALL_H

#include "extras/trace/printout.h"

/* Each is the text of a --call, such as "carry({n}, 'A', 'C', 'B')". The likeliest comes first. */
struct own_calls {
    int count;
    struct phrase at[2];
    bool follow_input; /* The program had read its input before it made one of them. */
};

/* `disks` is the program's own size. */
struct own_calls own_calls_in(const struct recording *recording, int disks);

/*
 * Builds the program with this call in place of its main program. Returns whether the call then
 * makes the program's own moves at the program's own size.
 */
bool own_call_fits(struct runner *runner, const char *call, const struct printout *own,
                   const struct instructions *instructions);

#endif
