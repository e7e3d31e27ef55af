/* What `check` prints: a row for each verdict, as text, CSV or JSON, or laid out for a person. */
#ifndef CHECK_REPORT_H
#define CHECK_REPORT_H

#include "extras/check/lists.h"

/* What running a program adds to its row. Any of these may be empty. */
struct program_notes {
    struct phrase sizes;   /* "1 to 6 disks" for a pass, or "2 disks" for a failure */
    struct phrase call;    /* a clause on our own call of its function */
    struct phrase failure; /* how it crashed or was stopped */
    struct phrase where;   /* FILE:LINE */
    struct phrase place;   /* a sentence about that line */
    struct phrase command; /* the one that shows it failing */
};

struct row {
    const char *name;
    const struct verdict *verdict;
    const struct program_notes *program; /* NULL for a list */
};

struct report {
    const struct options *options;
    enum { REPORT_TEXT, REPORT_CSV, REPORT_JSON, REPORT_PAGE } format;
    enum status status;                /* the worst so far */
    int tally[VERDICT_UNREADABLE + 1]; /* how many verdicts there were of each kind */
};

/* Prints any heading. It fails if the options ask for no format that there is. */
bool report_begin(struct report *report, const struct options *options, struct phrase *error);

/* Returns false if the output can no longer be written. */
bool report_add(struct report *report, const struct row *row);

enum status report_end(const struct report *report);

/* In verdict_page.c. */
void print_verdict_page(const struct row *row);

/* In explain.c. The verdict points into the referee, so call this from its on_verdict(). */
void explain_verdict(const struct verdict *verdict, const struct dialect *dialect);

#endif
