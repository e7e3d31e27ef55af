/* A line of progress on standard error. It appears only once the work has taken a while. */
#ifndef CLI_PROGRESS_LINE_H
#define CLI_PROGRESS_LINE_H

#include <stdbool.h>

struct progress_line {
    double next_time; /* when it is next written */
    bool is_logged;
    int width; /* of what is on it */
};

/* With `is_logged`, a file or a pipe gets a new line now and then. Otherwise it gets nothing. */
struct progress_line progress_line_start(bool is_logged);
void progress_line_show(struct progress_line *line, const char *text);

/* Call this before printing anything else. */
void progress_line_erase(struct progress_line *line);

#endif
