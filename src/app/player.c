#include "app/player.h"

#include "core/count.h"

static const double flight_share = 0.85;
static const double longest_flight = 1.2;
static const double shortest_key_step = 0.2;
static const double longest_key_step = 0.6;
static const double longest_run = 1.5;

double flight_seconds(double speed)
{
    return speed > FASTEST_FLIGHT ? 0 : fmin(flight_share / speed, longest_flight);
}

static bool runs_backward(const struct player *player)
{
    return count_less(player->target, player->origin);
}

static hanoi_count run_length(const struct player *player)
{
    return runs_backward(player) ? count_of(1) : count_subtract(player->target, player->origin);
}

/* The phase at which the plate leaves its peg. A key press should show at once. */
static double lift_off(const struct player *player)
{
    if (player->state == PLAYER_STEPPING && player->rate <= FASTEST_FLIGHT)
        return 0;
    return 1 - flight_seconds(player->rate) * player->rate;
}

static void start_run(struct player *player, const struct timeline *timeline, hanoi_count target,
                      double now)
{
    player->origin = timeline->steps_made;
    player->target = target;
    player->started = now;
    player->phase = 0;
}

void player_play(struct player *player, const struct timeline *timeline, double now)
{
    start_run(player, timeline, timeline->steps, now);
    player->state = PLAYER_PLAYING;
    player->rate = player->speed;
}

void player_run_to(struct player *player, const struct timeline *timeline, hanoi_count step,
                   double now)
{
    const double one_step =
        fmin(fmax(flight_seconds(player->speed), shortest_key_step), longest_key_step);
    start_run(player, timeline, step, now);
    player->state = PLAYER_STEPPING;
    player->rate = fmax(1 / one_step, count_to_double(run_length(player)) / longest_run);
}

void player_stop(struct player *player, struct timeline *timeline)
{
    if (player->state == PLAYER_STEPPING)
        timeline_seek_step(timeline, player->target);
    else if (player_flight(player) > 0)
        timeline_seek_step(timeline, count_next(timeline->steps_made));
    player->state = PLAYER_PAUSED;
    player->phase = 0;
}

void player_set_speed(struct player *player, const struct timeline *timeline, double speed,
                      double now)
{
    player->speed = speed;
    if (player->state != PLAYER_PLAYING)
        return;
    const double flight = player_flight(player);
    const double rested = fmin(player->phase / lift_off(player), 1);
    player_play(player, timeline, now);
    player->phase = rested * lift_off(player) + flight * (1 - lift_off(player));
    player->started = now - player->phase / speed;
}

void player_update(struct player *player, struct timeline *timeline, double now)
{
    if (player->state == PLAYER_PAUSED)
        return;
    /* Measured from the start, not from the last frame, so late frames never add up to drift. */
    const double travelled = fmax(0, now - player->started) * player->rate;
    const hanoi_count whole = count_from_double(travelled, run_length(player));

    if (count_equal(whole, run_length(player))) {
        timeline_seek_step(timeline, player->target);
        player->state = PLAYER_PAUSED;
        player->phase = 0;
    } else if (runs_backward(player)) {
        timeline_seek_step(timeline, player->target);
        player->phase = 1 - travelled;
    } else {
        timeline_seek_step(timeline, count_add(player->origin, whole));
        player->phase = travelled - floor(travelled);
    }
}

double player_flight(const struct player *player)
{
    if (player->state == PLAYER_PAUSED || player->phase <= lift_off(player))
        return 0;
    return (player->phase - lift_off(player)) / (1 - lift_off(player));
}

double player_seconds_left(const struct player *player, const struct timeline *timeline)
{
    const double steps = count_to_double(count_subtract(timeline->steps, timeline->steps_made));
    return (steps - (player->state == PLAYER_PLAYING ? player->phase : 0)) / player->speed;
}

double player_next_change(const struct player *player, const struct timeline *timeline, double now)
{
    if (player->state == PLAYER_PAUSED)
        return NEVER;
    const double until_lift_off = (lift_off(player) - player->phase) / player->rate;
    const double left = fmin(player_seconds_left(player, timeline), 1e9);
    const double until_clock_ticks = 1 - (ceil(left) - left);
    /* With nothing gliding, half as many frames look the same. */
    const double frame = player->rate > FASTEST_FLIGHT ? 2 * FRAME_SECONDS : FRAME_SECONDS;
    const double wait = fmax(fmin(until_lift_off, until_clock_ticks), frame);

    const double end = player->started + count_to_double(run_length(player)) / player->rate;
    return fmin(now + wait, end);
}
