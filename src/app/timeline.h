/*
 * A sequence of moves and a place in it, whether a solver or a record supplies them.
 * It advances by steps. A step is one move, unless small towers are set to move as blocks.
 */
#ifndef APP_TIMELINE_H
#define APP_TIMELINE_H

#include "app/source.h"

struct timeline {
    hanoi_puzzle puzzle;
    struct position position;
    hanoi_count moves_made;
    hanoi_count moves;
    hanoi_count steps_made;
    hanoi_count steps;
    struct call next; /* the coming step, unless at the end */

    struct source source;
    struct tree step_tree; /* if the source has calls: its leaves are the steps */
};

/* Starts at move `at` of a source that has just been made in timeline->source. */
void timeline_open(struct timeline *timeline, hanoi_count at);

/* Makes a legal move here, in place of all later ones. Returns false when memory runs out. */
bool timeline_make_move(struct timeline *timeline, hanoi_move move);

/* Whether all the moves are one solution of the puzzle. */
bool timeline_is_solution(const struct timeline *timeline);

void timeline_seek_step(struct timeline *timeline, hanoi_count step);

/* A move inside a block opens the blocks up. */
void timeline_seek_move(struct timeline *timeline, hanoi_count move);

/* For a solution only. Towers of up to `block` disks become steps; inside one, it goes to its
 * start. */
void timeline_set_block(struct timeline *timeline, int block);

int timeline_block(const struct timeline *timeline);

/* The disks that travel as one with the next larger disk. */
disk_set timeline_joined(const struct timeline *timeline);

bool timeline_at_end(const struct timeline *timeline);

/* Whether the present position is the goal. */
bool timeline_is_solved(const struct timeline *timeline);

#endif
