#include "solver/rules.h"

static const struct {
    const char *name;
    bool forbidden[HANOI_MAX_PEGS][HANOI_MAX_PEGS]; /* [from][to] */
} rule_sets[RULE_SETS] = {
    [HANOI_CLASSIC] = {.name = "classic"},
    [HANOI_ADJACENT] = {.name = "adjacent", .forbidden = {[0][2] = true, [2][0] = true}},
    [HANOI_CYCLIC] = {.name = "cyclic", .forbidden = {[1][0] = true, [2][1] = true, [0][2] = true}},
};

const char *rules_name(hanoi_rules rules)
{
    return rule_sets[rules].name;
}

bool rules_allow(hanoi_rules rules, int from, int to)
{
    return !rule_sets[rules].forbidden[from][to];
}

struct fault rules_judge(hanoi_rules rules, const struct position *position, hanoi_move move)
{
    const int lifted = position_top(position, move.from);
    const int beneath = position_top(position, move.to);
    if (move.disk == NO_DISK)
        move.disk = lifted;

    if (move.from >= position->pegs || move.to >= position->pegs)
        return (struct fault){.kind = FAULT_NO_SUCH_PEG, .move = move};
    if (lifted == NO_DISK)
        return (struct fault){.kind = FAULT_EMPTY_PEG, .move = move};
    if (move.disk != lifted)
        return (struct fault){.kind = FAULT_NOT_ON_TOP, .move = move, .obstacle = lifted};
    if (move.from == move.to)
        return (struct fault){.kind = FAULT_SAME_PEG, .move = move};
    if (!rules_allow(rules, move.from, move.to))
        return (struct fault){.kind = FAULT_FORBIDDEN, .move = move};
    if (beneath != NO_DISK && beneath < lifted)
        return (struct fault){.kind = FAULT_ON_SMALLER, .move = move, .obstacle = beneath};
    return (struct fault){.kind = FAULT_NONE, .move = move};
}
