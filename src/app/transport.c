#include "app/transport.h"

#include "core/count.h"

void transport_toggle_pause(struct session *session)
{
    const bool was_playing = session->player.state == PLAYER_PLAYING;
    session_settle(session);
    if (was_playing)
        return;
    if (timeline_at_end(&session->timeline))
        session_rewind(session);
    player_play(&session->player, &session->timeline, session->now);
}

void transport_step_forward(struct session *session)
{
    const struct timeline *timeline = &session->timeline;
    const bool answers = session->prediction == PREDICTION_ASKED;
    session_settle(session);
    if (timeline_at_end(timeline))
        return;
    player_run_to(&session->player, timeline, count_next(timeline->steps_made), session->now);
    if (answers)
        session->prediction = PREDICTION_ANSWERED;
}

void transport_step_back(struct session *session)
{
    const struct timeline *timeline = &session->timeline;
    session_settle(session);
    if (!count_is_zero(timeline->steps_made))
        player_run_to(&session->player, timeline, count_previous(timeline->steps_made),
                      session->now);
}

void transport_go_to(struct session *session, hanoi_count move)
{
    session_settle(session);
    if (count_is_zero(move))
        session_rewind(session);
    else
        timeline_seek_move(&session->timeline, move);
}

/* The speeds that the keys visit: fine steps where a move can be followed, then powers of ten. */
static const double slow_rungs[] = {1.0 / 60, 1.0 / 30, 0.1, 0.2, 0.5, 1,   2,   3,
                                    5,        10,       20,  50,  100, 200, 500, 1000};
enum { FAST_RUNGS = 28, RUNGS = LENGTH(slow_rungs) + FAST_RUNGS };

static double rung(int index)
{
    const int last_slow = LENGTH(slow_rungs) - 1;
    return slow_rungs[min(index, last_slow)] * pow(10, max(0, index - last_slow));
}

static void set_speed(struct session *session, double speed)
{
    session->settings.speed = speed;
    session->settings.duration = 0;
    player_set_speed(&session->player, &session->timeline, speed, session->now);
}

void transport_faster(struct session *session)
{
    for (int index = 0; index < RUNGS; index++) {
        if (rung(index) > session->player.speed * 1.01) {
            set_speed(session, rung(index));
            return;
        }
    }
}

void transport_slower(struct session *session)
{
    for (int index = RUNGS - 1; index >= 0; index--) {
        if (rung(index) < session->player.speed * 0.99) {
            set_speed(session, rung(index));
            return;
        }
    }
}
