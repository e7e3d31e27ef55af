/* Draws the whole screen. It keeps no state: the same arguments always give the same picture. */
#ifndef RENDER_SCREEN_H
#define RENDER_SCREEN_H

#include "render/help.h"
#include "render/layout.h"
#include "render/panels/panel.h"

/* Words that take the place of the title, the progress bar and the hints. All zeros is none. */
struct banner {
    void (*draw)(const void *words, struct area area, const struct look *look);
    const void *words;
    int rows;          /* that it needs above the board */
    bool hides_board;  /* The board is still to come, or there is none. */
    bool fills_window; /* There is none. */
};

/* What is on show, apart from the session itself. */
struct display {
    struct look look;
    struct panel_list panels;
    struct banner banner;
    struct key_list hints;
    struct key_list help;
    int help_page; /* from 1; 0 when the help is closed */
    bool blank;
    bool prompting;
    struct phrase question; /* that the prompt asks */
    char answer[48];        /* typed at the prompt so far */
};

/* The frame's board, with the marks of each open panel that has room. */
struct scene screen_board(const struct panel_list *open, const struct area areas[],
                          const struct frame *frame);

struct layout screen_layout(struct canvas *canvas, const struct display *display,
                            const struct frame *frame);

void screen_draw(struct canvas *canvas, const struct display *display, const struct frame *frame);

#endif
