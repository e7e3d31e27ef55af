#include "view/panels/levels.h"

#include "core/count.h"

/* The calls on a level, by kind: 2^63 calls for one disk are at most six kinds. */
struct census {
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

static void add_calls(struct census *census, struct call call, hanoi_count times)
{
    int kind = 0;
    while (kind < census->count && !are_alike(census->kinds[kind].call, call))
        kind++;
    if (kind == census->count) {
        census->kinds[census->count].call = call;
        census->kinds[census->count++].times = count_of(0);
    }
    census->kinds[kind].times = count_add(census->kinds[kind].times, times);
}

/* Sums a level up, and takes the census of the next. */
static struct level count_level(const struct tree *tree, const struct census *census,
                                struct census *next)
{
    struct level level = {.fewest_moves = tree_size(tree, census->kinds[0].call)};
    next->count = 0;
    for (int kind = 0; kind < census->count; kind++) {
        const hanoi_count moves = tree_size(tree, census->kinds[kind].call);
        const struct body body = recursive_expand(&tree->solver, census->kinds[kind].call);
        level.calls = count_add(level.calls, census->kinds[kind].times);
        level.fewest_moves = count_min(level.fewest_moves, moves);
        if (count_less(level.most_moves, moves))
            level.most_moves = moves;
        for (int i = 0; i < body.count; i++) {
            if (body.at[i].kind != CALL_MOVE)
                add_calls(next, body.at[i], census->kinds[kind].times);
        }
    }
    return level;
}

int count_levels(const struct tree *tree, struct level levels[MOST_LEVELS])
{
    struct census turns[2];
    int count = 0;
    turns[0].count = 0;
    add_calls(&turns[0], recursive_root(&tree->solver), count_of(1));
    for (; turns[count % 2].count > 0; count++)
        levels[count] = count_level(tree, &turns[count % 2], &turns[(count + 1) % 2]);
    return count;
}
