/*
 * Three processes take part. We start a supervisor, and the supervisor starts the command, keeps
 * it to its limits, and ends whatever it leaves behind. A socket joins us to the supervisor, so it
 * notices even if we are killed outright, and then clears the workspace away too.
 */
#include "runner/process.h"

#include "core/clock.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

enum { MOST_MEMORY = 1 << 30, LARGEST_FILE = 64 << 20, USUAL_STACK = 8 << 20 };

static bool is_readable_within(int descriptor, int milliseconds)
{
    return poll(&(struct pollfd){.fd = descriptor, .events = POLLIN}, 1, milliseconds) > 0;
}

/* The command */

/* A limit that is lower already cannot be raised, and so stays as it is. */
static void set_limits(void)
{
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){LARGEST_FILE, LARGEST_FILE});
    setrlimit(RLIMIT_DATA, &(struct rlimit){MOST_MEMORY, MOST_MEMORY});
    setrlimit(RLIMIT_STACK, &(struct rlimit){USUAL_STACK, MOST_MEMORY});
}

/* If that fails, its report goes through the socket ahead of the supervisor's. */
static _Noreturn void become_command(const struct workspace *workspace,
                                     const struct command_line *command, int socket)
{
    fcntl(socket, F_SETFD, FD_CLOEXEC);
    setpgid(0, 0);
    setenv("TMPDIR", workspace->path, true);
    setenv("TERM", "dumb", true);
    setenv("LC_ALL", "C.UTF-8", true); /* A compiler's errors are then in English. */
    unsetenv("LANGUAGE");
    setenv("HOME", workspace->path, false);
    setenv("PYTHONDONTWRITEBYTECODE", "1", true);
    setenv("HANOI_DISKS", phrase_of("%d", command->disks).text, true);
    set_limits();

    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
    char *const *words = NULL;
    memcpy(&words, &command->words, sizeof words); /* execvp() lacks a const, but writes nothing. */
    /* execvp() would hand a file that is no program to a shell, so it is only for our own tools. */
    if (strchr(words[0], '/'))
        execv(words[0], words);
    else
        execvp(words[0], words);
    const struct outcome outcome = {.kind = OUTCOME_NOT_STARTED, .number = errno};
    _exit(write(socket, &outcome, sizeof outcome) < 0);
}

/* The supervisor */

static bool open_as(int stream, const char *name, int flags)
{
    const int file = open(name, flags, 0600);
    return file == stream || (file >= 0 && dup2(file, stream) == stream && close(file) == 0);
}

/* Gives up the terminal and every open file but the socket, and moves into the workspace. */
static bool leave_terminal(const struct workspace *workspace, int socket)
{
    enum { USUAL_MOST_FILES = 1024 };
    for (int file = STDERR_FILENO + 1; file < USUAL_MOST_FILES; file++) {
        if (file != socket)
            close(file);
    }
    return setsid() >= 0 && chdir(workspace->path) == 0 &&
           open_as(STDIN_FILENO, INPUT_FILE, O_RDONLY) &&
           open_as(STDOUT_FILENO, OUTPUT_FILE, O_WRONLY | O_CREAT | O_TRUNC | O_APPEND) &&
           open_as(STDERR_FILENO, ERRORS_FILE, O_WRONLY | O_CREAT | O_TRUNC | O_APPEND);
}

static bool is_flooded(int stream)
{
    struct stat status;
    return fstat(stream, &status) == 0 && status.st_size > MOST_OUTPUT;
}

static struct outcome wait_for_command(pid_t child, double seconds, int socket)
{
    const double deadline = clock_seconds() + seconds;
    for (;;) {
        int status = 0;
        const bool has_ended = waitpid(child, &status, WNOHANG) == child;
        if (is_flooded(STDOUT_FILENO) || is_flooded(STDERR_FILENO))
            return (struct outcome){.kind = OUTCOME_FLOODED};
        if (has_ended && WIFSIGNALED(status))
            return (struct outcome){.kind = OUTCOME_SIGNALLED, .number = WTERMSIG(status)};
        if (has_ended)
            return (struct outcome){.kind = OUTCOME_EXITED, .number = WEXITSTATUS(status)};
        if (clock_seconds() > deadline)
            return (struct outcome){.kind = OUTCOME_TIMED_OUT};
        if (is_readable_within(socket, 1))
            return (struct outcome){.kind = OUTCOME_STOPPED};
    }
}

/* On Linux, each process has a numbered folder in /proc, and waitpid() says which are ours. */
static void kill_children(void)
{
    DIR *processes = opendir("/proc");
    for (const struct dirent *entry; processes && (entry = readdir(processes));) {
        const pid_t process = (pid_t)strtol(entry->d_name, NULL, 10);
        if (process > 0 && waitpid(process, NULL, WNOHANG) == 0)
            kill(process, SIGKILL);
    }
    if (processes)
        closedir(processes);
}

/* A process that left the command's group becomes our child once its own parent has gone. */
static void end_descendants(pid_t group)
{
    kill(-group, SIGKILL);
    for (pid_t ended = 0; ended >= 0; ended = waitpid(-1, NULL, WNOHANG)) {
        if (ended == 0) {
            kill_children();
            poll(NULL, 0, 1);
        }
    }
}

static _Noreturn void supervise(const struct workspace *workspace,
                                const struct command_line *command, int socket)
{
    sigset_t all;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, NULL);
    for (int number = 1; number < NSIG; number++)
        signal(number, SIG_DFL);
#ifdef __linux__
    prctl(PR_SET_CHILD_SUBREAPER, 1);
#endif
    const pid_t child = leave_terminal(workspace, socket) ? fork() : -1;
    struct outcome outcome = {.kind = OUTCOME_NOT_STARTED, .number = errno};
    if (child == 0)
        become_command(workspace, command, socket);
    if (child > 0) {
        setpgid(child, child); /* The child does this too, since either of us may be first. */
        outcome = wait_for_command(child, command->seconds, socket);
        end_descendants(child);
        outcome.read_input = lseek(STDIN_FILENO, 0, SEEK_CUR) > 0;
    }
    if (write(socket, &outcome, sizeof outcome) < 0)
        workspace_remove(workspace);
    _exit(0);
}

/* Our own process */

struct outcome process_run(const struct workspace *workspace, const struct command_line *command)
{
    enum { OURS, THEIRS };
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0)
        return (struct outcome){.kind = OUTCOME_NOT_STARTED, .number = errno};
    const pid_t supervisor = fork();
    struct outcome outcome = {.kind = OUTCOME_NOT_STARTED, .number = errno};
    if (supervisor == 0)
        supervise(workspace, command, ends[THEIRS]);
    close(ends[THEIRS]);

    const struct watcher *watcher = &command->watcher;
    while (supervisor > 0 && !is_readable_within(ends[OURS], 10)) {
        if (interruption_waiting(&workspace->held) ||
            (watcher->keep_going && !watcher->keep_going(watcher->context)))
            shutdown(ends[OURS], SHUT_WR);
    }
    if (supervisor > 0 && read(ends[OURS], &outcome, sizeof outcome) != sizeof outcome)
        outcome = (struct outcome){.kind = OUTCOME_SIGNALLED, .number = SIGKILL};
    if (supervisor > 0)
        waitpid(supervisor, NULL, 0);
    close(ends[OURS]);
    return outcome;
}
