/* Takes the terminal over, shows canvases on it, and hands it back. */
#ifndef TERMINAL_TERMINAL_H
#define TERMINAL_TERMINAL_H

#include "terminal/abilities.h"

struct terminal;

/*
 * Sets the modes of the terminal on standard output, so that keys and answers arrive unchanged.
 * `keyboard` is the descriptor that the caller reads those from.
 */
struct terminal *terminal_open(const struct abilities *abilities, int keyboard);

/* Starts ncurses, or returns false. Call it before a canvas is fitted or shown. */
bool terminal_start_drawing(struct terminal *terminal);

/* Discards any keys that are still unread, and leaves the terminal as it was found. */
void terminal_close(struct terminal *terminal);

/* Whether a byte is the user's Ctrl-Z. It arrives as input, so the caller must stop the job. */
bool terminal_is_suspend_key(const struct terminal *terminal, unsigned char byte);

/*
 * Gives the canvas the terminal's size, and has the next frame drawn from scratch. Returns false
 * when memory runs out; nothing may be shown after that.
 */
bool terminal_fit_canvas(struct terminal *terminal, struct canvas *canvas);

/*
 * Sends what differs from the last frame, and returns whether anything did. The mark that ends the
 * frame is only queued, so call terminal_flush() afterwards.
 */
bool terminal_show(struct terminal *terminal, const struct canvas *canvas);

/* Queues a short escape sequence that ncurses has no function for. */
void terminal_queue(struct terminal *terminal, const char *sequence);

/* Sends all that is queued, in one write. */
void terminal_flush(struct terminal *terminal);

#endif
