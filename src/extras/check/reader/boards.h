/*
 * Some programs print the board, as in "[3, 2] [] [1]". Its numbers must not be mistaken for moves.
 * If a program prints nothing else, its moves are worked out from one board to the next.
 */
#ifndef CHECK_READER_BOARDS_H
#define CHECK_READER_BOARDS_H

#include "extras/check/reader/item.h"

/*
 * Looks in a line for a whole board, such as "[3, 2] [] [1]" or "A: 3 2  B:  C: 1", or for one peg
 * of a board, such as "A: [3, 2]". If there is one, stores its lists in the item, overwrites it
 * with spaces in `text`, and returns true.
 */
bool take_board(struct item *item, char *text, const struct vocabulary *vocabulary);

/* The boards that have been read so far. Start with all zeros. */
struct boards {
    int pegs_listed; /* how many pegs of the next board have been read */
    disk_set pegs[HANOI_MAX_PEGS];
    struct position position; /* the last whole board; it has no disks before the first */
};

/*
 * Adds an item from take_board(). If that completes a board on which one disk has moved, *move is
 * that move. Returns false if no single move leads to this board from the one before.
 */
bool boards_follow(struct boards *boards, const struct item *item, hanoi_move *move);

#endif
