/* Draws in half cells, which are about square, and makes large characters of them. */
#include "render/board.h"

void paint_half(struct area area, const struct look *look, int x, int half_row, int color)
{
    const int y = half_row / 2;
    if (half_row < 0 || !area_contains(area, x, y))
        return;
    const struct cell *cell = canvas_cell(area.canvas, area.x + x, area.y + y);
    int halves[2] = {cell->glyph == U'▀' ? cell->ink.foreground : cell->ink.background,
                     cell->glyph == U'▄' ? cell->ink.foreground : cell->ink.background};
    halves[half_row % 2] = color;

    if (halves[0] == halves[1])
        area_put(area, x, y, ' ', ink_of(COLOR_OF_TEXT, color));
    else if (halves[1] == COLOR_OF_PAPER && look->lacks_reverse_color)
        area_put(area, x, y, U'▀', ink_of(halves[0], halves[1]));
    else /* In many fonts the upper half block leaves a gap, so prefer the lower. */
        area_put(area, x, y, U'▄', ink_of(halves[1], halves[0]));
}

void paint_large(struct area area, const struct look *look, int x, int half_row, char character,
                 int color)
{
    /* Each octal digit is one row of three dots, from the top: 7 is ###, and 5 is #.#. */
    static const int digits[] = {075557, 026227, 071747, 071717, 055711,
                                 074717, 074757, 071111, 075757, 075717};
    static const int letters[] = {075755, 065656, 074447, 065556, 074647, 074644, 074557, 055755};
    const int shape = character >= 'A' ? letters[character - 'A'] : digits[character - '0'];
    const int dots = LARGE_WIDTH * LARGE_HALF_ROWS;
    for (int dot = 0; dot < dots; dot++) {
        if (shape >> (dots - 1 - dot) & 1)
            paint_half(area, look, x + dot % LARGE_WIDTH, half_row + dot / LARGE_WIDTH, color);
    }
}
