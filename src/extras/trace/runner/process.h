/*
 * Runs one command in a workspace, under limits. This is the only code that starts a process. It
 * uses no shell, and is no sandbox: the command has the user's rights.
 */
#ifndef TRACE_RUNNER_PROCESS_H
#define TRACE_RUNNER_PROCESS_H

#include "extras/trace/runner/workspace.h"

/* The command's standard streams are these files in the workspace. The first must exist. */
#define INPUT_FILE "input"
#define OUTPUT_FILE "output"
#define ERRORS_FILE "errors"

enum { MOST_MEMORY = 1 << 30 };

/* Is called a hundred times a second while a command runs, and returns false to stop it. */
struct watcher {
    bool (*keep_going)(void *context); /* may be NULL */
    void *context;
};

struct command_line {
    const char *const *words; /* ends with NULL; the first is looked for on PATH */
    int disks;                /* is given to it as the environment variable HANOI_DISKS */
    double seconds;           /* the time that it may take */
    struct watcher watcher;
    bool is_build; /* It runs among our files, and not in the working folder. */
};

struct outcome {
    enum {
        OUTCOME_NOT_STARTED, /* `number` is an errno */
        OUTCOME_EXITED,      /* `number` is the exit status */
        OUTCOME_SIGNALLED,   /* `number` is the signal */
        OUTCOME_TIMED_OUT,
        OUTCOME_FLOODED, /* It printed more than MOST_OUTPUT. */
        OUTCOME_BLOATED, /* Its processes took more than MOST_MEMORY. */
        OUTCOME_STOPPED, /* The watcher stopped it, or we were interrupted. */
    } kind;
    int number;
    bool read_input;
};

/* When this returns, the command and all that it started have ended. */
struct outcome process_run(const struct workspace *workspace, const struct command_line *command);

/* Returns the first line of the last command's errors that has this text, or else the last line. */
struct phrase process_error_line(const struct workspace *workspace, const char *text);

/* Returns the start of the last command's errors, on one line. */
struct phrase process_first_errors(const struct workspace *workspace);

#endif
