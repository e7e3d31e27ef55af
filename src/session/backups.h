/*
 * Two timelines that are kept so that the user can get them back. The `m` key switches between
 * playing and watching, and the timeline that it left is one. The other is the last game that a
 * fresh start took off the board.
 */
#ifndef SESSION_BACKUPS_H
#define SESSION_BACKUPS_H

#include "steps/timeline.h"

/* All zeros has no backups. */
struct backups {
    bool board_has_game; /* the user has played on the current timeline, and not only watched */

    bool has_other; /* true from an `m` until the next move by hand */
    struct timeline other;
    hanoi_count switched_at; /* how many moves had been made at that `m` */

    bool has_last_game;
    struct timeline last_game;
};

void backups_free(struct backups *backups);

/* Call when a game begins, and after each move by hand. */
void backups_note_game(struct backups *backups, bool moved);

/* Keeps the timeline, and opens a source in its place with `at` moves made. */
void backups_switch_to(struct backups *backups, struct timeline *timeline,
                       const struct source *source, hanoi_count at);

/* Undoes that switch, if the board is at the move where it happened. Returns whether it did. */
bool backups_switch_back(struct backups *backups, struct timeline *timeline);

/*
 * Call before a fresh start. `by_hand` says whether the user will make the moves after it. Returns
 * whether there was a game with moves to keep.
 */
bool backups_keep_game(struct backups *backups, const struct timeline *timeline, bool by_hand);

/* Puts that game back in place of the timeline. Returns false if there is none. */
bool backups_restore_game(struct backups *backups, struct timeline *timeline);

/* The last game that had moves, whether it is on the board or kept here. NULL if none had. */
const struct timeline *backups_last_played(const struct backups *backups,
                                           const struct timeline *timeline);

#endif
