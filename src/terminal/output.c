#include "terminal/output.h"

#include "terminal/signals.h"

#include <errno.h>
#include <fcntl.h>
#include <math.h>
#include <stdio.h>
#include <unistd.h>

bool write_all(int descriptor, const char *bytes, size_t size)
{
    while (size > 0) {
        const ssize_t written = write(descriptor, bytes, size);
        if (written >= 0) {
            bytes += written;
            size -= (size_t)written;
        } else if (errno == EAGAIN) {
            signals_wait(-1, descriptor, INFINITY);
        } else if (errno != EINTR) {
            return false;
        }
    }
    return true;
}

void hold_output(void)
{
    static char buffer[1 << 18]; /* more than any command prints between two flushes */
    setvbuf(stdout, buffer, _IOFBF, sizeof buffer);
}

/* stdio throws away what a full non-blocking pipe refuses, so the pipe is made to block here. */
bool flush_output(void)
{
    const int flags = fcntl(STDOUT_FILENO, F_GETFL);
    const bool non_blocking = flags >= 0 && (flags & O_NONBLOCK) != 0;
    if (non_blocking)
        fcntl(STDOUT_FILENO, F_SETFL, flags & ~O_NONBLOCK);
    const bool flushed = fflush(stdout) == 0 && !ferror(stdout);
    if (non_blocking)
        fcntl(STDOUT_FILENO, F_SETFL, flags);
    return flushed;
}

ssize_t read_some(int descriptor, char *bytes, size_t size)
{
    ssize_t count = read(descriptor, bytes, size);
    while (count < 0 && errno == EAGAIN) {
        signals_wait(descriptor, -1, INFINITY);
        count = read(descriptor, bytes, size);
    }
    return count;
}
