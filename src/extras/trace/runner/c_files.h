/*
 * What a build must know of a C or C++ program's files. In Python and Java, the builder's own
 * script works these things out.
 */
#ifndef TRACE_RUNNER_C_FILES_H
#define TRACE_RUNNER_C_FILES_H

#include "extras/trace/runner/sources.h"
#include "extras/trace/runner/workspace.h"

/* Saves each stand-in header under every spelling that the program has, such as <Windows.h>. */
bool c_save_stand_ins(const struct workspace *workspace, const struct sources *sources,
                      struct phrase *error);

/* Returns the file from which the functions in this --call can best be reached. */
const struct source_file *c_host_of_call(const struct sources *sources, const char *call);

struct c_arguments {
    int count;
    char *words[2 * MOST_SOURCES];
};

/* Lists the compiler's arguments for all the files but the host, which may be NULL. */
void c_list_arguments(struct c_arguments *arguments, const struct sources *sources,
                      const struct source_file *host);
void c_free_arguments(struct c_arguments *arguments);

/* After a build that failed on no line, replaces the words if it can find a better cause. */
void c_explain_link(const struct workspace *workspace, const struct sources *sources,
                    struct phrase *words);

#endif
