/* What is on show, apart from the session itself. */
#ifndef VIEW_DISPLAY_H
#define VIEW_DISPLAY_H

#include "app/teach.h"
#include "view/look.h"

struct panel;

struct display {
    struct look look;
    const struct panel *panel; /* NULL when none is open */
    const char *list_name;     /* what is being replayed */
    int help_page;             /* from 1; 0 when the help is closed */
    bool prompting;            /* asking which move to go to */
    char answer[48];           /* typed at the prompt so far */
};

/* What every part of one frame is drawn from. */
struct view {
    const struct session *session;
    const struct display *display;
    const struct look *look;
    struct lesson lesson;
};

#endif
