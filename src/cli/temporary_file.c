/*
 * Looks after the temporary file that save_file() writes. The signal handler here removes it, so a
 * program that is interrupted can die at once, wherever it has got to.
 */
#include "cli/files.h"

#include "text/memory.h"

#include <errno.h>
#include <limits.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

/* This is global because the signal handler needs it. It is empty while there is no such file. */
static char temporary_path[PATH_MAX + sizeof ".XXXXXX"];

static bool is_crash(int number)
{
    return number == SIGABRT || number == SIGBUS || number == SIGFPE || number == SIGILL ||
           number == SIGSEGV || number == SIGSYS || number == SIGTRAP;
}

/* Unless they are caught, all signals but these few end a program. */
static bool is_deadly(int number)
{
#ifndef __linux__
    if (number == SIGINFO || number == SIGIO)
        return false;
#endif
    return number != SIGCHLD && number != SIGCONT && number != SIGTSTP && number != SIGTTIN &&
           number != SIGTTOU && number != SIGURG && number != SIGWINCH;
}

/* Pango and the font libraries have no way to report that memory ran out: they crash. */
static void remove_file_and_die(int number)
{
    static const char message[] = "hanoi: " OUT_OF_MEMORY "\n";
    unlink(temporary_path);
    if (is_crash(number) && memory_is_short() &&
        write(STDERR_FILENO, message, sizeof message - 1) > 0)
        _exit(STATUS_FAILED);
    signal(number, SIG_DFL);
    raise(number);
}

void catch_deadly_signals(void)
{
    /* The handler has a stack of its own, in case the usual one had no memory to grow into. */
    static char stack[1 << 17];
    sigaltstack(&(stack_t){.ss_sp = stack, .ss_size = sizeof stack}, NULL);

    struct sigaction action = {.sa_handler = remove_file_and_die, .sa_flags = SA_ONSTACK};
    sigfillset(&action.sa_mask);
    for (int number = 1; number < NSIG; number++) {
        struct sigaction old;
        if (is_deadly(number) && sigaction(number, NULL, &old) == 0 &&
            (old.sa_handler == SIG_DFL || is_crash(number)))
            sigaction(number, &action, NULL);
    }
}

int temporary_open(const char *target)
{
    catch_deadly_signals();
    snprintf(temporary_path, sizeof temporary_path, "%s.XXXXXX", target);
    return mkstemp(temporary_path);
}

bool temporary_finish(const char *target, bool is_whole)
{
    const bool renamed = is_whole && rename(temporary_path, target) == 0;
    const int cause = errno;
    if (!renamed)
        unlink(temporary_path);
    temporary_path[0] = '\0';
    errno = cause;
    return renamed;
}
