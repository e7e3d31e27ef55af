#include "terminal/terminal.h"

#include "terminal/output.h"
#include "text/memory.h"

#include <curses.h>
#include <string.h>
#include <unistd.h>

/* ncurses writes -1 for the terminal's own colour of text or of background. */
enum { DEFAULT_COLOR = -1 };

struct window {
    const struct abilities *abilities;
    struct canvas shown;     /* the canvas that was copied last */
    bool has_uncertain_text; /* some cell of `shown` is of uncertain width */
};

struct window *window_new(const struct abilities *abilities)
{
    struct window *window = allocate(1, sizeof *window);
    window->abilities = abilities;
    if (abilities->depth != COLORS_NONE) {
        start_color();
        use_default_colors();
    }
    return window;
}

void window_free(struct window *window)
{
    canvas_free(&window->shown);
    free(window);
}

bool window_reset(struct window *window, struct size size)
{
    if (!canvas_resize(&window->shown, size.width, size.height) ||
        resize_term(size.height, size.width) == ERR)
        return false;
    clear();
    window->has_uncertain_text = false;
    return true;
}

/*
 * A direct-colour terminal is sent 0xRRGGBB, but reads a small number as one of its palette's. So a
 * colour below 0x100, which is pure blue, is given the least possible green.
 */
static int color_number(const struct window *window, int color)
{
    if (!window->abilities->direct_color || color < 8)
        return color;
    const int rgb = (int)palette_rgb(color);
    return rgb < 256 ? rgb + 256 : rgb;
}

/* ncurses knows colours only as numbered pairs. Pair 0 is the terminal's own two colours. */
static short pair_of(const struct window *window, struct ink ink)
{
    const bool reverse = ink_needs_reverse(ink);
    const int foreground = max(DEFAULT_COLOR, reverse ? ink.background : ink.foreground);
    const int background = max(DEFAULT_COLOR, reverse ? ink.foreground : ink.background);
    if (foreground == DEFAULT_COLOR && background == DEFAULT_COLOR)
        return 0;
    return (short)max(
        0, alloc_pair(color_number(window, foreground), color_number(window, background)));
}

static void copy_cell(struct window *window, const struct canvas *canvas, int x, int y)
{
    const struct cell *cell = canvas_cell(canvas, x, y);
    *canvas_cell(&window->shown, x, y) = *cell;
    if (cell->glyph == GLYPH_RIGHT_HALF)
        return; /* ncurses filled this column when it was given the left half. */

    wchar_t text[1 + MOST_MARKS + 1] = {(wchar_t)cell->glyph};
    for (int i = 0; i < MOST_MARKS; i++)
        text[1 + i] = cell->marks[i];
    const attr_t attributes = (cell->ink.bold ? A_BOLD : 0) | (cell->ink.dim ? A_DIM : 0) |
                              (cell->ink.italic ? A_ITALIC : 0) |
                              (cell->ink.underlined ? A_UNDERLINE : 0) |
                              (ink_needs_reverse(cell->ink) ? A_REVERSE : 0);
    cchar_t character;
    setcchar(&character, text, attributes, pair_of(window, cell->ink), NULL);
    mvadd_wch(y, x, &character);
}

/* Whether any of `count` cells, from (x, y) on, differs from what is shown. */
static bool cells_differ(const struct window *window, const struct canvas *canvas, int x, int y,
                         int count)
{
    return memcmp(canvas_cell(canvas, x, y), canvas_cell(&window->shown, x, y),
                  (size_t)count * sizeof(struct cell)) != 0;
}

bool window_differs(const struct window *window, const struct canvas *canvas)
{
    return cells_differ(window, canvas, 0, 0, canvas->width * canvas->height);
}

/* ncurses would find the changes too, but handing it every cell takes far longer. */
static void copy_changes_in_row(struct window *window, const struct canvas *canvas, int y)
{
    if (!cells_differ(window, canvas, 0, y, canvas->width))
        return;
    for (int x = 0; x < canvas->width; x++) {
        if (cells_differ(window, canvas, x, y, 1))
            copy_cell(window, canvas, x, y);
    }
}

/*
 * The cursor is left on the last row. If it were next to rows that ncurses scrolls, ncurses would
 * save its place, and in some terminals that overwrites the place that was saved for the shell.
 */
