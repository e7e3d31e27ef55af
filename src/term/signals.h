/* Signals become flags that the event loop reads, and the loop's one way to sleep. */
#ifndef TERM_SIGNALS_H
#define TERM_SIGNALS_H

#include <stdbool.h>

/* Call before changing the terminal on standard output. A signal that is ignored stays so. */
void signals_install(void);

/* The bytes that put the screen right if the program crashes; "" while it is right already. */
void signals_set_rescue(const char *sequence);

/* The signal that asks the program to end, or 0. */
int signals_fatal(void);

/* Each returns whether that signal has come since the last call. */
bool signals_take_resize(void);
bool signals_take_stop(void);
bool signals_take_continue(void);

/* Stops the process as Ctrl-Z does, and returns when it is continued. */
void signals_stop_process(void);

/* Stays stopped while the shell has the terminal. Returns false if asked to end instead. */
bool signals_await_foreground(void);

/* If a fatal signal has come, dies by it, so that the shell sees what happened. */
void signals_die_if_asked(void);

/*
 * Sleeps until `readable` can be read, `writable` can be written, a signal comes, or the seconds
 * pass. Either descriptor may be -1, and the seconds infinite. Returns the descriptor that became
 * ready, or -1.
 */
int signals_wait(int readable, int writable, double seconds);

#endif
