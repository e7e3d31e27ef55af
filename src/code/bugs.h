/* The mistakes that students make in the classic recursion. Each is one edit to its body. */
#ifndef CODE_BUGS_H
#define CODE_BUGS_H

#include "code/language.h"

/* The bugs that have a name, for --bug, come first. */
extern const struct bug bugs[];
extern const int bug_count;

/* Says what the faulty line does, such as "the smaller tower goes to the source". */
struct phrase bug_effect(const struct bug *bug, const struct dialect *dialect);

/* A likely bug, in a student's words. */
struct blame {
    const char *place;    /* such as "first call" */
    struct phrase fault;  /* "it passes ..." */
    struct phrase remedy; /* "send it to the spare" */
};

const char *bug_place_name(enum bug_place place);
struct blame bug_blame(const struct bug *bug, const struct dialect *dialect);

/* Returns whether the classic recursion solves this puzzle, since only it can be given a bug. */
bool program_can_have_bug(const hanoi_puzzle *puzzle, hanoi_solver solver);

#endif
