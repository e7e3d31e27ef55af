/* Lays the positions of a three-peg puzzle out as a triangle in which every move is one step. */
#ifndef RENDER_PANELS_SIERPINSKI_H
#define RENDER_PANELS_SIERPINSKI_H

#include "solver/position.h"

/* From the apex: y counts rows down, and x counts half-steps to the right. */
struct node {
    int x;
    int y;
};

/* The full tower on A is the apex, on B the left corner, and on C the right. */
struct node sierpinski_node(const struct position *position);

/* The largest `disks` disks alone, numbered from 1 again. */
struct position largest_disks_of(const struct position *position, int disks);

#endif
