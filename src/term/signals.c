#include "term/signals.h"

#include "core/basics.h"

#include <errno.h>
#include <fcntl.h>
#include <math.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/select.h>
#include <termios.h>
#include <unistd.h>

enum { SECONDS_TO_LEAVE = 2 };

/* The program's only global state: a handler has no other way to reach it. */
static struct {
    volatile sig_atomic_t fatal;
    volatile sig_atomic_t resized;
    volatile sig_atomic_t stopped;
    volatile sig_atomic_t continued;
    volatile sig_atomic_t unseen; /* one of the above has changed since the last wait */
    struct termios modes;
    char rescue[128];
} shared;

static void note_signal(int number)
{
    if (number == SIGWINCH) {
        shared.resized = 1;
    } else if (number == SIGTSTP) {
        shared.stopped = 1;
    } else if (number == SIGCONT) {
        shared.continued = 1;
    } else if (shared.fatal == 0) {
        shared.fatal = number;
        alarm(SECONDS_TO_LEAVE);
    }
    shared.unseen = 1;
}

/* A terminal that has stopped reading blocks the way out. From now on, output goes nowhere. */
static void abandon_terminal(int number)
{
    const int saved_errno = errno;
    note_signal(number);
    tcsetattr(STDOUT_FILENO, TCSANOW, &shared.modes);
    dup2(open("/dev/null", O_WRONLY), STDOUT_FILENO);
    errno = saved_errno;
}

static void rescue_and_crash(int number)
{
    if (write(STDOUT_FILENO, shared.rescue, strlen(shared.rescue)) > 0)
        tcsetattr(STDOUT_FILENO, TCSANOW, &shared.modes);
    signal(number, SIG_DFL);
    raise(number);
}

static void catch_unless_taken(int number, void (*handler)(int))
{
    struct sigaction action;
    sigaction(number, NULL, &action);
    if (action.sa_handler != SIG_DFL)
        return;
    action = (struct sigaction){.sa_handler = handler};
    sigfillset(&action.sa_mask);
    sigaction(number, &action, NULL);
}

void signals_install(void)
{
    static const int noted[] = {SIGINT,  SIGTERM, SIGHUP,   SIGQUIT, SIGUSR1,
                                SIGUSR2, SIGTSTP, SIGWINCH, SIGCONT};
    static const int crashes[] = {SIGSEGV, SIGBUS, SIGABRT, SIGFPE, SIGILL};
    tcgetattr(STDOUT_FILENO, &shared.modes);
    for (int i = 0; i < LENGTH(noted); i++)
        catch_unless_taken(noted[i], note_signal);
    for (int i = 0; i < LENGTH(crashes); i++)
        catch_unless_taken(crashes[i], rescue_and_crash);
    catch_unless_taken(SIGALRM, abandon_terminal);
}

void signals_set_rescue(const char *sequence)
{
    snprintf(shared.rescue, sizeof shared.rescue, "%s", sequence);
}

int signals_fatal(void)
{
    return shared.fatal;
}

static bool take(volatile sig_atomic_t *flag)
{
    if (!*flag)
        return false;
    *flag = 0;
    return true;
}

bool signals_take_resize(void)
{
    return take(&shared.resized);
}

bool signals_take_stop(void)
{
    return take(&shared.stopped);
}

bool signals_take_continue(void)
{
    return take(&shared.continued);
}

void signals_stop_process(void)
{
    signal(SIGTSTP, SIG_DFL);
    raise(SIGTSTP);
    catch_unless_taken(SIGTSTP, note_signal);
}

bool signals_await_foreground(void)
{
    while (shared.fatal == 0 && tcgetpgrp(STDOUT_FILENO) > 0 &&
           tcgetpgrp(STDOUT_FILENO) != getpgrp()) {
        raise(SIGTTOU);
        if (!signals_take_continue())
            break; /* it did not stop, so no shell is going to bring it forward */
    }
    return shared.fatal == 0;
}

void signals_die_if_asked(void)
{
    if (shared.fatal != 0) {
        signal(shared.fatal, SIG_DFL);
        raise(shared.fatal);
    }
}

/* pselect, because macOS cannot poll() a terminal. */
int signals_wait(int readable, int writable, double seconds)
{
    fd_set reads;
    fd_set writes;
    FD_ZERO(&reads);
    FD_ZERO(&writes);
    if (readable >= 0)
        FD_SET(readable, &reads);
    if (writable >= 0)
        FD_SET(writable, &writes);

    /* Signals are held back from the test to the sleep, or one could slip in between. */
    sigset_t all;
    sigset_t usual;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, &usual);
    if (seconds > 0 && take(&shared.unseen))
        seconds = 0;
    const double finite = fmin(fmax(seconds, 0), 1e6);
    const struct timespec timeout = {.tv_sec = (time_t)finite,
                                     .tv_nsec = (long)(fmod(finite, 1) * 1e9)};
    const int ready = pselect(max(readable, writable) + 1, &reads, &writes, NULL,
                              isinf(seconds) ? NULL : &timeout, &usual);
    sigprocmask(SIG_SETMASK, &usual, NULL);
    if (ready <= 0)
        return -1;
    return readable >= 0 && FD_ISSET(readable, &reads) ? readable : writable;
}
