/* A line of progress on standard error. It appears after half a second, and only on a terminal. */
#ifndef CLI_PROGRESS_LINE_H
#define CLI_PROGRESS_LINE_H

struct progress_line {
    double next_time; /* when it is next written */
    int width;        /* of what is on it */
};

struct progress_line progress_line_start(void);
void progress_line_show(struct progress_line *line, const char *text);

/* Call this before printing anything else. */
void progress_line_erase(struct progress_line *line);

#endif
