#include "term/abilities.h"

#include <curses.h>
#include <langinfo.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <term.h>
#include <unistd.h>

/* Terminfo does not say which characters a terminal has, so this goes by its name. */
static enum charset charset_of(const char *name)
{
    if (strcmp(nl_langinfo(CODESET), "UTF-8") != 0)
        return CHARSET_ASCII;
    if (strncmp(name, "vt", 2) == 0 && strncmp(name, "vte", 3) != 0)
        return CHARSET_ASCII;
    return strncmp(name, "linux", 5) == 0 ? CHARSET_CONSOLE : CHARSET_UNICODE;
}

struct abilities abilities_probe(void)
{
    const char *name = getenv("TERM");
    struct abilities abilities = {.charset = charset_of(name ? name : "")};
    int problem = 0;
    if (!name || name[0] == '\0' || setupterm(NULL, STDOUT_FILENO, &problem) != OK)
        return abilities;

    abilities.addressable = cursor_address != NULL;
    abilities.has_mouse = key_mouse != NULL;
    abilities.answers = user7 != NULL && strcmp(user7, "\033[6n") == 0;
    /* Beyond 256, colour numbers are red, green and blue values, but the first 8 are as usual. */
    if (max_colors >= 8)
        abilities.depth = max_colors == 256 ? COLORS_256 : COLORS_8;
    del_curterm(cur_term);
    return abilities;
}

struct size window_size(void)
{
    struct winsize window;
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) != 0)
        return (struct size){0, 0};
    return (struct size){window.ws_col, window.ws_row};
}
