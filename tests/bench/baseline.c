/*
 * What move lists are measured against.
 *
 *   baseline FORMAT DISKS   the textbook recursion, with a printf for each move
 *   baseline copy BYTES     copies that many bytes to a buffer and writes them
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum format { TEXT, CSV, JSON, JUDGE };

static void hanoi(enum format format, long *moves, int n, int from, int to)
{
    if (n == 0)
        return;
    hanoi(format, moves, n - 1, from, 3 - from - to);
    ++*moves;
    if (format == TEXT)
        printf("Move disk %d from %c to %c\n", n, 'A' + from, 'A' + to);
    else if (format == CSV)
        printf("%ld,%d,%c,%c\n", *moves, n, 'A' + from, 'A' + to);
    else if (format == JSON)
        printf("{\"move\":\"%ld\",\"disk\":%d,\"from\":\"%c\",\"to\":\"%c\"}\n", *moves, n,
               'A' + from, 'A' + to);
    else
        printf("%d %d\n", from + 1, to + 1);
    hanoi(format, moves, n - 1, 3 - from - to, to);
}

static void copy(long long bytes)
{
    static char buffers[2][1 << 18];
    memset(buffers[0], 'x', sizeof buffers[0]);
    for (; bytes > 0; bytes -= (long long)sizeof buffers[0]) {
        memcpy(buffers[1], buffers[0], sizeof buffers[0]);
        fwrite(buffers[1], 1, sizeof buffers[1], stdout);
    }
}

int main(int argc, char *argv[])
{
    static const char *const names[] = {"text", "csv", "json", "judge"};
    if (argc != 3)
        return 2;
    const long long amount = strtoll(argv[2], NULL, 10);
    long moves = 0;
    for (enum format format = TEXT; format <= JUDGE; format++) {
        if (strcmp(argv[1], names[format]) == 0)
            hanoi(format, &moves, (int)amount, 0, 2);
    }
    if (strcmp(argv[1], "copy") == 0)
        copy(amount);
    return 0;
}
