/* What the commands that write pictures have in common. */
#ifndef CLI_PICTURES_H
#define CLI_PICTURES_H

#include "cli/options.h"
#include "export/film.h"
#include "export/graphics.h"

/* Loads the module that draws with Cairo and Pango. NULL, with how to get it, if there is none. */
const struct graphics *load_graphics(struct phrase *error);

/* The look that the options ask for, on paper. */
struct look look_for_pictures(const struct options *options);

bool has_extension(const char *path, const char *extension);

struct meter {
    double next_report;
    bool shown;
};

/* Reports on standard error once the work has taken a while, and gives up at Ctrl-C. */
struct progress meter_start(struct meter *meter, double quiet_seconds);

#endif