static void send_changes(void)
{
    move(LINES - 1, 0);
    refresh();
}

/*
 * The rest of this file is for text of uncertain width. ncurses measures characters with wcwidth(),
 * but terminals have their own ideas about Hindi, joined emoji and more. After such text the cursor
 * may not be where ncurses thinks, and all that it drew next would be shifted.
 */

/* Only ASCII and the views' own lines and blocks are known to be one column wide everywhere. */
static bool is_uncertain(const struct cell *cell)
{
    return cell->marks[0] != 0 ||
           (cell->glyph > '~' && charset_fit(CHARSET_UNICODE, cell->glyph) != cell->glyph);
}

/* Returns the first such column from x on, or the canvas's width if there is none. */
static int find_uncertain(const struct canvas *canvas, int x, int y)
{
    while (x < canvas->width && !is_uncertain(canvas_cell(canvas, x, y)))
        x++;
    return x;
}

/* Returns the column after the uncertain text that starts at x. One space does not end the text. */
static int end_of_uncertain(const struct canvas *canvas, int x, int y)
{
    for (; x < canvas->width; x++) {
        const struct cell *cell = canvas_cell(canvas, x, y);
        const bool joins_words =
            cell->glyph == ' ' && x + 1 < canvas->width && is_uncertain(cell + 1);
        if (!is_uncertain(cell) && cell->glyph != GLYPH_RIGHT_HALF && !joins_words)
            break;
    }
    return x;
}

static bool has_uncertain_text(const struct window *window, const struct canvas *canvas)
{
    for (int y = 0; y < canvas->height; y++) {
        const bool may_have =
            window->has_uncertain_text || cells_differ(window, canvas, 0, y, canvas->width);
        if (may_have && find_uncertain(canvas, 0, y) < canvas->width)
            return true;
    }
    return false;
}

static void send_if_ansi(const struct window *window, const char *sequence)
{
    if (window->abilities->is_ansi)
        write_all(STDOUT_FILENO, sequence, strlen(sequence));
}

/*
 * Wrapping is turned off meanwhile, so that text which is too wide cannot run into the next row.
 * Afterwards the cursor is put where ncurses believes it to be.
 */
static void send_changes_guarded(const struct window *window)
{
    send_if_ansi(window, "\033[?7l");
    send_changes();
    send_if_ansi(window, phrase_of("\033[?7h\033[%dH", LINES).text);
}

/*
 * Old text may have covered other columns than ncurses thinks, so the row is erased from `start`
 * on. It is then sent in pieces that each end with uncertain text, so every piece starts in place.
 */
static void redraw_row(struct window *window, const struct canvas *canvas, int start, int y)
{
    for (int x = 0; x < start; x++)
        copy_cell(window, canvas, x, y);
    move(y, start);
    clrtoeol();
    wredrawln(stdscr, y, 1);
    send_changes_guarded(window);

    for (int x = start; x < canvas->width;) {
        const int end = end_of_uncertain(canvas, find_uncertain(canvas, x, y), y);
        for (; x < end; x++)
            copy_cell(window, canvas, x, y);
        send_changes_guarded(window);
    }
}

/* Given several rows at once, ncurses might scroll them and send their text again, unguarded. */
static void show_row_by_row(struct window *window, const struct canvas *canvas)
{
    for (int y = 0; y < canvas->height; y++) {
        if (!cells_differ(window, canvas, 0, y, canvas->width))
            continue;
        const int start = min(find_uncertain(canvas, 0, y), find_uncertain(&window->shown, 0, y));
        if (cells_differ(window, canvas, start, y, canvas->width - start)) {
            redraw_row(window, canvas, start, y);
        } else {
            copy_changes_in_row(window, canvas, y);
            send_changes_guarded(window);
        }
    }
}

void window_show(struct window *window, const struct canvas *canvas)
{
    const bool had_uncertain_text = window->has_uncertain_text;
    window->has_uncertain_text = has_uncertain_text(window, canvas);
    if (had_uncertain_text || window->has_uncertain_text) {
        show_row_by_row(window, canvas);
    } else {
        for (int y = 0; y < canvas->height; y++)
            copy_changes_in_row(window, canvas, y);
        send_changes();
    }
}
