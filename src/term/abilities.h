/* What the terminal on standard output can do, from the locale and terminfo. */
#ifndef TERM_ABILITIES_H
#define TERM_ABILITIES_H

#include "view/look.h"

struct abilities {
    const char *entry; /* the name of its terminfo entry, or NULL if this machine has none */
    bool addressable;  /* it can move its cursor, so it can animate */
    bool has_mouse;
    bool is_ansi;      /* it replies to the ANSI requests for its status and its cursor */
    bool tells_paper;  /* it can safely be asked for the colour of its background */
    bool direct_color; /* its colour numbers are red, green and blue values */
    bool lacks_reverse_color;
    enum color_depth depth;
    enum charset charset;
};

struct abilities abilities_probe(void);

/* 0 by 0 if standard output is no terminal, or does not say. */
struct size window_size(void);

#endif
