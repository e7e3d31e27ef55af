#include "extras/trace/runner/interruptions.h"

#include "solver/basics.h"

static const int interruptions[] = {SIGHUP, SIGINT, SIGPIPE, SIGQUIT, SIGTERM};

sigset_t interruptions_hold(void)
{
    sigset_t blocked;
    sigset_t held;
    sigprocmask(SIG_BLOCK, NULL, &blocked);
    sigemptyset(&held);
    for (int i = 0; i < LENGTH(interruptions); i++) {
        struct sigaction action;
        sigaction(interruptions[i], NULL, &action);
        if (action.sa_handler != SIG_IGN && !sigismember(&blocked, interruptions[i]))
            sigaddset(&held, interruptions[i]);
    }
    sigprocmask(SIG_BLOCK, &held, NULL);
    return held;
}

int interruption_waiting(const sigset_t *held)
{
    sigset_t waiting;
    sigpending(&waiting);
    for (int i = 0; i < LENGTH(interruptions); i++) {
        if (sigismember(&waiting, interruptions[i]) && sigismember(held, interruptions[i]))
            return interruptions[i];
    }
    return 0;
}

void interruptions_release(const sigset_t *held)
{
    sigprocmask(SIG_UNBLOCK, held, NULL);
}
