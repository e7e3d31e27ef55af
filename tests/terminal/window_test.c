/* Random frames go through ncurses to a terminal emulator, which must then show each of them. */
#include "solver/basics.h"
#include "support/pty.h"
#include "support/test.h"
#include "terminal/terminal.h"
#include "text/escape.h"

#include <curses.h>
#include <locale.h>
#include <unistd.h>

enum { WIDTH = 30, HEIGHT = 8, FRAMES = 1500 };

/* wcwidth() gives this letter one column. The emulator can be made to disagree. */
#define HINDI "क"
enum { HINDI_LETTER = U'क' };

struct emulator {
    VTerm *vterm;
    const char *hindi_drawn_as; /* what it draws in place of each HINDI */
    FILE *sent;                 /* the file that stands in for standard output */
    int real_output;
    SCREEN *screen;
};

static struct emulator emulator_start(const char *name, const char *hindi_drawn_as)
{
    struct emulator emulator = {.vterm = vterm_new(HEIGHT, WIDTH),
                                .hindi_drawn_as = hindi_drawn_as,
                                .sent = tmpfile(),
                                .real_output = dup(STDOUT_FILENO)};
    vterm_set_utf8(emulator.vterm, 1);
    vterm_screen_reset(vterm_obtain_screen(emulator.vterm), 1);
    assert_non_null(setlocale(LC_CTYPE, UTF8_LOCALE));
    fflush(stdout);
    dup2(fileno(emulator.sent), STDOUT_FILENO);
    emulator.screen = newterm(name, stdout, stdin);
    assert_non_null(emulator.screen);
    return emulator;
}

static void emulator_stop(struct emulator *emulator)
{
    endwin();
    delscreen(emulator->screen);
    dup2(emulator->real_output, STDOUT_FILENO);
    close(emulator->real_output);
    fclose(emulator->sent);
    vterm_free(emulator->vterm);
}

/* Hands the emulator what has been sent since the last call. Returns how many HINDI that had. */
static int emulator_catch_up(struct emulator *emulator)
{
    char bytes[1 << 15] = "";
    const off_t size = lseek(STDOUT_FILENO, 0, SEEK_CUR);
    assert_in_range(size, 0, sizeof bytes - 1);
    assert_int_equal(pread(STDOUT_FILENO, bytes, (size_t)size, 0), size);
    lseek(STDOUT_FILENO, 0, SEEK_SET);

    const char *rest = bytes;
    for (const char *letter = strstr(rest, HINDI); letter; letter = strstr(rest, HINDI)) {
        vterm_input_write(emulator->vterm, rest, (size_t)(letter - rest));
        vterm_input_write(emulator->vterm, emulator->hindi_drawn_as,
                          strlen(emulator->hindi_drawn_as));
        rest = letter + strlen(HINDI);
    }
    vterm_input_write(emulator->vterm, rest, strlen(rest));
    return count_of_text(bytes, HINDI);
}

static int random_color(uint64_t *seed)
{
    if (random_below(seed, 2) == 0)
        return random_below(seed, 8);
    return random_below(seed, 3) == 0 ? COLOR_OF_TEXT : COLOR_OF_PAPER;
}

/* Draws a run of one of the glyphs, somewhere. */
static void scribble(struct canvas *canvas, const char *glyphs, uint64_t *seed)
{
    const struct area run =
        area_part(canvas_area(canvas), random_below(seed, WIDTH), random_below(seed, HEIGHT),
                  1 + random_below(seed, 2) * random_below(seed, WIDTH), 1);
    struct cell cell = {.ink = ink_of(random_color(seed), random_color(seed))};
    if (cell.ink.foreground == cell.ink.background || random_below(seed, 3) == 0)
        cell.ink = ink_of(COLOR_OF_TEXT, COLOR_OF_PAPER);
    cell.ink.bold = random_below(seed, 3) == 0;
    for (int i = random_below(seed, utf8_count(glyphs)); i >= 0; i--)
        cell.glyph = utf8_decode(&glyphs);
    /* An e gets an accent, except at the right edge: libvterm loses it there if wrapping is off. */
    if (cell.glyph == 'e' && run.x + run.width < WIDTH)
        cell.marks[0] = 0x301;

    const int columns = cell.glyph == U'塔' ? 2 : 1;
    area_clear(run);
    for (int x = run.x; x + columns <= run.x + run.width; x += columns) {
        *canvas_cell(canvas, x, run.y) = cell;
        if (columns == 2)
            *canvas_cell(canvas, x + 1, run.y) =
                (struct cell){.glyph = GLYPH_RIGHT_HALF, .ink = cell.ink};
    }
}

/* Now and then all rows move up first, which tempts ncurses to scroll. */
static void change_at_random(struct canvas *canvas, const char *glyphs, uint64_t *seed)
{
    if (random_below(seed, 5) == 0) {
        memmove(canvas->cells, canvas_cell(canvas, 0, 1),
                sizeof(struct cell) * WIDTH * (HEIGHT - 1));
    }
    for (int strokes = random_below(seed, 8); strokes > 0; strokes--)
        scribble(canvas, glyphs, seed);
}

