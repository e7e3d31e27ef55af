/* Decides whether the lines of a run that were not read as moves cast doubt on its verdict. */
#include "extras/check/referee/unread.h"

static void keep_first(struct quote *kept, const struct gap *gap, bool applies)
{
    if (applies && kept->line == 0)
        *kept = gap->quote;
}

void unread_add(struct unread *unread, const struct gap *gap, enum gap_place place, int tower_peg)
{
    const bool between = place == BETWEEN_MOVES;
    const bool may_be_move = gap->worst == SKIPPED_POSSIBLE_MOVE;
    /* "and then back from C to A", after the tower has reached C, may be one move too many. */
    const bool moves_on_from_goal =
        place == AFTER_MOVES && gap->from != NO_PEG && gap->from == tower_peg;
    keep_first(&unread->crash, gap,
               gap->worst == SKIPPED_CRASH ||
                   (gap->worst == SKIPPED_ERROR && place == AFTER_MOVES));
    keep_first(&unread->possible_move, gap,
               (may_be_move && (between || gap->from != NO_PEG)) ||
                   (gap->worst == SKIPPED_FRAGMENT && gap->lone_number == NO_NUMBER));
    keep_first(&unread->before_moves, gap, may_be_move && place == BEFORE_MOVES);
    keep_first(&unread->likely_move, gap, may_be_move && (between || moves_on_from_goal));
    keep_first(&unread->trace, gap, between && gap->worst == SKIPPED_TRACE);
    keep_first(&unread->text, gap, between && gap->worst != SKIPPED_NOTHING);
    unread->gaps_with_one += between && gap->move_like == 1 && !gap->lists_pegs;
    unread->first_words |= between ? gap->first_words : 0;
    unread->move_like += gap->move_like;
}

const struct quote *unread_blocking_line(const struct unread *unread, int disks, uint64_t moves,
                                         bool optimal, bool by_pattern)
{
    /*
     * If only the base case's lines were understood, disk 1 seems to solve a puzzle of its own:
     * "A>B", "the big one goes", "B>C".
     */
    if (disks == 1 && unread->possible_move.line > 0 && (!optimal || !by_pattern))
        return &unread->possible_move;
    if (disks == 1 && !optimal && unread->text.line > 0)
        return &unread->text;
    /*
     * Without the moves of disk 1, the solution for n disks is the solution for n - 1. So one
     * unread line before, between and after all the moves may be those moves.
     */
    if (unread->gaps_with_one + 1 == moves && unread->move_like > moves && unread->text.line > 0 &&
        !by_pattern)
        return &unread->text;
    /* An optimal run with such a line for every three moves is printing a trace of its calls. */
    const bool is_trace = optimal && unread->move_like >= 2 && 3 * unread->move_like >= moves;
    return unread->likely_move.line > 0 && !is_trace && !by_pattern ? &unread->likely_move : NULL;
}

const struct quote *unread_remark(const struct unread *unread, bool passes)
{
    if (unread->possible_move.line > 0)
        return &unread->possible_move;
    if (unread->before_moves.line > 0 && !passes)
        return &unread->before_moves;
    /* Many lines like "hanoi(2, A, C)" are clearly a trace, but a single one may be a move. */
    return unread->move_like == 1 && unread->trace.line > 0 ? &unread->trace : NULL;
}
