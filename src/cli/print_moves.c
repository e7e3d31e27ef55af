#include "cli/printing.h"

#include "term/output.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/uio.h>
#include <unistd.h>

#ifdef __linux__
/* With a pipe's usual 64 KiB, writer and reader spend most of their time waking each other. */
static void widen_pipe(void)
{
    fcntl(STDOUT_FILENO, F_SETPIPE_SZ, 1 << 20);
}

/* Lends a pipe the store's pages instead of copying them. Returns how many bytes it took. */
static size_t lend_to_pipe(const struct sink *sink, const char *bytes, size_t size)
{
    const size_t offset = (uintptr_t)bytes - (uintptr_t)sink->store;
    size_t lent = 0;
    while (offset < SINK_STORE_SIZE && lent < size) {
        const struct iovec rest = {sink->store + offset + lent, size - lent};
        const ssize_t count = vmsplice(STDOUT_FILENO, &rest, 1, 0);
        if (count <= 0)
            break;
        lent += (size_t)count;
    }
    return lent;
}
#else
static void widen_pipe(void)
{
}

static size_t lend_to_pipe(const struct sink *sink, const char *bytes, size_t size)
{
    (void)sink, (void)bytes, (void)size;
    return 0;
}
#endif

static bool write_to_output(const struct sink *sink, const char *bytes, size_t size)
{
    const size_t lent = lend_to_pipe(sink, bytes, size);
    return write_all(STDOUT_FILENO, bytes + lent, size - lent);
}

enum status print_moves(const struct excerpt *excerpt, const struct move_format *format,
                        struct phrase *error)
{
    if (excerpt->count.high > 0 || excerpt->count.low > 100000)
        widen_pipe();
    /* Not malloc(), which would reuse the pages while a pipe still holds them. */
    void *store =
        mmap(NULL, SINK_STORE_SIZE, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    const bool written = store != MAP_FAILED && flush_output() &&
                         write_moves(excerpt, format, &(struct sink){write_to_output, store});
    const int cause = errno;
    if (store != MAP_FAILED)
        munmap(store, SINK_STORE_SIZE);
    if (written)
        return STATUS_OK;
    if (cause == EPIPE)
        exit(STATUS_OK);
    refuse(error, "cannot write the moves: %s; free some space, or print fewer with --limit",
           strerror(cause));
    return STATUS_FAILED;
}
