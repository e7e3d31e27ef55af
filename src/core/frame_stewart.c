#include "core/frame_stewart.h"

#include <math.h>

void splits_init(struct splits *splits)
{
    /* Doubles, because two pegs cost infinity and three cost up to 2^64. The winners are small. */
    double moves[HANOI_MAX_DISKS + 1][HANOI_MAX_PEGS + 1];
    for (int pegs = 2; pegs <= HANOI_MAX_PEGS; pegs++) {
        moves[1][pegs] = 1;
        for (int disks = 2; disks <= HANOI_MAX_DISKS; disks++) {
            moves[disks][pegs] = INFINITY;
            for (int aside = 1; pegs > 2 && aside < disks; aside++) {
                const double cost = 2 * moves[aside][pegs] + moves[disks - aside][pegs - 1];
                if (cost < moves[disks][pegs]) {
                    moves[disks][pegs] = cost;
                    splits->aside[disks][pegs] = (uint8_t)aside;
                }
            }
        }
    }
}
