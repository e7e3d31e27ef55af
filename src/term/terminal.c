#include "term/terminal.h"

#include "term/output.h"
#include "term/signals.h"

#include <curses.h>
#include <stdlib.h>
#include <string.h>
#include <termios.h>
#include <unistd.h>

/* Mouse clicks, drags and wide coordinates, and marks around pasted text. */
#define EXTRAS_ON "\033[?1000h\033[?1002h\033[?1006h\033[?2004h"
#define EXTRAS_OFF "\033[?2004l\033[?1006l\033[?1002l\033[?1000l"

/* For when ncurses cannot: cancel any half-sent sequence, then plain text, an empty screen... */
#define RESCUE_ANSI "\030\033[0m\033[H\033[J\033[?25h"
/* ...and back to the main screen. */
#define RESCUE_XTERM RESCUE_ANSI EXTRAS_OFF "\033[?1049l"

enum { MOST_PAIRS = 255, LARGEST_SIDE = 2000 };

struct terminal {
    const struct abilities *abilities;
    SCREEN *screen;
    FILE *keyboard;
    struct termios modes; /* as set here */
    int suspend_key;
    bool stale; /* `shown` cannot be trusted */
    struct canvas shown;
    struct ink pairs[MOST_PAIRS]; /* the colours of ncurses's pairs, from pair 1 on */
    short pair_count;
};

void terminal_send(const char *sequence)
{
    write_all(STDOUT_FILENO, sequence, strlen(sequence));
}

/*
 * Ctrl-S would freeze the picture, and Ctrl-V would swallow the next key. Ctrl-C would discard
 * waiting output, which can take the terminal's restoration with it. Ctrl-Z would stop a script
 * that started us, and the shell would take the terminal before we had tidied it.
 */
static void tame_control_keys(struct terminal *terminal)
{
    struct termios *modes = &terminal->modes;
    tcgetattr(STDOUT_FILENO, modes);
    terminal->suspend_key = modes->c_cc[VSUSP] == _POSIX_VDISABLE ? -1 : modes->c_cc[VSUSP];
    modes->c_iflag &= ~(tcflag_t)IXON;
    modes->c_lflag &= ~(tcflag_t)IEXTEN;
    modes->c_lflag |= NOFLSH;
    modes->c_cc[VSUSP] = _POSIX_VDISABLE;
    tcsetattr(STDOUT_FILENO, TCSANOW, modes);
}

static void take_over(struct terminal *terminal)
{
    /*
     * Until it has been left once, ncurses writes at every cursor motion instead of once a frame.
     * Coming back with colour started would reset the user's palette, so colour comes after.
     */
    endwin();
    doupdate();
    if (terminal->abilities->depth != COLORS_NONE) {
        start_color();
        use_default_colors();
    }
    cbreak();
    noecho();
    typeahead(-1); /* or ncurses would abandon a frame when a key is waiting */
    tame_control_keys(terminal);
    curs_set(0);
    if (terminal->abilities->has_mouse)
        terminal_send(EXTRAS_ON);
}

struct terminal *terminal_open(const struct abilities *abilities, int keyboard)
{
    struct terminal *terminal = calloc(1, sizeof *terminal);
    if (!terminal)
        return NULL;
    terminal->abilities = abilities;
    terminal->keyboard = fdopen(dup(keyboard), "r");
    signals_guard_terminal(abilities->has_mouse ? RESCUE_XTERM : RESCUE_ANSI);
    if (terminal->keyboard)
        terminal->screen = newterm(abilities->entry, stdout, terminal->keyboard);
    if (!terminal->screen) {
        terminal_close(terminal);
        return NULL;
    }
    take_over(terminal);
    return terminal;
}

static void hand_back(struct terminal *terminal)
{
    if (terminal->abilities->has_mouse)
        terminal_send(EXTRAS_OFF);
    /* There may be no second screen to switch from, whatever terminfo says: GNU screen has none. */
    erase();
    refresh();

    struct termios modes;
    if (tcgetattr(STDOUT_FILENO, &modes) == 0 && modes.c_lflag != terminal->modes.c_lflag)
        def_shell_mode(); /* a shell has taken the terminal already, so its modes stay */
    else
        tcflush(fileno(terminal->keyboard), TCIFLUSH); /* a held key must not spill into it */
    endwin();
    delscreen(terminal->screen);
}

