/*
 * Copies each canvas into ncurses's window, and has ncurses send the terminal what has changed.
 * ncurses must be running, on standard output, whenever these functions are called.
 */
#ifndef TERMINAL_WINDOW_H
#define TERMINAL_WINDOW_H

#include "terminal/abilities.h"

struct window;

struct window *window_new(const struct abilities *abilities);
void window_free(struct window *window);

/*
 * Empties the window and gives it a size. The next canvas is then drawn from scratch, whatever the
 * terminal was showing. Returns false when memory runs out.
 */
bool window_reset(struct window *window, struct size size);

/* For both of these, the canvas must have the size that window_reset() was last given. */
bool window_differs(const struct window *window, const struct canvas *canvas);
void window_show(struct window *window, const struct canvas *canvas);

#endif
