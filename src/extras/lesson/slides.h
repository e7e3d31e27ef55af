/*
 * Turns a lesson's slides into sessions. A slide's command, such as `hanoi 3 --paused`, goes
 * through our option parser, and never through a shell.
 */
#ifndef LESSON_SLIDES_H
#define LESSON_SLIDES_H

#include "cli/command.h"
#include "extras/lesson/lesson.h"
#include "session/controller.h"

struct slide_trace;

struct slides {
    struct lesson lesson;
    struct options defaults; /* the lesson's own command line, whose operand is its file */
    int theme;               /* the theme and style that the last slide asked for */
    enum style style;
    struct slide_trace *traces; /* a list of the programs that have been run, each only once */
};

/*
 * Reads a lesson, and tries each slide's board once, to find errors early. An error starts with its
 * line. Programs are run now, if --run allows it. Call slides_free() in any case.
 */
bool slides_read(struct slides *slides, const char *bytes, size_t size,
                 const struct options *options, struct phrase *error);

/* Does the same with the file that the options name. */
bool slides_read_file(struct slides *slides, const struct options *options, struct phrase *error);

void slides_free(struct slides *slides);

/* Reads the file again. If that fails, the slides stay as they were. */
bool slides_reload(struct slides *slides, struct phrase *error);

/* Starts a slide's session, panels and look. Returns the steps that wait for clicks, if any. */
struct span slides_set_board(struct slides *slides, const struct slide *slide,
                             struct controller *controller);

#endif
