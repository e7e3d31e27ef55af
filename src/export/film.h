/* What an export shows and when: a row of shots, each a position that is held or flown from. */
#ifndef EXPORT_FILM_H
#define EXPORT_FILM_H

#include "app/playback.h"
#include "app/scene.h"
#include "notation/writer.h"
#include "view/theme.h"

enum { FRAMES_PER_SECOND = 25, MOST_SHOTS = 5000, MOST_SHEET_MOVES = 1023 };

/* Seconds. One frame of a GIF can last only a little longer. */
enum { LONGEST_INTERVAL = 600 };

struct film {
    struct excerpt excerpt; /* with no moves in it, the film is a still */
    const struct theme *theme;
    int width;       /* in pixels */
    int last_shot;   /* shots run from 0 to this one */
    double interval; /* seconds from one shot to the next */
    double flight;   /* how much of that, at its end, a plate is in the air; may be 0 */
};

struct shot {
    hanoi_count index;  /* moves made */
    hanoi_count length; /* moves in the whole solution */
    struct scene scene; /* at rest */
    bool has_next;
    hanoi_move next;
};

/* Plans the shots: one a move, or one a frame when moves come faster. False if they are too many.
 */
bool film_plan(struct film *film, double speed);

/* The cursor must be on the film's puzzle. */
struct shot film_shot(const struct film *film, hanoi_cursor *cursor, int number);

/* The shot with its next move this far through the air. */
struct scene shot_in_flight(const struct shot *shot, double progress);

/* When a shot starts. The first and the last are held a moment; shot last_shot + 1 is the end. */
double film_time(const struct film *film, int number);

#endif
