/*
 * Turns a lesson's slides into sessions. A slide's command, such as `hanoi 3 --paused`, goes
 * through our option parser, and never through a shell.
 */
#ifndef LESSON_SLIDES_H
#define LESSON_SLIDES_H

#include "cli/command.h"
#include "extras/lesson/lesson.h"
#include "extras/lesson/slide_traces.h"
#include "session/controller.h"

struct slides {
    struct lesson lesson;
    struct options defaults; /* the lesson's own command line, whose operand is its file */
    int theme;               /* the theme and style that the last slide asked for */
    enum style style;
    struct slide_traces traces;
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

/* Gives the slides to the controller, and opens the one with this number. The first is 1. */
void slides_start(struct slides *slides, struct controller *controller, int number);

/* Saves the slides as the PDF that --output names, with a page for each click. */
enum status save_lesson_pdf(struct slides *slides, const struct options *options,
                            struct phrase *error);

#endif
