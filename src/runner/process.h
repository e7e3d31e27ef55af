/*
 * Runs one command in a workspace, under limits. This is the only code that starts a process. It
 * uses no shell, and is no sandbox: the command has the user's rights.
 */
#ifndef RUNNER_PROCESS_H
#define RUNNER_PROCESS_H

#include "runner/workspace.h"

/* The command's standard streams are these files in the workspace. The first must exist. */
#define INPUT_FILE "input"
#define OUTPUT_FILE "output"
#define ERRORS_FILE "errors"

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
};

struct outcome {
    enum {
        OUTCOME_NOT_STARTED, /* `number` is an errno */
        OUTCOME_EXITED,      /* `number` is the exit status */
        OUTCOME_SIGNALLED,   /* `number` is the signal */
        OUTCOME_TIMED_OUT,
        OUTCOME_FLOODED, /* It printed more than MOST_OUTPUT. */
        OUTCOME_STOPPED, /* The watcher stopped it, or we were interrupted. */
    } kind;
    int number;
    bool read_input;
};

/* When this returns, the command and all that it started have ended. */
struct outcome process_run(const struct workspace *workspace, const struct command_line *command);

#endif
