#include "render/panels/sierpinski.h"

struct node sierpinski_node(const struct position *position)
{
    static const struct node toward_corner[] = {{0, 0}, {-1, 1}, {1, 1}};
    int corner_of[] = {0, 1, 2};
    struct node node = {0, 0};
    for (int disk = position->disks; disk >= 1; disk--) {
        /* Each disk picks one of three half-size triangles. */
        const int peg = position_peg_of(position, disk);
        const int size = 1 << (disk - 1);
        node.x += size * toward_corner[corner_of[peg]].x;
        node.y += size * toward_corner[corner_of[peg]].y;

        /* It leaves for a corner when the smaller disks are on the third peg, so those two swap. */
        const int swapped = corner_of[(peg + 1) % 3];
        corner_of[(peg + 1) % 3] = corner_of[(peg + 2) % 3];
        corner_of[(peg + 2) % 3] = swapped;
    }
    return node;
}

struct position largest_disks_of(const struct position *position, int disks)
{
    struct position largest = {.disks = disks, .pegs = position->pegs};
    for (int peg = 0; peg < position->pegs; peg++)
        largest.on[peg] = position->on[peg] >> (position->disks - disks);
    return largest;
}
