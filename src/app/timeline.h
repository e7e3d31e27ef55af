/*
 * A sequence of moves and a place in it, whether a solver or a record supplies them.
 * It advances by steps. A step is one move, unless small towers are set to move as blocks.
 */
#ifndef APP_TIMELINE_H
#define APP_TIMELINE_H

#include "app/record.h"
#include "core/cursor.h"

struct timeline {
    hanoi_puzzle puzzle;
    struct position position;
    hanoi_count moves_made;
    hanoi_count moves;
    hanoi_count steps_made;
    hanoi_count steps;
    struct call next; /* the coming step, unless at the end */

    const struct record *record; /* NULL when a solver supplies the moves */
    hanoi_cursor cursor;         /* solver only */
    struct tree step_tree;       /* solver only: its leaves are the steps */
};

void timeline_of_solver(struct timeline *timeline, const hanoi_puzzle *puzzle, hanoi_solver solver);

/* The record must outlive the timeline. */
void timeline_of_record(struct timeline *timeline, const struct record *record);

/* Also notices that a record has changed beyond the present place. */
void timeline_seek_step(struct timeline *timeline, hanoi_count step);

/* A move inside a block opens the blocks up. */
void timeline_seek_move(struct timeline *timeline, hanoi_count move);

/* Solver only. Towers of up to `block` disks become steps; inside one, it goes to its start. */
void timeline_set_block(struct timeline *timeline, int block);

int timeline_block(const struct timeline *timeline);

/* The disks that travel as one with the next larger disk. */
disk_set timeline_joined(const struct timeline *timeline);

/* The move that has `index` moves before it. There must be one. */
hanoi_move timeline_move_at(const struct timeline *timeline, hanoi_count index);

bool timeline_at_end(const struct timeline *timeline);

/* Whether the present position is the goal. */
bool timeline_is_solved(const struct timeline *timeline);

#endif
