/* One moment on the board: all that is needed to draw it, on a terminal or in a picture. */
#ifndef VIEW_SCENE_H
#define VIEW_SCENE_H

#include "app/teach.h"

struct scene {
    const hanoi_puzzle *puzzle;
    struct position position;
    struct flight flight; /* its disks are drawn there, wherever the position has them */
    disk_set joined;      /* disks drawn as one block with the next larger disk */
    disk_set faded;       /* disks that are not part of the story just now */
    int blur;             /* disks up to this one move too fast to see */
    int pointer;          /* the peg that the hand is at, or NO_PEG */
    int barred;           /* the peg where an illegal move went wrong, or NO_PEG */
};

/* Just a position. */
struct scene scene_at_rest(const hanoi_puzzle *puzzle, const struct position *position);

struct scene scene_of_session(const struct session *session);

/* The illegal move that a replay has come to, or NULL. */
const struct fault *session_fault(const struct session *session);

#endif
