/* Maps time to a place on a timeline. It reads no clock: times are arguments, in seconds. */
#ifndef APP_PLAYER_H
#define APP_PLAYER_H

#include "app/timeline.h"

#include <math.h>

#define NEVER ((double)INFINITY)
#define FRAME_SECONDS (1.0 / 40)

/* Above this many steps a second nobody can follow a flight, so whole positions are shown. */
#define FASTEST_FLIGHT 20.0

enum player_state {
    PLAYER_PAUSED,
    PLAYER_STEPPING, /* on a short run that a key started; it will pause by itself */
    PLAYER_PLAYING,
};

struct player {
    enum player_state state;
    double speed; /* steps a second when playing */

    /* The run under way. */
    hanoi_count origin;
    hanoi_count target;
    double rate;
    double started;
    double phase; /* how far through the timeline's next step it is, from 0 to 1 */
};

/* Of the time that one step takes at this speed, how much is flight. The rest comes first. */
double flight_seconds(double speed);

void player_play(struct player *player, const struct timeline *timeline, double now);

/* Animates the way to a step, which is one back or any number ahead, in a moment. */
void player_run_to(struct player *player, const struct timeline *timeline, hanoi_count step,
                   double now);

/* Pauses. A run to a step, or a move in the air, is finished at once. */
void player_stop(struct player *player, struct timeline *timeline);

/* Carries on smoothly from the present point. */
void player_set_speed(struct player *player, const struct timeline *timeline, double speed,
                      double now);

void player_update(struct player *player, struct timeline *timeline, double now);

/* How far the next step has flown, or 0 if nothing is in the air. */
double player_flight(const struct player *player);

double player_seconds_left(const struct player *player, const struct timeline *timeline);

/* When the picture may next differ, or NEVER. */
double player_next_change(const struct player *player, const struct timeline *timeline, double now);

#endif
