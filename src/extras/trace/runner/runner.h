/* Builds someone's program in a workspace, and then runs it as often as is wanted. */
#ifndef TRACE_RUNNER_RUNNER_H
#define TRACE_RUNNER_RUNNER_H

#include "extras/trace/runner/build.h"

/* The user's --input, --call and --timeout. In the first two, {n} stands for the disks. */
struct run_settings {
    int input_count; /* If it is 0, the one line of input is "{n}". */
    const char *const *inputs;
    const char *call; /* may be NULL */
    double seconds;
};

struct runner {
    const char *path;
    struct run_settings settings;
    struct sources sources;
    struct workspace workspace;
};

/* Reads the program and builds it. After a failure there is nothing to close. */
bool runner_open(struct runner *runner, const char *path, const struct run_settings *settings,
                 struct watcher watcher, struct trouble *trouble);
void runner_close(struct runner *runner);

/* Builds it again, to run this call in place of its main program. The text must last. */
bool runner_use_call(struct runner *runner, const char *call, struct watcher watcher,
                     struct trouble *trouble);

/* Runs the toolchain's `run` or `trace` command. What it printed is then in the workspace. */
struct outcome runner_run(const struct runner *runner, const char *const words[], int disks,
                          struct watcher watcher);

/* Fails if the run did not take place. */
bool runner_check_start(const struct runner *runner, struct outcome outcome,
                        struct trouble *trouble);

/* Whether the settings leave the size to us. A --call or an --input with no {n} does not. */
bool settings_leave_size(const struct run_settings *settings);

/* Whether the program was given the number of disks in that run, and looked at it. */
bool runner_told_size(const struct runner *runner, struct outcome outcome);

#endif
