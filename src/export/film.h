/* A session that is played on a made-up clock, as a row of shots that are held or flown from. */
#ifndef EXPORT_FILM_H
#define EXPORT_FILM_H

#include "app/frame.h"
#include "app/session.h"
#include "view/screen.h"

enum { FRAMES_PER_SECOND = 25, MOST_SHOTS = 5000, MOST_SHEET_MOVES = 1023 };

/* Seconds. One frame of a GIF can last only a little longer. */
enum { LONGEST_INTERVAL = 600 };

struct film {
    struct session *session; /* just started, and playing. With no steps to play, it is a still */
    const struct theme *theme;
    int width;  /* in pixels */
    bool sheet; /* one shot a step, each at rest */

    /* To film a whole screen, and not only the board: what is on it, and where it is drawn. */
    const struct display *display;
    struct canvas *canvas;

    int last_shot;   /* shots run from 0 to this one */
    double interval; /* seconds from one shot to the next */
    double flight;   /* how much of that, at its end, a plate is in the air; may be 0 */
};

/* Told how far a long export has come. Returning false gives up. */
struct progress {
    bool (*report)(void *context, double share_done);
    void *context;
};

/* Plans the shots: one a step, or one a frame when steps come faster. */
bool film_plan(struct film *film, struct phrase *error);

/* Winds on to a shot, with its plate this far through the air. A film only runs forward. */
struct frame film_wind_to(const struct film *film, int shot, double progress);

/* When a shot starts. The first and the last are held a moment; shot last_shot + 1 is the end. */
double film_time(const struct film *film, int shot);

#endif
