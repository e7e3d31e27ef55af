/* Feeds a file to the referee a piece at a time, so that a list of any length fits in memory. */
#include "cli/files.h"

#include "terminal/signals.h"

#include <errno.h>
#include <fcntl.h>
#include <math.h>
#include <string.h>
#include <unistd.h>

ssize_t read_some(int descriptor, char *bytes, size_t size)
{
    ssize_t count = read(descriptor, bytes, size);
    while (count < 0 && errno == EAGAIN) {
        signals_wait(descriptor, -1, INFINITY);
        count = read(descriptor, bytes, size);
    }
    return count;
}

/* Returns false, with errno set, if reading fails. */
static bool feed_from(int descriptor, struct referee *referee)
{
    char bytes[1 << 16];
    ssize_t count = 0;
    do {
        count = read_some(descriptor, bytes, sizeof bytes);
    } while (count > 0 && referee_feed(referee, bytes, (size_t)count));
    return count >= 0;
}

void referee_file(const char *path, const struct instructions *instructions,
                  struct listener listener)
{
    const int descriptor = strcmp(path, "-") == 0 ? dup(STDIN_FILENO) : open(path, O_RDONLY);
    struct referee *referee = descriptor >= 0 ? referee_new(instructions, listener) : NULL;
    if (referee && feed_from(descriptor, referee)) {
        referee_finish(referee);
    } else {
        const struct phrase reason =
            phrase_of("%s; give a file of moves, or - for standard input", strerror(errno));
        const struct verdict verdict = verdict_unreadable(0, reason.text);
        listener.on_verdict(listener.context, &verdict);
        if (referee)
            referee_abandon(referee);
    }
    if (descriptor >= 0)
        close(descriptor);
}