static int color_seen(const VTermColor *color, int own)
{
    return VTERM_COLOR_IS_INDEXED(color) ? color->indexed.idx : own;
}

static void assert_shows(const struct emulator *emulator, const struct cell *cell, VTermPos place)
{
    VTermScreenCell seen;
    vterm_screen_get_cell(vterm_obtain_screen(emulator->vterm), place, &seen);
    const int colors[] = {color_seen(&seen.fg, COLOR_OF_TEXT),
                          color_seen(&seen.bg, COLOR_OF_PAPER)};
    const struct ink ink = cell->ink;
    assert_int_equal(seen.chars[0] != 0 ? seen.chars[0] : ' ', cell->glyph);
    assert_int_equal(colors[!seen.attrs.reverse], ink.background);
    if (cell->glyph != ' ') {
        assert_int_equal(seen.chars[1], cell->marks[0]);
        assert_int_equal(colors[seen.attrs.reverse], ink.foreground);
        assert_int_equal(seen.attrs.bold, ink.bold);
    }
}

/* Where the emulator disagrees, Hindi may spoil its own cells, and the spaces after it. */
static void assert_shows_row(const struct emulator *emulator, const struct canvas *canvas, int y)
{
    const bool disagrees = strcmp(emulator->hindi_drawn_as, HINDI) != 0;
    bool after_hindi = false;
    for (int x = 0; x < WIDTH; x++) {
        const struct cell *cell = canvas_cell(canvas, x, y);
        after_hindi |= disagrees && cell->glyph == HINDI_LETTER;
        const bool excused = after_hindi && (cell->glyph == HINDI_LETTER || cell->glyph == ' ');
        if (!excused && cell->glyph != GLYPH_RIGHT_HALF)
            assert_shows(emulator, cell, (VTermPos){y, x});
    }
}

/* ncurses may fill the last two cells by backing over them, which can spoil Hindi or CJK there. */
static int rows_to_check(const struct canvas *canvas)
{
    for (int x = WIDTH - 2; x < WIDTH; x++) {
        const uint32_t glyph = canvas_cell(canvas, x, HEIGHT - 1)->glyph;
        if (glyph == HINDI_LETTER || glyph == GLYPH_RIGHT_HALF)
            return HEIGHT - 1;
    }
    return HEIGHT;
}

static const struct abilities abilities = {.is_ansi = true, .depth = COLORS_8};

static void follow_frames(const char *name, const char *glyphs, const char *hindi_drawn_as)
{
    uint64_t seed = 1;
    struct emulator emulator = emulator_start(name, hindi_drawn_as);
    struct window *window = window_new(&abilities);
    struct canvas canvas = {.charset = CHARSET_UNICODE};
    assert_true(canvas_resize(&canvas, WIDTH, HEIGHT));
    assert_true(window_reset(window, (struct size){WIDTH, HEIGHT}));
    for (int frame = 0; frame < FRAMES; frame++) {
        change_at_random(&canvas, glyphs, &seed);
        window_show(window, &canvas);
        assert_false(window_differs(window, &canvas));
        emulator_catch_up(&emulator);
        for (int y = 0; y < rows_to_check(&canvas); y++)
            assert_shows_row(&emulator, &canvas, y);
    }
    canvas_free(&canvas);
    window_free(window);
    emulator_stop(&emulator);
}

static const char *const names[] = {"xterm-256color", "tmux-256color", "screen", "linux"};

TEST(the_terminal_shows_every_frame_exactly)
{
    for (int i = 0; i < LENGTH(names); i++) {
        follow_frames(names[i], "   ab▄", HINDI);
        follow_frames(names[i], "     abe▄塔" HINDI, HINDI);
    }
}

TEST(text_of_another_width_shifts_nothing_else)
{
    for (int i = 0; i < LENGTH(names); i++) {
        follow_frames(names[i], "     ab▄▄▄" HINDI, "");
        follow_frames(names[i], "     ab▄▄▄" HINDI, "??");
    }
}

TEST(such_text_is_not_sent_again_while_a_plate_moves_beside_it)
{
    struct emulator emulator = emulator_start("xterm-256color", "??");
    struct window *window = window_new(&abilities);
    struct canvas canvas = {.charset = CHARSET_UNICODE};
    assert_true(window_reset(window, (struct size){WIDTH, HEIGHT}));
    for (int x = 0; x < 10; x++) {
        assert_true(canvas_resize(&canvas, WIDTH, HEIGHT));
        area_repeat(canvas_area(&canvas), x, 2, 5, ' ', ink_of(COLOR_OF_TEXT, 1));
        canvas_cell(&canvas, 20, 2)->glyph = HINDI_LETTER;
        window_show(window, &canvas);
        assert_int_equal(emulator_catch_up(&emulator), x == 0);
        assert_shows_row(&emulator, &canvas, 2);
    }
    canvas_free(&canvas);
    window_free(window);
    emulator_stop(&emulator);
}

RUN_TESTS(cmocka_unit_test(the_terminal_shows_every_frame_exactly),
          cmocka_unit_test(text_of_another_width_shifts_nothing_else),
          cmocka_unit_test(such_text_is_not_sent_again_while_a_plate_moves_beside_it))
