/*
 * The Tower of Hanoi, as every textbook has it. Read this first.
 *
 * Disk n, the largest, can move only when the n - 1 smaller disks are all on the spare peg.
 * Getting them there is the same puzzle with one disk fewer, so the function calls itself.
 *
 * A function that is running cannot pause, go back, or skip 2^63 moves. So next read recursive.c,
 * which returns these same three statements as data, and call_stack.c, which walks them.
 */
#include "solver/recursive.h"

void textbook_hanoi(int n, int source, int target, int spare, struct mover mover)
{
    if (n == 0)
        return;

    /* Clear the way: for the smaller disks, our spare peg is the target. */
    textbook_hanoi(n - 1, source, spare, target, mover);

    mover.make(mover.context, (hanoi_move){.disk = n, .from = source, .to = target});

    /* Bring them back on top: now our spare peg is their source. */
    textbook_hanoi(n - 1, spare, target, source, mover);
}
