/* The help overlay: every key that works just now. A small window gets it in pages. */
#ifndef VIEW_HELP_H
#define VIEW_HELP_H

#include "view/look.h"

struct key_entry {
    char keys[48];
    const char *meaning;
    int rank; /* in a line of hints that is too long, the highest rank goes first */
};

struct key_list {
    int count;
    struct key_entry at[40];
};

int help_page_count(struct area window, const struct key_list *keys);

/* Pages count from 1. */
void help_draw(struct area window, const struct look *look, const struct key_list *keys, int page);

#endif
