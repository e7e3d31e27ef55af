#include "render/panels/panel.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum { NO_LINE = -1 };

/* Which lines are shown, and how. */
struct page {
    int first;
    int current;      /* or NO_LINE */
    int current_rows; /* more than 1 if it wraps */
    int outdent;      /* If it wraps, it may start this many columns early. */
    int faulty;       /* or NO_LINE */
    int gutter;
    int shared_indent; /* This many spaces are left out of every line. */
    int code_width;
};

/* The gutter holds a line's number and its mark. */
static int gutter_width(const struct calls *calls)
{
    return text_width(phrase_of("%2d▶", calls->line_count).text);
}

int source_lines_width(const struct calls *calls)
{
    return gutter_width(calls) + calls->widest_line;
}

/* Returns a line's text from its first word on, and the column where that belongs. */
static const char *words_of(const struct calls *calls, const struct page *page, int line,
                            int *indent)
{
    const char *text = calls->ask->line_text(calls->program, line);
    const int spaces = (int)strspn(text, " ");
    *indent = max(0, spaces - page->shared_indent);
    return text + spaces;
}

static int first_line(const struct calls *calls, int middle, int count)
{
    return clamp(middle - count / 2, 0, calls->line_count - count);
}

static int find_shared_indent(const struct calls *calls, int first, int count)
{
    int shared = INT_MAX;
    for (int line = first; line < min(first + count, calls->line_count); line++) {
        const char *text = calls->ask->line_text(calls->program, line);
        const int spaces = (int)strspn(text, " ");
        if (text[spaces] != '\0')
            shared = min(shared, spaces);
    }
    return shared;
}

/* However deep the line is, it gets half the width to wrap in. */
static void wrap_current_line(struct page *page, const struct calls *calls, int most_rows)
{
    int indent = 0;
    const char *text = words_of(calls, page, page->current, &indent);
    if (indent + text_width(text) <= page->code_width)
        return;
    page->outdent = max(0, indent - page->code_width / 2);
    const int width = page->code_width - indent + page->outdent;
    while (page->current_rows < most_rows && *(text = prose_end_of_row(text, width)) != '\0')
        page->current_rows++;
}

/* A user's lines may be long and deep, and the faulty one may be far from the current one. */
static void fit_file(struct page *page, const struct calls *calls, int rows)
{
    const int other = page->faulty == NO_LINE ? page->current : page->faulty;
    const int apart = abs(other - page->current);
    const bool shows_both = page->current != NO_LINE && apart < rows;
    const int middle = shows_both ? (page->current + other + 1) / 2 : other;
    if (calls->widest_line > page->code_width)
        page->shared_indent = find_shared_indent(calls, first_line(calls, middle, rows), rows);
    if (shows_both)
        wrap_current_line(page, calls, rows - apart);
    page->first = first_line(calls, middle, rows - page->current_rows + 1);
}

static struct page page_of(const struct calls *calls, struct size size)
{
    struct page page = {
        .current = calls->depth > 0 ? calls->ask->open_call(calls->program, calls->depth - 1).line
                                    : NO_LINE,
        .current_rows = 1,
        .faulty = calls->has_failed ? calls->faulty_line : NO_LINE,
        .gutter = gutter_width(calls),
    };
    page.code_width = size.width - page.gutter;
    page.first = first_line(calls, page.current, size.height);
    if (calls->file_name)
        fit_file(&page, calls, size.height);
    return page;
}

/* The cross goes in the line's indentation, or in the gutter if that is too small. */
static void draw_cross(struct area row, const struct look *look, int gutter, int indent)
{
    if (indent >= 3)
        area_print(row, gutter, 0, ink_warning(look), " ✗ ");
    else
        area_put(row, gutter - 1, 0, U'✗', ink_warning(look));
}

void source_lines_draw(struct area area, const struct look *look, const struct calls *calls)
{
    const struct page page = page_of(calls, area_size(area));
    const struct code_inks inks = inks_for_code(look);
    const struct ink muted = ink_muted(look);
    const struct ink bar = ink_marked(look, disks_largest(calls->busy_disks));
    struct syntax syntax = syntax_of(calls->language);
    for (int line = 0; line < page.first; line++)
        syntax_skip_line(&syntax, calls->ask->line_text(calls->program, line));

    for (int line = page.first; area.height > 0 && line < calls->line_count; line++) {
        const bool is_current = line == page.current;
        const int rows = is_current ? page.current_rows : 1;
        int indent = 0;
        const char *text = words_of(calls, &page, line, &indent);
        indent = min(indent - (is_current ? page.outdent : 0), page.code_width - 1);
        const struct area words = area_part(area, page.gutter + indent, 0, area.width, rows);
        if (is_current) {
            for (int y = 0; y < rows; y++)
                area_repeat(area, 0, y, area.width, ' ', bar);
            area_put(area, page.gutter - 1, 0, U'▶', bar);
        }
        area_print(area, 0, 0, is_current ? bar : muted, "%*d", page.gutter - 1, line + 1);
        if (is_current || line == page.faulty)
            code_line_draw_in(words, is_current ? bar : ink_warning(look), text);
        else
            code_line_draw(words, &inks, syntax, text);
        if (line == page.faulty)
            draw_cross(area, look, page.gutter, indent);
        syntax_skip_line(&syntax, text);
        area = area_below(area, rows);
    }
}
