#include "view/help.h"

#include "app/keys.h"
#include "notation/positions.h"
#include "notation/utf8.h"

enum { MOST_ENTRIES = 40, TWO_COLUMN_WIDTH = 80, BORDER = 2, COLUMN_GAP = 3 };

struct entry {
    struct phrase keys;
    const char *help;
};

struct contents {
    struct entry entries[MOST_ENTRIES];
    int count;
    int columns;
    int rows; /* in each column of a page */
};

static void gather(struct contents *contents, struct area window, const struct session *session,
                   bool arrows)
{
    const int pegs = session->timeline.position.pegs;
    const int most_keys = window.width >= 54 ? MAX_KEYS_PER_BINDING : 1;
    int count = 0;
    if (session->mode == MODE_PLAY) {
        contents->entries[count++] = (struct entry){
            phrase_of("A–%c 1–%d", peg_letter(pegs - 1), pegs), "take, put at a peg"};
    }
    for (int i = 0; i < binding_count; i++) {
        const struct phrase keys =
            binding_keys(&bindings[i], session->mode, pegs, arrows, most_keys);
        if (keys.text[0] != '\0')
            contents->entries[count++] = (struct entry){keys, bindings[i].help};
    }
    contents->entries[count++] =
        (struct entry){phrase_of("Mouse"), session->mode == MODE_PLAY ? "click or drag a disk"
                                                                      : "click the bar, wheel"};

    contents->count = count;
    contents->columns = window.width >= TWO_COLUMN_WIDTH ? 2 : 1;
    contents->rows =
        clamp((count + contents->columns - 1) / contents->columns, 1, window.height - 2);
}

static int page_count(const struct contents *contents)
{
    const int per_page = contents->rows * contents->columns;
    return (contents->count + per_page - 1) / per_page;
}

int help_page_count(struct area window, const struct session *session)
{
    struct contents contents;
    gather(&contents, window, session, true);
    return page_count(&contents);
}

/* Draws the column that starts at entry `first` and returns its width. An empty area measures. */
static int draw_column(struct area area, const struct contents *contents, int first,
                       const struct look *look)
{
    const int end = min(first + contents->rows, contents->count);
    int keys_width = 0;
    int width = 0;
    for (int i = first; i < end; i++)
        keys_width = max(keys_width, utf8_count(contents->entries[i].keys.text));
    for (int i = first; i < end; i++) {
        const struct entry *entry = &contents->entries[i];
        area_print(area, 0, i - first, ink_accent(look), "%s", entry->keys.text);
        width =
            max(width, area_print(area, keys_width + 2, i - first, ink_plain(), "%s", entry->help));
    }
    return width;
}

static int draw_page(struct area area, const struct contents *contents, int page,
                     const struct look *look)
{
    int x = 0;
    for (int column = 0; column < contents->columns; column++) {
        const int first = (page * contents->columns + column) * contents->rows;
        x += draw_column(area_part(area, x, 0, area.width, area.height), contents, first, look);
        x += COLUMN_GAP;
    }
    return x - COLUMN_GAP;
}

static void draw_border(struct area box, struct ink ink)
{
    const int right = box.width - 1;
    const int bottom = box.height - 1;
    area_repeat(box, 0, 0, box.width, U'─', ink);
    area_repeat(box, 0, bottom, box.width, U'─', ink);
    for (int y = 1; y < bottom; y++) {
        area_put(box, 0, y, U'│', ink);
        area_put(box, right, y, U'│', ink);
    }
    area_put(box, 0, 0, U'╭', ink);
    area_put(box, right, 0, U'╮', ink);
    area_put(box, 0, bottom, U'╰', ink);
    area_put(box, right, bottom, U'╯', ink);
}

void help_draw(struct area window, const struct view *view)
{
    struct contents contents;
    gather(&contents, window, view->session, look_charset(view->look) != CHARSET_ASCII);
    const int pages = page_count(&contents);
    const int page = min(view->display->help_page, pages);
    const int padding = window.height >= contents.rows + 4 ? 1 : 0;

    const struct area nowhere = area_part(window, 0, 0, 0, 0);
    const int text_width = draw_page(nowhere, &contents, page - 1, view->look);
    const int width = min(max(text_width + 2 * BORDER, pages > 1 ? 40 : 0), window.width);
    const int height = contents.rows + 2 * (1 + padding);
    const int top = (window.height - height) / 2;
    const struct area box = area_part(window, (window.width - width) / 2, top, width, height);

    /* Slivers of the board around a box that nearly fills the window would only distract. */
    if (width + 4 * BORDER > window.width)
        area_clear(area_part(window, 0, 1, window.width, top + height - 1));
    area_clear(box);
    draw_page(area_part(box, BORDER, 1 + padding, width - BORDER - 1, contents.rows), &contents,
              page - 1, view->look);
    draw_border(box, ink_muted(view->look));
    area_print(box, BORDER, 0, ink_strong(), " Keys ");
    area_print(box, BORDER, height - 1, ink_plain(), " %sEsc closes ",
               page < pages ? "? for more, " : "");
}
