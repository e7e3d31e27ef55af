/* The help overlay: the keys that work just now, by topic. A small window gets it in pages. */
#ifndef RENDER_HELP_H
#define RENDER_HELP_H

#include "render/look.h"

struct key_entry {
    char keys[48]; /* empty for a heading */
    const char *meaning;
    int rank; /* 0 matters most. When hints do not fit, those of the highest rank go first. */
};

enum { MOST_KEY_ENTRIES = 40 };

struct key_list {
    int count;
    struct key_entry at[MOST_KEY_ENTRIES];
};

int help_page_count(struct area window, const struct key_list *keys);

/* Pages count from 1. */
void help_draw(struct area window, const struct look *look, const struct key_list *keys, int page);

#endif
