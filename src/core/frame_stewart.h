/* The one choice in the Frame-Stewart algorithm: how many disks to put aside. */
#ifndef CORE_FRAME_STEWART_H
#define CORE_FRAME_STEWART_H

#include <hanoi/hanoi.h>

struct splits {
    uint8_t aside[HANOI_MAX_DISKS + 1][HANOI_MAX_PEGS + 1]; /* [disks][pegs], from 2 disks up */
};

void splits_init(struct splits *splits);

#endif
