#include "app/game.h"

#include "app/transport.h"
#include "core/count.h"
#include "notation/words.h"

/* Taking over later than this starts a new history, since a solver's moves can be countless. */
enum { MOST_ADOPTED_MOVES = 1 << 20 };

static void warn_of(struct session *session, struct fault fault)
{
    session_warn(session, fault_in_words(fault, session->timeline.puzzle.rules, &usual_naming));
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
    const bool stored = timeline_make_move(timeline, move);
    if (!stored)
        session_warn(session, phrase_of("Out of memory: no more moves can be kept"));
    session->reserve.is_game = true;
    session->reserve.has_other = false;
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

/* Puts the timeline in reserve, and leaves the one that was there. */
static void swap_timelines(struct session *session)
{
    const struct timeline left = session->timeline;
    session->timeline = session->reserve.other;
    session->reserve.other = left;
}

static bool keep_move(void *record, hanoi_move move)
{
    return record_append(record, move);
}

static bool is_next_move(void *cursor, hanoi_move move)
{
    hanoi_move next;
    return hanoi_cursor_next(cursor, &next) && next.from == move.from && next.to == move.to;
}

/* Writes down the moves that led to the board. On failure the record is empty. */
static bool record_moves(const struct timeline *timeline, struct record *record)
{
    *record = (struct record){.puzzle = timeline->puzzle};
    if (source_visit(&timeline->source, timeline->moves_made, keep_move, record))
        return true;
    record_free(record);
    return false;
}

/* Sets the timeline aside for a new one, which takes the record over. */
static void start_on(struct session *session, const struct record *record)
{
    swap_timelines(session);
    source_free(&session->timeline.source);
    source_of_record(&session->timeline.source, record);
}

static bool hand_over(struct session *session)
{
    const struct advice *advice = ask_solver(session);
    const hanoi_puzzle puzzle = session->timeline.puzzle;
    const hanoi_count made = session->timeline.moves_made;
    struct record record = {.puzzle = puzzle};
    if (!advice)
        return false;

    /* A player who has kept to the solver's path leaves it its own calls to finish. */
    hanoi_cursor solution;
    cursor_init(&solution, &puzzle, HANOI_RECURSIVE);
    const bool on_path = source_visit(&session->timeline.source, made, is_next_move, &solution);
    if (!on_path && !record_moves(&session->timeline, &record)) {
        session_warn(session, phrase_of("Out of memory: the moves so far cannot be kept"));
        return false;
    }
    const hanoi_puzzle *rest = on_path ? &puzzle : &advice->puzzle;
    start_on(session, &record);
    source_add_solver(&session->timeline.source, rest, session_solver_for(session, rest),
                      on_path ? count_of(0) : advice->index);
    session_follow(session, made);
    session->reserve.is_game = true;
    session->reserve.was_paused = false;
    return true;
}

static bool take_over(struct session *session)
{
    const struct timeline *timeline = &session->timeline;
    const hanoi_count most =
        count_add(source_first_call(&timeline->source), count_of(MOST_ADOPTED_MOVES));
    struct record record;
    if (count_less(most, timeline->moves_made)) {
        record = (struct record){.puzzle = timeline->puzzle};
        record.puzzle.start = timeline->position;
        session_keep_game(session);
        session_tell(session, phrase_of("Too many moves to keep: the game counts from here"));
    } else if (!record_moves(timeline, &record)) {
        session_warn(session, phrase_of("Out of memory: the moves so far cannot be kept"));
        return false;
    }
    start_on(session, &record);
    session_follow(session, count_of(record.length));
    return true;
}

void game_switch_hands(struct session *session)
{
    struct reserve *reserve = &session->reserve;
    const bool by_hand = session->mode == MODE_PLAY;
    if (!by_hand)
        reserve->was_paused = session->player.state != PLAYER_PLAYING;
    session_settle(session);
    if (reserve->has_other && count_equal(session->timeline.moves_made, reserve->switched_at))
        swap_timelines(session);
    else if (!(by_hand ? hand_over(session) : take_over(session)))
        return;

    reserve->has_other = true;
    reserve->switched_at = session->timeline.moves_made;
    session->fewest = fewest_moves(&session->timeline.puzzle);
    session->player.speed = settings_speed(&session->settings, session->timeline.steps);
    session->mode = source_calls(&session->timeline.source) ? MODE_WATCH : MODE_REPLAY;
    if (!by_hand)
        session->mode = MODE_PLAY;
    else if (!reserve->was_paused)
        player_play(&session->player, &session->timeline, session->now);
}

void game_begin(struct session *session)
{
    game_switch_hands(session);
    session->reserve.is_game = true;
    session->reserve.was_paused = false;
}

void game_undo(struct session *session)
{
    struct reserve *reserve = &session->reserve;
    session_settle(session);
    if (!count_is_zero(session->timeline.moves_made) || !reserve->has_wiped) {
        transport_step_back(session);
        return;
    }
    source_free(&session->timeline.source);
    session->timeline = reserve->wiped;
    reserve->wiped.source.record = (struct record){0};
    reserve->has_wiped = reserve->has_other = false;
    reserve->is_game = true;
    session->puzzle = session->timeline.puzzle;
    session_follow(session, session->timeline.moves_made);
    if (source_calls(&session->timeline.source)) {
        session->mode = MODE_WATCH;
        game_switch_hands(session);
    }
}

const struct timeline *game_last_played(const struct session *session)
{
    const struct reserve *reserve = &session->reserve;
    if (reserve->is_game && !count_is_zero(session->timeline.moves_made))
        return &session->timeline;
    return reserve->has_wiped ? &reserve->wiped : NULL;
}
