#include "extras/mark/ruling.h"

#include "solver/basics.h"

/* Each of these says whether a rule fits one row of the table. */

static bool is_last(const struct size_table *table, int row)
{
    return row == table->count - 1;
}

/* We made the call up, so whatever goes wrong with it may be our fault. */
static bool is_failed_call(const struct size_table *table, int row)
{
    return table->origin == SIZES_CALLED && !row_is_solve(&table->rows[row]);
}

/* A crash says something about a program even if it has printed nothing. */
static bool shows_nothing(const struct size_table *table, int row)
{
    for (int i = 0; i < table->count; i++) {
        if (table->rows[i].moves > MOVES_UNREAD || table->rows[i].ending >= ENDED_HINDERED)
            return false;
    }
    return is_last(table, row);
}

/* An assignment may rule some sizes out. A program then stops, asks again, or raises an error. */
static bool is_turned_down(const struct size_table *table, int row)
{
    bool solves_larger = false;
    for (int i = row + 1; i < table->count; i++)
        solves_larger |= row_is_solve(&table->rows[i]);
    return table->rows[row].moves == MOVES_NONE &&
           (table->rows[row].ending != ENDED_BADLY || solves_larger);
}

static bool is_wrong(const struct size_table *table, int row)
{
    const struct size_row *run = &table->rows[row];
    const bool stops_short = run->moves == MOVES_PART && run->ending == ENDED_NORMALLY;
    return !is_turned_down(table, row) &&
           (run->moves == MOVES_WRONG || stops_short || run->ending == ENDED_BADLY);
}

static bool is_hindered(const struct size_table *table, int row)
{
    return table->rows[row].ending == ENDED_HINDERED;
}

static bool is_unfinished(const struct size_table *table, int row)
{
    return table->rows[row].moves > MOVES_UNREAD && table->rows[row].ending == ENDED_ASKING;
}

static bool is_unread(const struct size_table *table, int row)
{
    return table->rows[row].moves == MOVES_UNREAD;
}

static bool is_fixed(const struct size_table *table, int row)
{
    return table->origin == SIZE_FIXED && is_last(table, row);
}

static bool changes_goal(const struct size_table *table, int row)
{
    return table->rows[row].goal != table->rows[0].goal ||
           table->rows[row].from != table->rows[0].from;
}

static bool lacks_recursion(const struct size_table *table, int row)
{
    return table->lacks_recursion && is_last(table, row);
}

/* The largest size that takes too many moves shows best by how many. */
static bool is_last_long_solve(const struct size_table *table, int row)
{
    for (int i = row + 1; i < table->count; i++) {
        if (table->rows[i].moves == MOVES_SOLVE)
            return false;
    }
    return table->rows[row].moves == MOVES_SOLVE;
}

struct ruling ruling_on(const struct size_table *table)
{
    static bool (*const fits[])(const struct size_table *table, int row) = {
        [RULE_CALL_FAILED] = is_failed_call,
        [RULE_UNREADABLE] = shows_nothing,
        [RULE_WRONG] = is_wrong,
        [RULE_HINDERED] = is_hindered,
        [RULE_UNFINISHED] = is_unfinished,
        [RULE_UNREAD] = is_unread,
        [RULE_TURNED_DOWN] = is_turned_down,
        [RULE_FIXED] = is_fixed,
        [RULE_GOAL_CHANGES] = changes_goal,
        [RULE_NO_RECURSION] = lacks_recursion,
        [RULE_SOLVED] = is_last_long_solve,
    };
    for (int rule = 0; rule < LENGTH(fits); rule++) {
        for (int row = 0; row < table->count; row++) {
            if (fits[rule](table, row))
                return (struct ruling){(enum rule)rule, row};
        }
    }
    return (struct ruling){RULE_OPTIMAL, table->count - 1};
}
