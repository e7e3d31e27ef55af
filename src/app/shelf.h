/* Timelines that are put aside, so that no key loses a game: m's other half, and the last game. */
#ifndef APP_SHELF_H
#define APP_SHELF_H

#include "app/timeline.h"
#include "notation/phrase.h"

/* All zeros is an empty shelf. */
struct shelf {
    bool board_has_game; /* true for `hanoi play` or a move by hand; false for mere watching */

    /* Until a move is made, switching hands again brings back the timeline that was left. */
    bool has_other;
    struct timeline other;
    hanoi_count switched_at;

    bool has_last_game;
    struct timeline last_game; /* the one that a fresh start took off the board */
};

void shelf_free(struct shelf *shelf);

/* Call when a game begins, and after each move by hand. */
void shelf_note_game(struct shelf *shelf, bool moved);

/* Swaps the timeline for the one that was left, if no move has been made since. */
bool shelf_switch_back(struct shelf *shelf, struct timeline *timeline);

/* Puts the timeline aside for one that goes on from its board, by hand or with the solver. */
bool shelf_take_over(struct shelf *shelf, struct timeline *timeline, struct phrase *remark);
bool shelf_hand_over(struct shelf *shelf, struct timeline *timeline, hanoi_solver solver, int base,
                     struct phrase *error);

/* Call before a fresh start. Returns whether there was a game with moves to keep. */
bool shelf_keep_game(struct shelf *shelf, const struct timeline *timeline, bool by_hand);

/* Puts that game back in place of the timeline. Returns false if there is none. */
bool shelf_bring_back(struct shelf *shelf, struct timeline *timeline);

/* The last game that had moves, on the board or on the shelf. NULL if none had. */
const struct timeline *shelf_last_played(const struct shelf *shelf,
                                         const struct timeline *timeline);

#endif
