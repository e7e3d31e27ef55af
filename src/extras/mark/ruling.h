/*
 * Decides a program's mark from a table of what it did at each size. It runs nothing and reads
 * nothing, so every case can be written down as a table too.
 */
#ifndef MARK_RULING_H
#define MARK_RULING_H

#include <hanoi/hanoi.h>
#include <stdbool.h>

enum moves_seen {
    MOVES_NONE,
    MOVES_UNREAD,   /* There may be moves, but they cannot be read with certainty. */
    MOVES_PART,     /* They are legal, and may be the start of a solve. */
    MOVES_WRONG,    /* One is illegal, or they have gone astray. */
    MOVES_SOLVE,    /* They solve this size, with more moves than are needed. */
    MOVES_SHORTEST, /* They solve it with the fewest. */
};

enum run_ending {
    ENDED_NORMALLY,
    ENDED_ASKING,   /* It wanted more input than it was sent. */
    ENDED_HINDERED, /* It needed what we do not give it: a display, or room for so many moves. */
    ENDED_BADLY,    /* It crashed, or reached a limit. */
};

struct size_row {
    int disks;
    enum moves_seen moves;
    enum run_ending ending;
    int from; /* These two count only for a solve. */
    int goal;
};

struct size_table {
    enum {
        SIZES_SENT,   /* The program took each size that it was sent. */
        SIZE_FIXED,   /* It ignores its size. The one row is for the size that it has. */
        SIZES_CALLED, /* It is right for the size that it has, and the rows are calls of ours. */
    } origin;
    bool lacks_recursion; /* That was asked for, and no function was seen to call itself. */
    int count;
    struct size_row rows[HANOI_MAX_DISKS]; /* from the smallest size up */
};

/* They are tried in this order, and the first that fits decides. */
enum rule {
    RULE_CALL_FAILED, /* unproved */
    RULE_UNREADABLE,
    RULE_WRONG, /* illegal or incomplete */
    /* These are all unproved. */
    RULE_HINDERED,
    RULE_UNFINISHED,
    RULE_UNREAD,
    RULE_TURNED_DOWN,
    RULE_FIXED,
    RULE_GOAL_CHANGES,
    RULE_NO_RECURSION,
    /* These two pass. */
    RULE_SOLVED,
    RULE_OPTIMAL,
};

struct ruling {
    enum rule rule;
    int row; /* the smallest that the rule fits, or for a rule on them all, the largest */
};

/* The table must have a row. */
struct ruling ruling_on(const struct size_table *table);

static inline bool row_is_solve(const struct size_row *row)
{
    return row->moves >= MOVES_SOLVE && row->ending == ENDED_NORMALLY;
}

#endif
