/* Classic mistakes in the classic recursion. Each is one edit to the statements that it runs. */
#ifndef CODE_BUGS_H
#define CODE_BUGS_H

#include "core/recursive.h"

extern const struct bug bugs[];
extern const int bug_count;

/* Whether the classic recursion is what solves this puzzle. */
bool program_can_have_bug(const hanoi_puzzle *puzzle, hanoi_solver solver);

#endif
