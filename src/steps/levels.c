/* Counts the calls on each level of the solver's tree, without visiting them all. */
#include "steps/solver_source.h"

#include "solver/count.h"

/* A level's calls, grouped by kind. Even 2^63 calls for one disk are of at most six kinds. */
struct call_groups {
    int count;
    struct {
        struct call call;
        hanoi_count times;
    } kinds[HANOI_MAX_DISKS * HANOI_MAX_PEGS];
};

static bool are_alike(struct call one, struct call another)
{
    if (one.kind != another.kind || call_height(one) != call_height(another))
        return false;
    if (one.kind == CALL_SPLIT)
        return __builtin_popcount(one.pegs) == __builtin_popcount(another.pegs);
    return one.from == another.from && one.to == another.to;
}

static void add_calls(struct call_groups *groups, struct call call, hanoi_count times)
{
    int kind = 0;
    while (kind < groups->count && !are_alike(groups->kinds[kind].call, call))
        kind++;
    if (kind == groups->count) {
        groups->kinds[groups->count].call = call;
        groups->kinds[groups->count++].times = count_of(0);
    }
    groups->kinds[kind].times = count_add(groups->kinds[kind].times, times);
}

/* Sums up one level, and lists the calls of the level below it in *next. */
static struct level count_level(const struct tree *tree, const struct call_groups *groups,
                                struct call_groups *next)
{
    struct level level = {.fewest_moves = tree_size(tree, groups->kinds[0].call)};
    next->count = 0;
    for (int kind = 0; kind < groups->count; kind++) {
        const hanoi_count moves = tree_size(tree, groups->kinds[kind].call);
        const struct body body = recursive_expand(&tree->solver, groups->kinds[kind].call);
        level.calls = count_add(level.calls, groups->kinds[kind].times);
        level.fewest_moves = count_min(level.fewest_moves, moves);
        if (count_less(level.most_moves, moves))
            level.most_moves = moves;
        for (int i = 0; i < body.count; i++) {
            if (body.at[i].kind != CALL_MOVE)
                add_calls(next, body.at[i], groups->kinds[kind].times);
        }
    }
    return level;
}

int count_levels(const struct tree *tree, struct level levels[MOST_OPEN_CALLS])
{
    struct call_groups two_levels[2];
    int count = 0;
    two_levels[0].count = 0;
    add_calls(&two_levels[0], recursive_root(&tree->solver), count_of(1));
    for (; two_levels[count % 2].count > 0; count++)
        levels[count] = count_level(tree, &two_levels[count % 2], &two_levels[(count + 1) % 2]);
    return count;
}
