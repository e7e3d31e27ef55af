/* Takes the terminal over, shows canvases on it, and hands it back. */
#ifndef TERM_TERMINAL_H
#define TERM_TERMINAL_H

#include "term/abilities.h"

struct terminal;

/* Takes over standard output, and reads keys from `keyboard`. NULL if ncurses cannot start. */
struct terminal *terminal_open(const struct abilities *abilities, int keyboard);
void terminal_close(struct terminal *terminal);

/* Hand the terminal back for a while, and take it again. Doing either twice is harmless. */
void terminal_leave(struct terminal *terminal);
void terminal_enter(struct terminal *terminal);

/* Learns the window's size, and makes the next frame a whole one. */
struct size terminal_refit(struct terminal *terminal);

/* Sends what differs from the last frame, and returns whether anything did. */
bool terminal_show(struct terminal *terminal, const struct canvas *canvas);

/* Sends an escape sequence that terminfo has no entry for. */
void terminal_send(const char *sequence);

#endif
