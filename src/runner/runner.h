/* Builds someone's program in a workspace, and then runs it as often as is wanted. */
#ifndef RUNNER_RUNNER_H
#define RUNNER_RUNNER_H

#include "runner/process.h"
#include "runner/toolchain.h"

enum { LARGEST_SOURCE = 256 << 10, MOST_INPUT_LINES = 64 };

/* The user's --input, --call and --timeout. In the first two, {n} stands for the disks. */
struct run_settings {
    int input_count; /* If it is 0, the one line of input is "{n}". */
    const char *inputs[MOST_INPUT_LINES];
    const char *call; /* may be NULL */
    double seconds;
};

struct runner {
    const char *path;
    const struct run_settings *settings;
    const struct toolchain *toolchain;
    char
        *source; /* the file's text, as UTF-8 with a '\n' after each line; NULL for an executable */
    char whole_path[PATH_MAX];
    char folder[PATH_MAX];
    struct workspace workspace;
};

/*
 * Reads the file and builds it. A file in no language that we know must be executable. On failure,
 * *error says why, with the compiler's first error if there was one, and there is nothing to close.
 */
bool runner_open(struct runner *runner, const char *path, const struct run_settings *settings,
                 struct watcher watcher, struct phrase *error);
void runner_close(struct runner *runner);

/* Runs the toolchain's `run` or `trace` command. What it printed is then in the workspace. */
struct outcome runner_run(const struct runner *runner, const char *const words[], int disks,
                          struct watcher watcher);

/* Whether the settings leave the size to us. A --call or an --input with no {n} does not. */
bool settings_leave_size(const struct run_settings *settings);

/* Whether the program was given the number of disks in that run, and looked at it. */
bool runner_told_size(const struct runner *runner, struct outcome outcome);

/* Returns the first line of standard error that has this text, or else the last line. */
struct phrase runner_error_line(const struct runner *runner, const char *text);

#endif
