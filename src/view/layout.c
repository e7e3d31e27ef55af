#include "view/layout.h"

#include "view/board.h"

enum {
    MARGIN = 1,
    DIVIDER_WIDTH = 3,
    BAR_ROWS = 4, /* title, status, progress and hints */
    ROOMY_HEIGHT = 16,
    NARROWEST_BOARD = 22,
    WIDEST_PANEL = 67, /* for the graph of five disks */
    TALLEST_PANEL_BELOW = 19,
};

struct size layout_minimum(int pegs, bool with_panel)
{
    const int width = max(NARROWEST_BOARD, pegs * MIN_COLUMNS_PER_PEG) + 2 * MARGIN;
    if (with_panel)
        return (struct size){width + DIVIDER_WIDTH + PANEL_MIN_WIDTH,
                             PANEL_MIN_HEIGHT + BAR_ROWS + 1};
    return (struct size){width, BOARD_MIN_ROWS + BAR_ROWS};
}

static void put_panel_beside(struct layout *layout, struct area body)
{
    const int width = clamp(body.width * 43 / 100, PANEL_MIN_WIDTH, WIDEST_PANEL);
    const int left = body.width - width;
    const int top = body.height > PANEL_MIN_HEIGHT + 4 ? 1 : 0;
    layout->board = area_part(body, 0, 0, left - DIVIDER_WIDTH, body.height);
    layout->divider = area_part(body, left - 2, top, 1, body.height);
    layout->panel = area_part(body, left, top, width, body.height);
}

static void put_panel_below(struct layout *layout, struct area body)
{
    const int height = clamp(body.height * 55 / 100, PANEL_MIN_HEIGHT, TALLEST_PANEL_BELOW);
    const int top = body.height - height;
    layout->board = area_part(body, 0, 0, body.width, top - 1);
    layout->divider = area_part(body, 0, top - 1, body.width, 1);
    layout->panel = area_part(body, 0, top, WIDEST_PANEL, height);
}

static bool holds(struct area window, struct size size)
{
    return window.width >= size.width && window.height >= size.height;
}

struct layout layout_of(struct area window, int pegs, bool with_panel)
{
    const struct area page = area_part(window, MARGIN, 0, window.width - 2 * MARGIN, window.height);
    const int notice_rows = page.height >= ROOMY_HEIGHT ? 1 : 0;
    const struct area body =
        area_part(page, 0, 1, page.width, page.height - BAR_ROWS - notice_rows);
    struct layout layout = {
        .fits = holds(window, layout_minimum(pegs, false)),
        .title = area_part(page, 0, 0, page.width, 1),
        .board = body,
        .notice = area_part(page, 0, page.height - (notice_rows ? 4 : 1), page.width, 1),
        .status = area_part(page, 0, page.height - 3, page.width, 1),
        .progress = area_part(page, 0, page.height - 2, page.width, 1),
        .hints = area_part(page, 0, page.height - 1, page.width, 1),
    };

    const bool fits_beside = holds(window, layout_minimum(pegs, true));
    const bool fits_below =
        body.width >= PANEL_MIN_WIDTH && body.height > PANEL_MIN_HEIGHT + BOARD_MIN_ROWS;
    const bool tall = body.height * 5 > body.width * 2; /* a cell is twice as tall as it is wide */
    if (with_panel && fits_below && (tall || !fits_beside))
        put_panel_below(&layout, body);
    else if (with_panel && fits_beside)
        put_panel_beside(&layout, body);
    return layout;
}
