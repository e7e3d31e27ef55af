/* Making moves by hand. Undo and redo are steps back and forward on the timeline. */
#ifndef SESSION_GAME_H
#define SESSION_GAME_H

#include "steps/scene.h"
#include "steps/timeline.h"
#include "text/phrase.h"

/* The state of a game, beside its moves: the player's hand, and the flourish for a win. */
struct game {
    int peg;  /* the one that the hand points at or hovers over */
    int disk; /* the one in the hand, or NO_DISK */
    int home; /* where the disk was picked up */
    struct flight flight;
    double flight_started;
    bool is_won;  /* The move in the air wins, or the flourish for that is under way. */
    double cheer; /* how far the flourish has got, from 0 to 1 */
};

/* An empty hand at the start peg. */
void game_start(struct game *game, const struct timeline *timeline);

/* Picks up this peg's top disk, or puts the held one down on it. If it may not, says why. */
bool game_touch(struct game *game, struct timeline *timeline, int peg, double now,
                struct phrase *error);

/* Moves the hand, and any disk in it, to a peg. One that does not exist is ignored. */
void game_point(struct game *game, const struct timeline *timeline, int peg, double now);

void game_put_back(struct game *game, double now);

/* Empties the hand at once, with no animation. */
void game_let_go(struct game *game);

/* At an infinite time, whatever is flying has arrived. */
void game_update(struct game *game, double now);
bool game_is_moving(const struct game *game);

#endif
