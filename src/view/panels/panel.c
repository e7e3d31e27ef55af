#include "view/panels/panel.h"

#include "core/count.h"

const struct panel *const panels[PANELS] = {
    &code_panel, &monks_panel, &counter_panel, &rule_panel, &graph_panel, &log_panel,
};

static int index_of(const struct panel *panel)
{
    int index = 0;
    while (index < PANELS && panels[index] != panel)
        index++;
    return index;
}

const struct panel *panel_after(const struct panel *panel, int direction,
                                const struct session *session)
{
    /* The cycle starts at the panel that explains the solver in use. */
    const int first = session->settings.solver == HANOI_ITERATIVE ? index_of(&rule_panel) : 0;
    int place = panel ? (index_of(panel) - first + PANELS) % PANELS : PANELS;
    for (;;) {
        place = (place + direction + PANELS + 1) % (PANELS + 1);
        if (place == PANELS)
            return NULL;
        panel = panels[(first + place) % PANELS];
        if (panel->applies(&session->timeline))
            return panel;
    }
}

bool timeline_has_solver(const struct timeline *timeline)
{
    return source_calls(&timeline->source) &&
           !count_less(timeline->moves_made, source_first_call(&timeline->source));
}

void draw_folded(struct area area, const struct look *look, int count, row_drawer *draw_row,
                 const void *context)
{
    const int rows = min(count, area.height);
    const int hidden = count > rows ? count - rows + 1 : 0;
    const int fold = hidden > 0 ? rows / 3 : rows;
    for (int y = 0; y < rows; y++) {
        const struct area row = area_part(area, 0, y, area.width, 1);
        if (y == fold)
            area_print(row, 0, 0, ink_muted(look), "⋮ %d more", hidden);
        else
            draw_row(row, y < fold ? y : y + hidden - 1, context);
    }
}

int draw_chip(struct area row, int x, const struct look *look, int disk)
{
    if (disk == NO_DISK)
        area_put(row, x, 0, U'·', ink_muted(look));
    else if (look_depth(look) == COLORS_NONE)
        area_put(row, x, 0, U'■', ink_plain());
    else
        area_put(row, x, 0, U'■', ink_of(ink_plate(look, disk).background, COLOR_OF_PAPER));
    return x + 2;
}

void draw_current_line(struct area row, const struct look *look, int disk, const char *text)
{
    const struct ink ink =
        disk == NO_DISK ? ink_of(COLOR_OF_PAPER, COLOR_OF_TEXT) : ink_plate(look, disk);
    area_repeat(row, 0, 0, row.width, ' ', ink);
    area_print(row, 0, 0, ink, "▶ %s", text);
}

void draw_question(struct area area, const struct look *look)
{
    area_wrap(area, ink_accent(look), "Which disk moves next, and where? Step on to see.");
}
