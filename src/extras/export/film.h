/*
 * A film is a session that is played on a simulated clock, for export. It is a row of shots: each
 * is one position, which stays on show until a plate flies to the next. A still has a single shot,
 * and a sheet lays its shots out side by side.
 */
#ifndef EXPORT_FILM_H
#define EXPORT_FILM_H

#include "render/screen.h"
#include "session/session.h"
#include "steps/frame.h"

enum { FRAMES_PER_SECOND = 25 };
enum { MOST_SHOTS = 5000, MOST_SHEET_STEPS = 1023 };

struct call_sheet;

struct film {
    struct session *session; /* just started, and playing */
    const struct theme *theme;
    int width;  /* in pixels */
    bool sheet; /* there is a shot for every step, and no flight */

    /* With a display, the film shows a whole screen, drawn on the canvas, and not only a board. */
    const struct display *display;
    struct canvas *canvas;

    /* A sheet that has this shows it in place of any shots, and needs no plan. */
    const struct call_sheet *calls;

    /* film_plan() sets these. */
    int last_shot;   /* shots run from 0 to this one */
    double interval; /* seconds from one shot to the next */
    double flight;   /* seconds that a plate is in the air, at the interval's end; may be 0 */
};

/* Plans a shot for each step, or FRAMES_PER_SECOND of them when steps come faster than that. */
bool film_plan(struct film *film, struct phrase *error);

/*
 * Plays the session up to a shot, with the next plate `progress` of the way through its flight.
 * A film cannot go back, so call it for each shot in order.
 */
struct frame film_advance_to(const struct film *film, int shot, double progress);

/* The second at which a shot starts. Shot last_shot + 1 stands for the end of the film. */
double film_time(const struct film *film, int shot);

#endif
