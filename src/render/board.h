/* Draws the board: the pegs, the plates on them and the labels under them. */
#ifndef RENDER_BOARD_H
#define RENDER_BOARD_H

#include "render/geometry.h"
#include "render/look.h"

/* The foot of the board is a row for the base and a row for the labels. */
enum { BOARD_FOOT_ROWS = 2, BOARD_MIN_ROWS = MIN_ROWS_ABOVE_BASE + BOARD_FOOT_ROWS };

/* The area needs BOARD_MIN_ROWS rows, and MIN_COLUMNS_PER_PEG columns for each peg. */
struct geometry board_geometry(struct area area, const struct look *look,
                               const struct scene *scene);
void board_draw(struct area area, const struct look *look, const struct scene *scene);

/* Returns "start", "goal" or "". */
const char *peg_role(const hanoi_puzzle *puzzle, int peg);

/* Draws a win's confetti on empty cells, thrown from (x, y), at a time from 0 to 1. */
void confetti_draw(struct area area, const struct look *look, int x, int y, double time);

#endif
