#include "support/search.h"

#include "support/test.h"

static int weight(const struct search *search, int disk)
{
    int power = 1;
    while (--disk > 0)
        power *= search->pegs;
    return power;
}

static int peg_in(const struct search *search, int state, int disk)
{
    return state / weight(search, disk) % search->pegs;
}

static bool allowed(hanoi_rules rules, int from, int to)
{
    if (rules == HANOI_ADJACENT)
        return from - to == 1 || to - from == 1;
    return rules == HANOI_CYCLIC ? to == (from + 1) % 3 : from != to;
}

int search_follow(const struct search *search, int state, hanoi_move move)
{
    if (peg_in(search, state, move.disk) != move.from ||
        !allowed(search->rules, move.from, move.to))
        return -1;
    for (int smaller = 1; smaller < move.disk; smaller++) {
        const int peg = peg_in(search, state, smaller);
        if (peg == move.from || peg == move.to)
            return -1;
    }
    return state + (move.to - move.from) * weight(search, move.disk);
}

/* Cyclic moves cannot be undone, so the search asks which states lead to the one in hand. */
static int visit_predecessors(struct search *search, int state, int queue[], int queued)
{
    for (int disk = 1; disk <= search->disks; disk++) {
        const int to = peg_in(search, state, disk);
        for (int from = 0; from < search->pegs; from++) {
            const int before = state + (from - to) * weight(search, disk);
            if (search->distance[before] < 0 &&
                search_follow(search, before, (hanoi_move){disk, from, to}) == state) {
                search->distance[before] = search->distance[state] + 1;
                queue[queued++] = before;
            }
        }
    }
    return queued;
}

void search_run(struct search *search, int disks, int pegs, hanoi_rules rules, int goal)
{
    static int queue[SEARCH_MAX_STATES];
    search->rules = rules;
    search->disks = disks;
    search->pegs = pegs;
    search->states = weight(search, disks + 1);
    assert_true(search->states <= SEARCH_MAX_STATES);
    for (int state = 0; state < search->states; state++)
        search->distance[state] = -1;

    const struct position solved = position_tower(disks, pegs, goal);
    queue[0] = search_state_of(search, &solved);
    search->distance[queue[0]] = 0;
    for (int next = 0, queued = 1; next < queued; next++)
        queued = visit_predecessors(search, queue[next], queue, queued);
}

int search_state_of(const struct search *search, const struct position *position)
{
    int state = 0;
    for (int disk = 1; disk <= search->disks; disk++)
        state += position_peg_of(position, disk) * weight(search, disk);
    return state;
}

struct position search_position_of(const struct search *search, int state)
{
    struct position position = {.disks = search->disks, .pegs = search->pegs};
    for (int disk = 1; disk <= search->disks; disk++)
        position.on[peg_in(search, state, disk)] |= disk_bit(disk);
    return position;
}
