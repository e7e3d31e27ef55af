/*
 * A place in a source. It goes by steps, and its grain says what a step is. Steps are numbered,
 * so forward, back and play are the same arithmetic at every grain, however many steps there are.
 */
#ifndef APP_TIMELINE_H
#define APP_TIMELINE_H

#include "app/source.h"

/* The state between two steps. */
struct moment {
    hanoi_count step; /* steps made */
    hanoi_count move; /* moves made */
    struct position position;
    struct call_stack stack; /* empty where no call makes the next step */
    struct step next;
};

/* From one step to a later one. */
struct span {
    hanoi_count from;
    hanoi_count to;
};

enum { LEAPS_REMEMBERED = 256 };

/* All zeros is a timeline that has not been opened. */
struct timeline {
    struct source source;
    hanoi_count fewest; /* moves for its puzzle */
    enum grain grain;
    struct tree step_tree;     /* the source's calls, measured in steps */
    hanoi_count steps_skipped; /* of that tree, before the solver takes over */
    hanoi_count steps;
    struct moment here;
    struct span leaps[LEAPS_REMEMBERED]; /* over or out of calls, the latest last */
    int leap_count;
};

/* Takes a source over in place of any earlier one, and goes by moves from move `at`. */
void timeline_open(struct timeline *timeline, const struct source *source, hanoi_count at);
void timeline_close(struct timeline *timeline);

void timeline_seek_step(struct timeline *timeline, hanoi_count step);

/* Goes to where a stack of the source's calls stands, or to the start of the step that is in. */
void timeline_seek_stack(struct timeline *timeline, const struct call_stack *stack);

/* A move inside a block opens the blocks up. */
void timeline_seek_move(struct timeline *timeline, hanoi_count move);

/* The source must have calls. Inside a block, it goes to the block's start. */
void timeline_set_grain(struct timeline *timeline, enum grain grain, int block);

/* Whether towers can move as blocks: they need the solver's way from one whole tower. */
bool timeline_has_towers(const struct timeline *timeline);

/* Shows one level of calls more (+1) or fewer (-1). Returns false if there is no such depth. */
bool timeline_change_depth(struct timeline *timeline, int change);

/* Depth 1 has the fewest steps. Returns the depth reached, which is less if there is no more. */
int timeline_set_depth(struct timeline *timeline, int depth);

/* By line, the step after the current line's call, or after the current call. It notes the leap. */
hanoi_count timeline_leap_over(struct timeline *timeline);
hanoi_count timeline_leap_out(struct timeline *timeline);

/* If a leap led here, goes back to where it began and returns true. */
bool timeline_undo_leap(struct timeline *timeline);

/* Changes nothing if the solver does not suit. */
hanoi_status timeline_switch_solver(struct timeline *timeline, hanoi_solver solver);

/* Makes a legal move here, in place of all later ones. Returns false when memory runs out. */
bool timeline_make_move(struct timeline *timeline, hanoi_move move);

/* The last step that was made, and the stack just after it, which says nothing of the next. */
struct step timeline_look_back(const struct timeline *timeline, struct call_stack *stack);

/* The disks that travel as one with the next larger disk. */
disk_set timeline_joined(const struct timeline *timeline);

const hanoi_puzzle *timeline_puzzle(const struct timeline *timeline);

/* Whether the next step takes disks anywhere. An illegal move does not. */
bool timeline_moves_next(const struct timeline *timeline);

bool timeline_at_end(const struct timeline *timeline);

/* Whether the present position is the goal. */
bool timeline_is_solved(const struct timeline *timeline);

#endif
