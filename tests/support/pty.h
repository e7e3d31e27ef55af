/* The real binary in a pseudo-terminal, seen through a terminal emulator. */
#ifndef SUPPORT_PTY_H
#define SUPPORT_PTY_H

#include <stdbool.h>
#include <sys/types.h>
#include <termios.h>
#include <vterm.h>

#ifdef __APPLE__
#define UTF8_LOCALE "en_US.UTF-8"
#else
#define UTF8_LOCALE "C.UTF-8"
#endif

struct pty {
    pid_t pid;
    int master;
    int slave; /* kept open, to read its modes after the program has gone */
    struct termios modes_before;
    VTerm *emulator;
    bool answers;    /* whether the emulator's replies reach the program, or are held back */
    char held[4096]; /* those replies */
    bool cursor_visible;
    bool alternate_screen;
    bool mouse_reporting;
    char *sent; /* every byte that the program has written, as a string */
    size_t sent_size;
    size_t sent_capacity;
    char text[1 << 16];
};

/* Runs a shell command in an 80x24 xterm-256color with a UTF-8 locale. Start it with `exec`. */
struct pty *pty_start(const char *command);
void pty_free(struct pty *pty);

/* Makes it like GNU screen as it comes. Call before anything has been taken in. */
void pty_lose_second_screen(struct pty *pty);

void pty_type(struct pty *pty, const char *bytes);
void pty_resize(struct pty *pty, int width, int height);

/* Takes in whatever arrives within the time. Returns whether anything did. */
bool pty_pump(struct pty *pty, double seconds);

/* Holds the link up for this long, where that delay is what is being tested. */
void pty_stall_link(struct pty *pty, double seconds);

/* Delivers the replies that were held back, and holds no more. */
void pty_release_answers(struct pty *pty);

const char *pty_screen(struct pty *pty);

/* These wait for a state, and fail the test if it does not come. */
void pty_expect(struct pty *pty, const char *text);
void pty_expect_gone(struct pty *pty, const char *text);
void pty_expect_read(struct pty *pty); /* The program has taken all that was typed. */
int pty_expect_exit(struct pty *pty);  /* returns the status from waitpid() */

/* How often these bytes occur in what was sent, from an offset on. */
int pty_count_sent(const struct pty *pty, size_t offset, const char *bytes);

void assert_terminal_restored(struct pty *pty);

/* Presses q, and checks for exit 0 and a restored terminal. Frees the pty. */
void pty_quit(struct pty *pty);

#endif
