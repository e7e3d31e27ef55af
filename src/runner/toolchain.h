/* All that we know of a language: its files' names, and how to build, run and trace them. */
#ifndef RUNNER_TOOLCHAIN_H
#define RUNNER_TOOLCHAIN_H

#include "notation/phrase.h"

#include <stddef.h>

enum { MOST_WORDS_IN_A_COMMAND = 28 };

/* In a command, this word stands for the folder that the user's file is in. */
#define USERS_FOLDER "{folder}"

/* This one stands for the file itself. */
#define USERS_FILE "{file}"

/* A program that must be installed, and the Debian package that has it. */
struct tool {
    const char *name;
    const char *package;
};

/* A file from assets/tracers, which the build has made into an array. */
struct asset {
    const char *name;
    const unsigned char *bytes;
    const size_t *size;
};

/* Its lists all end with NULL, and its commands run in a workspace. */
struct toolchain {
    const char *language; /* such as "C++" */
    const char *extensions[4];
    const char *copy_name; /* what the user's file is called in the workspace */
    struct asset assets[5];
    struct tool builder;
    struct tool debugger;

    const char *build[MOST_WORDS_IN_A_COMMAND];
    const char *build_with_call[MOST_WORDS_IN_A_COMMAND];
    const char *run[MOST_WORDS_IN_A_COMMAND];
    const char *trace[MOST_WORDS_IN_A_COMMAND];

    const char *disks_expression; /* takes the place of {n} in --call, and reads HANOI_DISKS */
    const char *first_argument;   /* A program that mentions this is given the disks there too. */
    /* Standard error has this after a crash. With "", any text and a failing exit status will do.
     */
    const char *crash_mark;   /* NULL if only a signal shows one */
    const char *end_of_input; /* is in the name of the error for that; or NULL */
};

/* This is for a file that is run as it is. It has only `run` and `crash_mark`. */
extern const struct toolchain any_executable;

/* Goes by the extension, and returns NULL if it is of no language that we know. */
const struct toolchain *toolchain_for(const char *path);

/* ".py, .c, ... or .java" */
struct phrase toolchain_extensions(void);

/* Fails, and says how to install it, if the tool is not on PATH. */
bool tool_is_installed(struct tool tool, struct phrase *error);

#endif
