/* The numbered moves around the current one. */
#include "view/panels/panel.h"

#include "core/count.h"
#include "notation/numbers.h"
#include "notation/positions.h"
#include "notation/utf8.h"
#include "notation/words.h"
#include "view/scene.h"

#include <string.h>

/* The marker, a gap, and "disk 64 from A to C". */
enum { WIDTH_BESIDE_NUMBER = 2 + 2 + 19 };

static bool always(const struct timeline *timeline)
{
    (void)timeline;
    return true;
}

static struct phrase number_within(hanoi_count number, int width)
{
    const struct phrase digits = count_ending(number, width);
    return phrase_of("%*s%s", max(0, width - utf8_count(digits.text)), "", digits.text);
}

static void draw_entry(struct area row, const struct view *view, hanoi_count index, int width)
{
    const struct lesson *lesson = &view->lesson;
    const struct timeline *timeline = &view->session->timeline;
    const struct phrase number = number_within(count_next(index), width);
    const bool made = count_less(index, timeline->moves_made);
    const bool guessing = lesson->hidden || view->session->prediction == PREDICTION_ANSWERED;
    const hanoi_move move = source_move(&timeline->source, index);
    const struct phrase words =
        guessing && !made ? phrase_of("?") : move_in_words(move, &usual_naming);

    /* A player's current move is the last one made; a viewer's is the one to come. */
    const bool current = view->session->mode == MODE_PLAY
                             ? count_equal(count_next(index), timeline->moves_made)
                             : count_equal(index, lesson->moves_before);
    if (current) {
        draw_current_line(row, view->look, lesson->hidden ? NO_DISK : move.disk,
                          phrase_of("%s  %s", number.text, words.text).text);
        return;
    }
    if (made)
        draw_chip(row, 0, view->look, move.disk);
    area_print(row, 2, 0, made ? ink_plain() : ink_muted(view->look), "%s  %s", number.text,
               words.text);
}

static void draw_log(struct area area, const struct view *view)
{
    const struct timeline *timeline = &view->session->timeline;
    const struct fault *fault = &timeline->source.record.fault;
    const bool ends_badly = fault->kind != FAULT_NONE;
    const hanoi_count entries = count_add(timeline->moves, count_of(ends_badly));
    const int width =
        min((int)strlen(count_grouped(entries).text), area.width - WIDTH_BESIDE_NUMBER);

    area = area_below(area, 2);
    const hanoi_count rows = count_min(entries, count_of((uint64_t)area.height));
    const hanoi_count above = count_min(timeline->moves_made, count_of((uint64_t)area.height / 2));
    hanoi_count index =
        count_min(count_subtract(timeline->moves_made, above), count_subtract(entries, rows));
    if (count_is_zero(entries))
        area_print(area, 0, 0, ink_muted(view->look), "No moves yet.");

    for (int y = 0; y < (int)rows.low; y++, index = count_next(index)) {
        if (count_less(index, timeline->moves)) {
            draw_entry(area_below(area, y), view, index, width);
        } else if (ends_badly) {
            area_print(area, 0, y, ink_warning(view->look), "✗ %s  from %c to %c: illegal",
                       number_within(entries, width).text, peg_letter(fault->move.from),
                       peg_letter(fault->move.to));
        }
    }
}

const struct panel log_panel = {
    .name = "log",
    .title = "Log",
    .applies = always,
    .draw = draw_log,
};