void terminal_close(struct terminal *terminal)
{
    if (terminal->screen)
        hand_back(terminal);
    signals_release_terminal();
    if (terminal->keyboard)
        fclose(terminal->keyboard);
    canvas_free(&terminal->shown);
    free(terminal);
}

bool terminal_suspends_on(const struct terminal *terminal, unsigned char byte)
{
    return byte == terminal->suspend_key;
}

struct size terminal_refit(struct terminal *terminal)
{
    const struct size size = window_size();
    if (size.width > 0 && size.height > 0)
        resize_term(min(size.height, LARGEST_SIDE), min(size.width, LARGEST_SIDE));
    clearok(curscr, TRUE);
    terminal->stale = true;
    return (struct size){getmaxx(stdscr), getmaxy(stdscr)};
}

/* A direct-colour terminal keeps numbers below 256 for its palette, so pure blues get a trace of
 * green. */
static int color_number(const struct terminal *terminal, int color)
{
    if (!terminal->abilities->direct_color || color < 8)
        return color;
    const int rgb = (int)palette_rgb(color);
    return rgb < 256 ? rgb + 256 : rgb;
}

/* Before ncurses 6.1 a colour was a short, and there were no direct-colour terminals. */
#if NCURSES_VERSION_PATCH < 20180127
#define init_extended_pair(pair, foreground, background)                                           \
    init_pair(pair, (short)(foreground), (short)(background))
#endif

/* ncurses writes -1 for whichever of the terminal's own colours is usual in that place. */
static short pair_of(struct terminal *terminal, int foreground, int background)
{
    const struct ink colors = ink_of(max(foreground, -1), max(background, -1));
    if (foreground < 0 && background < 0)
        return 0;
    for (short i = 0; i < terminal->pair_count; i++) {
        if (ink_equal(terminal->pairs[i], colors))
            return (short)(i + 1);
    }
    if (terminal->pair_count >= min(MOST_PAIRS, COLOR_PAIRS - 1))
        return 0;
    terminal->pairs[terminal->pair_count++] = colors;
    init_extended_pair(terminal->pair_count, color_number(terminal, colors.foreground),
                       color_number(terminal, colors.background));
    return terminal->pair_count;
}

static void put_cell(struct terminal *terminal, int x, int y, const struct cell *cell)
{
    const struct ink ink = cell->ink;
    attr_t attributes = (ink.bold ? A_BOLD : 0) | (ink.dim ? A_DIM : 0);
    short pair = 0;
    if (ink_needs_reverse(ink)) {
        attributes |= A_REVERSE;
        pair = pair_of(terminal, ink.background, ink.foreground);
    } else {
        pair = pair_of(terminal, ink.foreground, ink.background);
    }
    cchar_t character;
    wchar_t text[1 + MOST_MARKS + 1] = {(wchar_t)cell->glyph};
    for (int i = 0; i < MOST_MARKS; i++)
        text[1 + i] = cell->marks[i];
    setcchar(&character, text, attributes, pair, NULL);
    mvadd_wch(y, x, &character);
}

/* ncurses would find the differences too, but handing it every cell costs far more. */
static bool show_row(struct terminal *terminal, const struct canvas *canvas, int y)
{
    const struct cell *cells = canvas_cell(canvas, 0, y);
    struct cell *shown = canvas_cell(&terminal->shown, 0, y);
    if (memcmp(cells, shown, (size_t)canvas->width * sizeof *cells) == 0)
        return false;
    for (int x = 0; x < canvas->width; x++) {
        if (cells[x].glyph != GLYPH_RIGHT_HALF && memcmp(&cells[x], &shown[x], sizeof *cells) != 0)
            put_cell(terminal, x, y, &cells[x]);
        shown[x] = cells[x];
    }
    return true;
}

bool terminal_show(struct terminal *terminal, const struct canvas *canvas)
{
    bool changed = terminal->stale;
    if (terminal->stale) {
        if (!canvas_resize(&terminal->shown, canvas->width, canvas->height))
            return false;
        erase();
        terminal->stale = false;
    }
    for (int y = 0; y < canvas->height; y++)
        changed |= show_row(terminal, canvas, y);
    /*
     * The cursor rests on the last row. Next to rows that it scrolls, ncurses would save it, and in
     * some terminals that overwrites the cursor that was saved for the shell.
     */
    move(canvas->height - 1, 0);
    if (changed)
        refresh();
    return changed;
}
