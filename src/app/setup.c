#include "app/setup.h"

void setup_more_disks(struct session *session)
{
    hanoi_puzzle puzzle = session->puzzle;
    if (puzzle.start.disks == HANOI_MAX_DISKS) {
        session_warn(session, phrase_of("%d disks is the most", HANOI_MAX_DISKS));
        return;
    }
    const int peg = position_peg_of(&puzzle.start, puzzle.start.disks);
    position_place(&puzzle.start, disk_bit(++puzzle.start.disks), peg);
    session_restart(session, &puzzle);
}

void setup_fewer_disks(struct session *session)
{
    hanoi_puzzle puzzle = session->puzzle;
    if (puzzle.start.disks == 1) {
        session_warn(session, phrase_of("1 disk is the fewest"));
        return;
    }
    const int largest = puzzle.start.disks;
    puzzle.start.on[position_peg_of(&puzzle.start, largest)] &= ~disk_bit(largest);
    puzzle.start.disks--;
    session_restart(session, &puzzle);
}

void setup_next_rules(struct session *session)
{
    hanoi_puzzle puzzle = session->puzzle;
    if (puzzle.start.pegs > 3) {
        session_warn(session, phrase_of("The other rule sets need 3 pegs"));
        return;
    }
    puzzle.rules = (hanoi_rules)(((int)puzzle.rules + 1) % RULE_SETS);
    session_restart(session, &puzzle);
}

void setup_other_solver(struct session *session)
{
    const hanoi_solver other =
        session->settings.solver == HANOI_RECURSIVE ? HANOI_ITERATIVE : HANOI_RECURSIVE;
    struct source *source = &session->timeline.source;
    const hanoi_puzzle puzzle = *cursor_puzzle(&source->solver);
    const hanoi_status status = puzzle_suits(&puzzle, other);
    if (status != HANOI_OK) {
        session_warn(session, phrase_of("%s", hanoi_status_text(status)));
        return;
    }
    session->settings.solver = other;
    source_add_solver(source, &puzzle, other, source->solver_skip);
}
