/* Runs a program at each size, and fills in the table from which its mark is decided. */
#ifndef MARK_SURVEY_H
#define MARK_SURVEY_H

#include "extras/mark/ruling.h"
#include "extras/trace/attempt.h"

/* What the class was asked to do. */
struct assignment {
    int fewest_disks;
    int most_disks;
    bool must_recurse;
    struct run_settings settings;
    struct instructions instructions;
};

struct survey {
    struct size_table table;
    struct attempt *attempts; /* one for each row */
    /* The rows were read by these, which may point into the attempts. */
    struct instructions instructions;
    const struct attempt *clearest; /* whose wording the others are read in, or NULL */
    bool drops_input; /* It reads its input before it solves, but that changes nothing. */

    struct attempt own; /* If the rows are calls of ours, this is the program as it stands, */
    struct phrase call; /* and this is the call. */
};

/* Start with zeros. It fails only if the program or a tool cannot be run at all. */
bool survey_program(struct survey *survey, struct runner *runner,
                    const struct assignment *assignment, struct trouble *trouble);
void survey_free(struct survey *survey);

#endif
