#include "app/game.h"

#include "core/count.h"
#include "notation/words.h"

/* Taking over later than this starts a new history, since a solver's moves can be countless. */
enum { MOST_ADOPTED_MOVES = 1 << 20 };

static void warn_of(struct session *session, struct fault fault)
{
    session_warn(session, fault_in_words(fault, session->record.puzzle.rules, &usual_naming));
}

static void pick_up(struct session *session, int peg)
{
    session_settle(session);
    const int disk = position_top(&session->timeline.position, peg);
    session->hand.peg = peg;
    if (disk == NO_DISK)
        warn_of(session, (struct fault){.kind = FAULT_EMPTY_PEG, .move = {.from = peg}});
    else
        hand_lift(&session->hand, disk, peg, session->now);
}

static bool make_move(struct session *session, hanoi_move move)
{
    struct timeline *timeline = &session->timeline;
    const struct fault fault = rules_judge(timeline->puzzle.rules, &timeline->position, move);
    if (fault.kind != FAULT_NONE) {
        warn_of(session, fault);
        return false;
    }
    session->record.length = (size_t)timeline->moves_made.low; /* a new move ends redo */
    const bool stored = record_append(&session->record, move);
    if (!stored)
        session_warn(session, phrase_of("Out of memory: no more moves can be kept"));
    timeline_seek_move(timeline, count_of(session->record.length));
    return stored;
}

void game_touch(struct session *session, int peg)
{
    struct hand *hand = &session->hand;
    const hanoi_move move = {.disk = hand->disk, .from = hand->home, .to = peg};
    if (hand->disk == NO_DISK)
        pick_up(session, peg);
    else if (peg != hand->home && make_move(session, move))
        hand_drop(hand, peg, session->now);
    else
        game_put_back(session);
}

void game_point(struct session *session, int peg)
{
    if (peg >= 0 && peg < session->timeline.position.pegs)
        hand_move(&session->hand, peg, session->now);
}

void game_put_back(struct session *session)
{
    if (session->hand.disk != NO_DISK)
        hand_drop(&session->hand, session->hand.home, session->now);
}

/* Lands any move and returns the advice from there, or warns that there is none. */
static const struct advice *ask_solver(struct session *session)
{
    player_stop(&session->player, &session->timeline);
    session_update(session, session->now);
    if (timeline_is_solved(&session->timeline))
        session_tell(session, phrase_of("Solved already: Home starts again"));
    else if (!session->advice.known)
        session_warn(session,
                     phrase_of("With more than 3 pegs the solver knows only its own path: undo"));
    else
        return &session->advice;
    return NULL;
}

void game_hint(struct session *session)
{
    const struct advice *advice = ask_solver(session);
    if (advice)
        session_tell(session, advice_in_words(advice));
}

static void hand_over(struct session *session)
{
    const struct advice *advice = ask_solver(session);
    if (!advice)
        return;
    session_settle(session);
    game_close_record(session);
    session->mode = MODE_WATCH;
    session->handed_over = advice->index;
    session_follow_solver(session, &advice->puzzle, advice->index);
    player_play(&session->player, &session->timeline, session->now);
}

/* Adds the solver's moves to the record. Returns false, changing nothing, if they are too many. */
static bool adopt_solver_moves(struct session *session)
{
    struct timeline *timeline = &session->timeline;
    struct record *record = &session->record;
    if (count_less(count_of(MOST_ADOPTED_MOVES), timeline->moves_made))
        return false;
    if (count_less(timeline->moves_made, session->handed_over)) {
        /* Rewound along the solver's own path, to before the point where the player joined it. */
        record->length = 0;
        session->handed_over = count_of(0);
    }

    const size_t length = record->length;
    hanoi_move move;
    hanoi_cursor_seek(&timeline->cursor, session->handed_over);
    while (count_less(hanoi_cursor_index(&timeline->cursor), timeline->moves_made)) {
        if (!hanoi_cursor_next(&timeline->cursor, &move) || !record_append(record, move)) {
            record->length = length;
            return false;
        }
    }
    session->handed_over = timeline->moves_made;
    return true;
}

static void take_over(struct session *session)
{
    struct record *record = &session->record;
    session_settle(session);
    if (session->mode == MODE_REPLAY) {
        game_close_record(session);
    } else if (!adopt_solver_moves(session)) {
        if (record->puzzle.start.pegs > 3) {
            session_warn(session, phrase_of("Out of memory: the moves so far cannot be kept"));
            return;
        }
        record->puzzle.start = session->timeline.position;
        record->length = 0;
        session_tell(session, phrase_of("Too many moves to keep: the game counts from here"));
    }
    record->fault.kind = FAULT_NONE;
    session->mode = MODE_PLAY;
    session_follow_record(session, count_of(record->length));
}

void game_switch_hands(struct session *session)
{
    if (session->mode == MODE_PLAY)
        hand_over(session);
    else
        take_over(session);
}

void game_close_record(struct session *session)
{
    player_stop(&session->player, &session->timeline);
    if (session->mode == MODE_WATCH)
        adopt_solver_moves(session);
    else
        session->record.length = (size_t)session->timeline.moves_made.low;
}
