#include "cli/files.h"

#include "term/write_all.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static bool refuse_path(const char *path, struct phrase *error)
{
    return refuse(error, "cannot write %s: %s; choose another place", phrase_quoted(path).text,
                  strerror(errno));
}

/* Follows a link, so that the link survives. Returns false if the name is too long. */
static bool resolve(const char *path, char target[PATH_MAX])
{
    if (realpath(path, target))
        return true;
    errno = path[0] == '\0' ? ENOENT : ENAMETOOLONG;
    return path[0] != '\0' && snprintf(target, PATH_MAX, "%s", path) < PATH_MAX;
}

bool check_writable(const char *path, struct phrase *error)
{
    char target[PATH_MAX];
    struct stat status;
    const bool exists = stat(path, &status) == 0;
    if (exists && S_ISDIR(status.st_mode)) {
        errno = EISDIR;
        return refuse_path(path, error);
    }
    if (exists && access(path, W_OK) != 0)
        return refuse_path(path, error);
    if (exists && !S_ISREG(status.st_mode))
        return true;
    return (resolve(path, target) && access(dirname(target), W_OK | X_OK) == 0) ||
           refuse_path(path, error);
}

/* Closes the descriptor in any case, and keeps the errno of the first failure. */
static bool write_and_close(int descriptor, const char *bytes, size_t size)
{
    if (descriptor < 0)
        return false;
    if (write_all(descriptor, bytes, size))
        return close(descriptor) == 0;
    const int cause = errno;
    close(descriptor);
    errno = cause;
    return false;
}

static bool replace_file(const char *path, mode_t mode, const char *bytes, size_t size)
{
    char target[PATH_MAX];
    char draft[PATH_MAX + sizeof ".XXXXXX"];
    if (!resolve(path, target))
        return false;
    snprintf(draft, sizeof draft, "%s.XXXXXX", target);
    const int descriptor = mkstemp(draft);
    if (descriptor < 0)
        return false;
    fchmod(descriptor, mode); /* some file systems have no modes, and that is no failure */
    if (write_and_close(descriptor, bytes, size) && rename(draft, target) == 0)
        return true;
    const int cause = errno;
    unlink(draft);
    errno = cause;
    return false;
}

bool save_file(const char *path, const char *bytes, size_t size, struct phrase *error)
{
    struct stat status;
    const bool exists = stat(path, &status) == 0;
    if (exists && !S_ISREG(status.st_mode)) /* a device or a pipe must not be replaced */
        return write_and_close(open(path, O_WRONLY), bytes, size) || refuse_path(path, error);

    const mode_t mask = umask(0);
    umask(mask);
    /* Ctrl-C waits, so that no draft is left behind; a file size limit is just an error. */
    sigset_t all;
    sigset_t usual;
    sigfillset(&all);
    sigdelset(&all, SIGXFSZ);
    signal(SIGXFSZ, SIG_IGN);
    sigprocmask(SIG_BLOCK, &all, &usual);
    const bool saved =
        replace_file(path, exists ? status.st_mode & 0777 : 0666 & ~mask, bytes, size) ||
        refuse_path(path, error);
    sigprocmask(SIG_SETMASK, &usual, NULL);
    return saved;
}
