/* From a lesson's commands to sessions. They go through the option parser, and never a shell. */
#ifndef CLI_SLIDES_H
#define CLI_SLIDES_H

#include "cli/command.h"
#include "control/controller.h"
#include "lesson/lesson.h"

struct slides {
    const struct lesson *lesson;
    struct options defaults; /* the lesson's own command line */
    int theme;               /* those that the last slide asked for */
    enum style style;
};

/* Tries every slide. An error starts with its line. */
bool slides_check(struct slides *slides, const struct lesson *lesson, const struct options *options,
                  struct phrase *error);

/* Gives the controller the slides, which have been checked, and opens one, counted from 1. */
void slides_start(struct slides *slides, struct controller *controller, int number);

/* Saves the checked slides as the PDF that --output names, with a page for each click. */
enum status save_lesson_pdf(struct slides *slides, const struct options *options,
                            struct phrase *error);

#endif
