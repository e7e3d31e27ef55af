/* The words of a lesson's slide: its title, its number and its caption. */
#ifndef VIEW_SLIDE_H
#define VIEW_SLIDE_H

#include "view/look.h"

/* All zeros means that no slide is showing. */
struct slide_view {
    int number; /* from 1 */
    int count;  /* of slides in the lesson; if 0, no number is shown */
    const char *title;
    const char *caption;
    bool is_text; /* The slide has no board. */
};

/* Returns how many rows the title and the caption need on a page this wide. */
int slide_rows(const struct slide_view *slide, int width);

/* If the text does not fit, the last row says so. */
void slide_draw(struct area area, const struct look *look, const struct slide_view *slide);

#endif
