#include "referee/unread.h"

static void keep_first(struct quote *kept, const struct gap *gap, bool applies)
{
    if (applies && kept->line == 0)
        *kept = gap->quote;
}

void unread_note(struct unread *unread, const struct gap *gap, enum gap_place place, int tower_peg)
{
    const bool between = place == BETWEEN_MOVES;
    const bool mentions = gap->aside == ASIDE_MENTION;
    const bool goes_on = place == AFTER_MOVES && gap->from != NO_PEG && gap->from == tower_peg;
    keep_first(&unread->crash, gap,
               gap->aside == ASIDE_CRASH || (gap->aside == ASIDE_ERROR && place == AFTER_MOVES));
    keep_first(&unread->mention, gap,
               (mentions && (between || gap->from != NO_PEG)) ||
                   (gap->aside == ASIDE_STUB && gap->count == NO_NUMBER));
    keep_first(&unread->opening, gap, mentions && place == BEFORE_MOVES);
    keep_first(&unread->likely_move, gap, mentions && (between || goes_on));
    keep_first(&unread->trace, gap, between && gap->aside == ASIDE_TRACE);
    keep_first(&unread->text, gap, between && gap->aside != ASIDE_NONE);
    unread->alone += between && gap->named == 1 && !gap->lists_pegs;
    unread->openers |= between ? gap->openers : 0;
    unread->named += gap->named;
}

const struct quote *unread_obstacle(const struct unread *unread, int disks, uint64_t moves,
                                    bool optimal, bool by_pattern)
{
    /* If only the base case's lines were read, disk 1 wanders about on its own. */
    if (disks == 1 && unread->mention.line > 0 && (!optimal || !by_pattern))
        return &unread->mention;
    if (disks == 1 && !optimal && unread->text.line > 0)
        return &unread->text;
    /* Without every other move, the solution for n disks is the one for n - 1. */
    if (unread->alone + 1 == moves && unread->named > moves && unread->text.line > 0 && !by_pattern)
        return &unread->text;
    /* A trace has a line for every third move or more. */
    const bool is_trace = optimal && unread->named >= 2 && 3 * unread->named >= moves;
    return unread->likely_move.line > 0 && !is_trace && !by_pattern ? &unread->likely_move : NULL;
}

/* One line is not yet plainly a trace. */
const struct quote *unread_remark(const struct unread *unread, bool passes)
{
    if (unread->mention.line > 0)
        return &unread->mention;
    if (unread->opening.line > 0 && !passes)
        return &unread->opening;
    return unread->named == 1 && unread->trace.line > 0 ? &unread->trace : NULL;
}
