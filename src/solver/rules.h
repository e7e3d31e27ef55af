/* Which moves are legal, and why the others are not. */
#ifndef SOLVER_RULES_H
#define SOLVER_RULES_H

#include "solver/position.h"

enum { RULE_SETS = HANOI_CYCLIC + 1 };

enum fault_kind {
    FAULT_NONE,
    FAULT_NO_SUCH_PEG,
    FAULT_SAME_PEG,
    FAULT_EMPTY_PEG,
    FAULT_NOT_ON_TOP,
    FAULT_FORBIDDEN,
    FAULT_ON_SMALLER,
};

struct fault {
    enum fault_kind kind;
    hanoi_move move;
    int obstacle; /* the disk that is really on top, or the smaller one in the way */
};

const char *rules_name(hanoi_rules rules);

/* Whether a disk may go straight from one peg to a different one. */
bool rules_allow(hanoi_rules rules, int from, int to);

/* A move whose disk is NO_DISK means the top one; the result names it. */
struct fault rules_judge(hanoi_rules rules, const struct position *position, hanoi_move move);

#endif
