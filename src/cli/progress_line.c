#include "cli/progress_line.h"

#include "solver/clock.h"

#include <math.h>
#include <stdio.h>
#include <unistd.h>

struct progress_line progress_line_start(void)
{
    return (struct progress_line){.next_time = isatty(STDERR_FILENO) ? clock_seconds() + 0.5
                                                                     : (double)INFINITY};
}

void progress_line_show(struct progress_line *line, const char *text)
{
    if (clock_seconds() < line->next_time)
        return;
    line->next_time = clock_seconds() + 0.1;
    /* Spaces cover whatever is left of a longer text. */
    line->width = fprintf(stderr, "\r%-*s", line->width, text) - 1;
}

void progress_line_erase(struct progress_line *line)
{
    if (line->width > 0)
        fprintf(stderr, "\r%*s\r", line->width, "");
    line->width = 0;
}
