/* Takes the terminal over, shows canvases on it, and hands it back. */
#ifndef TERM_TERMINAL_H
#define TERM_TERMINAL_H

#include "term/abilities.h"

struct terminal;

/* Takes over standard output, and reads keys from `keyboard`. NULL if that fails. */
struct terminal *terminal_open(const struct abilities *abilities, int keyboard);
void terminal_close(struct terminal *terminal);

/* Whether a byte is the user's Ctrl-Z. It arrives as input, so the caller must stop the job. */
bool terminal_suspends_on(const struct terminal *terminal, unsigned char byte);

/*
 * Gives the canvas the terminal's size, and has the next frame drawn from scratch. Returns false
 * when memory runs out; nothing may be shown after that.
 */
bool terminal_refit(struct terminal *terminal, struct canvas *canvas);

/*
 * Sends what differs from the last frame, and returns whether anything did. The mark that ends the
 * frame is only queued, so call terminal_flush() afterwards.
 */
bool terminal_show(struct terminal *terminal, const struct canvas *canvas);

/* Queues an escape sequence that terminfo has no entry for. */
void terminal_send(struct terminal *terminal, const char *sequence);

/* Sends all that is queued, in one write. */
void terminal_flush(struct terminal *terminal);

#endif
