#include "app/session.h"

#include "core/count.h"

#include <float.h>
#include <string.h>

static const double pause_between_loops = 1.5;

double settings_speed(const struct settings *settings, hanoi_count steps)
{
    if (settings->duration > 0 && !count_is_zero(steps))
        return fmin(count_to_double(steps) / settings->duration, DBL_MAX);
    return settings->speed;
}

static void begin(struct session *session, enum mode mode, const hanoi_puzzle *puzzle,
                  const struct settings *settings)
{
    memset(session, 0, sizeof *session);
    session->mode = mode;
    session->settings = *settings;
    session->puzzle = *puzzle;
    session->restart_time = NEVER;
}

void session_watch(struct session *session, const hanoi_puzzle *puzzle,
                   const struct settings *settings, hanoi_count at)
{
    begin(session, MODE_WATCH, puzzle, settings);
    source_of_solver(&session->timeline.source, puzzle, settings->solver);
    session_follow(session, at);
    if (!settings->paused)
        player_play(&session->player, &session->timeline, 0);
}

void session_replay(struct session *session, const struct record *record,
                    const struct settings *settings, hanoi_count at)
{
    begin(session, MODE_REPLAY, &record->puzzle, settings);
    source_of_record(&session->timeline.source, record);
    session_follow(session, at);
    if (!settings->paused)
        player_play(&session->player, &session->timeline, 0);
}

void session_free(struct session *session)
{
    source_free(&session->timeline.source);
    source_free(&session->reserve.other.source);
    source_free(&session->reserve.wiped.source);
}

void session_follow(struct session *session, hanoi_count at)
{
    const hanoi_puzzle *puzzle = &session->timeline.puzzle;
    timeline_open(&session->timeline, at);
    session->player.speed = settings_speed(&session->settings, session->timeline.steps);
    session->fewest = fewest_moves(puzzle);
    session->advice = advice_for(puzzle, &session->timeline.position);
    session->hand = (struct hand){.peg = max(0, puzzle_start_peg(puzzle))};
}

hanoi_solver session_solver_for(struct session *session, const hanoi_puzzle *puzzle)
{
    if (puzzle_suits(puzzle, session->settings.solver) != HANOI_OK) {
        session->settings.solver = HANOI_RECURSIVE;
        session_tell(session, phrase_of("No iterative rule fits, so the solver is now recursive"));
    }
    return session->settings.solver;
}

void session_keep_game(struct session *session)
{
    struct reserve *reserve = &session->reserve;
    struct record copy;
    if (reserve->is_game && !count_is_zero(session->timeline.moves_made) &&
        record_copy(&copy, &session->timeline.source.record)) {
        source_free(&reserve->wiped.source);
        reserve->wiped = session->timeline;
        reserve->wiped.source.record = copy;
        reserve->has_wiped = true;
        session_tell(session, phrase_of("%s brings the last game back",
                                        session->mode == MODE_PLAY ? "u" : "m, then u,"));
    }
    reserve->is_game = reserve->is_game && session->mode == MODE_PLAY;
}

void session_rewind(struct session *session)
{
    session_keep_game(session);
    timeline_seek_step(&session->timeline, count_of(0));
}

void session_restart(struct session *session, const hanoi_puzzle *puzzle)
{
    struct source *source = &session->timeline.source;
    const bool was_playing = session->player.state == PLAYER_PLAYING;
    session_settle(session);
    session_keep_game(session);
    session->reserve.has_other = false;
    session->puzzle = *puzzle;
    source_free(source);
    if (session->mode == MODE_PLAY)
        source_of_record(source, &(struct record){.puzzle = *puzzle});
    else
        source_of_solver(source, puzzle, session_solver_for(session, puzzle));
    session_follow(session, count_of(0));
    if (was_playing)
        player_play(&session->player, &session->timeline, session->now);
}

void session_settle(struct session *session)
{
    player_stop(&session->player, &session->timeline);
    hand_clear(&session->hand);
    session->debugger.active = false;
    session->prediction = PREDICTION_OFF;
    session->restart_time = NEVER;
}

static bool game_is_won(const struct session *session)
{
    const struct timeline *timeline = &session->timeline;
    return session->mode == MODE_PLAY && !count_is_zero(timeline->moves_made) &&
           session->hand.flight.disks == 0 && timeline_is_solved(timeline);
}

void session_update(struct session *session, double now)
{
    session->now = now;
    if (now >= session->restart_time) {
        session->restart_time = NEVER;
        session_rewind(session);
        if (session->mode != MODE_PLAY)
            player_play(&session->player, &session->timeline, now);
    }

    const bool was_playing = session->player.state == PLAYER_PLAYING;
    player_update(&session->player, &session->timeline, now);
    if (session->mode == MODE_PLAY &&
        !position_equal(&session->advice.position, &session->timeline.position))
        session->advice = advice_for(&session->timeline.puzzle, &session->timeline.position);
    hand_update(&session->hand, now);

    if ((was_playing && session->player.state == PLAYER_PAUSED) || game_is_won(session)) {
        if (session->settings.ending == ENDING_EXIT)
            session->over = true;
        if (session->settings.ending == ENDING_LOOP)
            session->restart_time = fmin(session->restart_time, now + pause_between_loops);
    }
}

double session_next_change(const struct session *session)
{
    if (hand_is_moving(&session->hand))
        return session->now + FRAME_SECONDS;
    return fmin(player_next_change(&session->player, &session->timeline, session->now),
                session->restart_time);
}

void session_tell(struct session *session, struct phrase notice)
{
    session->notice = notice;
    session->notice_is_warning = false;
}

void session_warn(struct session *session, struct phrase notice)
{
    session->notice = notice;
    session->notice_is_warning = true;
}
