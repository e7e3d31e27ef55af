#include "cli/progress_line.h"

#include "solver/clock.h"

#include <math.h>
#include <stdio.h>
#include <unistd.h>

struct progress_line progress_line_start(bool is_logged)
{
    if (isatty(STDERR_FILENO))
        return (struct progress_line){.next_time = clock_seconds() + 0.5};
    return (struct progress_line){is_logged ? clock_seconds() + 1 : (double)INFINITY,
                                  .is_logged = true};
}

void progress_line_show(struct progress_line *line, const char *text)
{
    if (clock_seconds() < line->next_time)
        return;
    line->next_time = clock_seconds() + (line->is_logged ? 5 : 0.1);
    if (line->is_logged)
        fprintf(stderr, "%s\n", text);
    else /* Spaces cover whatever is left of a longer text. */
        line->width = fprintf(stderr, "\r%-*s", line->width, text) - 1;
}

void progress_line_erase(struct progress_line *line)
{
    if (line->width > 0)
        fprintf(stderr, "\r%*s\r", line->width, "");
    line->width = 0;
}
