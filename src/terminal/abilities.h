/* What the terminal on standard output can do, from the locale and terminfo. */
#ifndef TERMINAL_ABILITIES_H
#define TERMINAL_ABILITIES_H

#include "render/look.h"

struct abilities {
    const char *entry;        /* the name of its terminfo entry, or NULL if this machine has none */
    bool addressable;         /* The terminal can move its cursor anywhere, so it can animate. */
    bool has_mouse;           /* This also shows that it understands xterm's other additions. */
    bool is_ansi;             /* It takes ANSI's codes, and reports its status and its cursor. */
    bool reports_background;  /* It can safely be asked for the colour of its background. */
    bool direct_color;        /* Its colour numbers are red, green and blue values. */
    bool lacks_reverse_color; /* It cannot show reverse video and colour together. */
    enum color_depth depth;
    enum charset charset;
};

/* Takes only the character set from the user's locale, so that 0.5 is never written as 0,5. */
void adopt_locale(void);

/* Looks up the terminal that TERM names. Nothing is sent to it. */
struct abilities abilities_probe(void);

/* The terminal's size in cells. It is 0 by 0 if there is no terminal, or its size is unknown. */
struct size window_size(void);

#endif
