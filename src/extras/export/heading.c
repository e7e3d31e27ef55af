#include "extras/export/heading.h"

#include "solver/count.h"
#include "solver/rules.h"
#include "text/numbers.h"
#include "text/positions.h"

struct phrase heading_title(const hanoi_puzzle *puzzle)
{
    const int pegs = puzzle->start.pegs;
    struct phrase title =
        phrase_of("Tower of Hanoi: %s",
                  count_with_noun(count_of((uint64_t)puzzle->start.disks), "disk").text);
    if (puzzle->rules == HANOI_CLASSIC)
        return title;
    phrase_add(&title, ", moving only");
    for (int from = 0; from < pegs; from++) {
        for (int to = 0; to < pegs; to++) {
            if (from != to && rules_allow(puzzle->rules, from, to))
                phrase_add(&title, " %c→%c", peg_letter(from), peg_letter(to));
        }
    }
    return title;
}

static void draw_line(struct phrase words, double baseline, bool is_title, struct pen pen)
{
    pen.label(pen.context, &(struct label){.words = words,
                                           .baseline = baseline,
                                           .size = is_title ? 22 : 15,
                                           .rgb = TEXT_RGB,
                                           .light = !is_title});
}

void heading_draw(const struct heading *heading, struct pen pen)
{
    enum { TITLE_ROW = 24, NAME_ROW = 68, INSTRUCTIONS_ROW = 102 };
    const struct box name_line = {.rect = {56, NAME_ROW + 2, 400, 1}, .rgb = TEXT_RGB};
    draw_line(heading->title, TITLE_ROW, true, pen);
    draw_line(phrase_of(heading->is_key ? "Answer key" : "Name:"), NAME_ROW, false, pen);
    if (!heading->is_key)
        pen.box(pen.context, &name_line);
    draw_line(phrase_of("%s", heading->instructions), INSTRUCTIONS_ROW, false, pen);
}
