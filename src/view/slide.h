/* The words of a lesson's slide: its title, its number and its caption. */
#ifndef VIEW_SLIDE_H
#define VIEW_SLIDE_H

#include "view/look.h"

/* All zeros is no slide. */
struct slide_view {
    int number; /* from 1 */
    int count;  /* 0 for one that stands alone */
    const char *title;
    const char *caption;
    bool is_text; /* it has no board */
};

/* How many rows the words need on a page this wide. */
int slide_rows(const struct slide_view *slide, int width);

/* Words that do not fit end in a line that says so. */
void slide_draw(struct area area, const struct look *look, const struct slide_view *slide);

#endif
