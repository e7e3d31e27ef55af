/*
 * One run of someone's program, ready to be stepped through. Its moves come from what it printed,
 * and each belongs to the step that printed it. The names of variables play no part.
 */
#ifndef TRACE_TRACE_H
#define TRACE_TRACE_H

#include "extras/trace/printout.h"
#include "extras/trace/recording.h"

/* A line that is about to run. A line that prints several moves is a step for each. */
struct trace_step {
    const struct point *point;
    int moves_before;
    int printed_before; /* in bytes */
};

enum { NO_NODE = -1 };

/* A recursive call, or a move. The root may also stand for the program as a whole. */
struct trace_node {
    const struct traced_call *call; /* NULL for a move */
    disk_set disks;                 /* those that move during it */
    int first_step;
    int last_step;
    int moves;
    int parent;
    int level;
    int child_count;
    int first_child; /* Its children are listed in trace.children, from here on. */
};

/* One of the program's sources, as it is shown. */
struct trace_file {
    char *name;
    char *text; /* its lines, without tabs, and each ending in '\0' */
    const char **lines;
    int line_count;
};

struct trace {
    struct phrase name; /* of the program's file or folder, without the folders above it */
    const char *language;
    struct trace_file files[MOST_SOURCES];
    int file_count;
    bool read_its_size; /* The program looked at the size that it was sent. */

    struct recording *recording;
    struct printout printout;
    hanoi_puzzle puzzle;
    struct failure failure;       /* how the steps end, unless that is with an illegal move */
    struct failure whole_failure; /* how the program ended, even if that was after the last step */
    struct phrase remark;         /* what else the user should know, or empty */

    /* Each of these has one more entry, for the end. */
    struct trace_step *steps;
    int step_count;
    int *step_of_move; /* The last entry is for the illegal move, or else the step after. */
    int move_count;    /* of legal ones */

    struct trace_node *nodes;
    int node_count;
    int root;
    int *children;
    int *node_of_call; /* by the call's number; NO_NODE if it is not in the tree */
};

struct trace_request {
    const char *path;
    int disks;
    bool insists; /* If the program has a size of its own, its function is called with this one. */
    struct run_settings settings;
    struct instructions instructions;
    struct trace_progress progress;
};

/* Builds and runs the program. Returns NULL if there is nothing to step through. */
struct trace *trace_program(const struct trace_request *request, struct phrase *error);

/* Traces a program that has been built already, just as it is. */
struct trace *trace_built(const struct runner *runner, const struct trace_request *request,
                          struct trouble *trouble);

void trace_free(struct trace *trace);

/* The move that comes after this many. After the legal ones is the illegal one, if there is one. */
hanoi_move trace_move(const struct trace *trace, int made);

/* Whether this step prints a move, legal or not. */
bool trace_step_moves(const struct trace *trace, int step);

/* trace.c needs these two, from steps.c and call_tree.c. */
void trace_make_steps(struct trace *trace);
void trace_make_tree(struct trace *trace);

#endif
