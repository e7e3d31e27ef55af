#include "runner/workspace.h"

#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

bool workspace_open(struct workspace *workspace, struct phrase *error)
{
    const char *parent = getenv("TMPDIR");
    if (!parent || parent[0] != '/')
        parent = "/tmp";
    snprintf(workspace->path, sizeof workspace->path, "%s/hanoi-XXXXXX", parent);
    workspace->held = interruptions_hold();
    if (mkdtemp(workspace->path)) {
        workspace->folder = open(workspace->path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
        return true;
    }
    refuse(error, "cannot make a folder in %s: %s; set TMPDIR to another",
           phrase_quoted(parent).text, strerror(errno));
    interruptions_release(&workspace->held);
    return false;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    (void)status, (void)kind, (void)place;
    remove(path);
    return 0;
}

void workspace_remove(const struct workspace *workspace)
{
    enum { MOST_OPEN_FOLDERS = 16 };
    /* A folder is visited after what it holds, and a link is removed but never followed. */
    nftw(workspace->path, remove_entry, MOST_OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
}

void workspace_close(struct workspace *workspace)
{
    close(workspace->folder);
    workspace_remove(workspace);
    interruptions_release(&workspace->held);
}

bool workspace_write(const struct workspace *workspace, const char *name, const void *bytes,
                     size_t size, struct phrase *error)
{
    unlinkat(workspace->folder, name, 0);
    const int file = openat(workspace->folder, name, O_WRONLY | O_CREAT | O_EXCL, 0600);
    errno = file >= 0 ? ENOSPC : errno; /* A short write does not say why. */
    const bool written = (file >= 0 && write(file, bytes, size) == (ssize_t)size) ||
                         refuse(error, "cannot write in %s: %s; set TMPDIR to another folder",
                                phrase_quoted(workspace->path).text, strerror(errno));
    if (file >= 0)
        close(file);
    return written;
}

char *workspace_read(const struct workspace *workspace, const char *name, size_t *size)
{
    char *bytes = calloc(MOST_OUTPUT + 1, 1);
    const int file = openat(workspace->folder, name, O_RDONLY | O_NONBLOCK);
    const ssize_t count = bytes && file >= 0 ? read(file, bytes, MOST_OUTPUT) : 0;
    if (file >= 0)
        close(file);
    *size = count > 0 ? (size_t)count : 0;
    return bytes;
}
