#define _GNU_SOURCE /* NOLINT: for F_SETPIPE_SZ, which is used only where it exists */

#include "cli/print_moves.h"

#include "cli/files.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* With a pipe's usual 64 KiB, writer and reader spend most of their time waking each other. */
static void widen_pipe(void)
{
#ifdef F_SETPIPE_SZ
    fcntl(STDOUT_FILENO, F_SETPIPE_SZ, 1 << 20);
#endif
}

static bool write_to_output(void *context, const char *bytes, size_t size)
{
    (void)context;
    return write_all(STDOUT_FILENO, bytes, size);
}

enum status print_moves(const struct excerpt *excerpt, const struct move_format *format,
                        struct phrase *error)
{
    if (excerpt->count.high > 0 || excerpt->count.low > 100000)
        widen_pipe();
    if (fflush(stdout) == 0 &&
        write_moves(excerpt, format, (struct sink){.write = write_to_output}))
        return STATUS_OK;
    if (errno == EPIPE)
        exit(STATUS_OK);
    refuse(error, "cannot write the moves: %s; free some space, or print fewer with --limit",
           strerror(errno));
    return STATUS_FAILED;
}
