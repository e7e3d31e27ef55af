/* Views draw in Unicode. This finds a stand-in for each glyph that a terminal lacks. */
#ifndef VIEW_CHARSET_H
#define VIEW_CHARSET_H

#include <stdint.h>

enum charset {
    CHARSET_ASCII,
    CHARSET_CONSOLE, /* the PC's code page 437, which Linux console fonts cover */
    CHARSET_UNICODE,
};

/* Anything but printable ASCII and the views' own glyphs becomes a question mark, so users' text is
 * safe. */
uint16_t charset_fit(enum charset charset, uint32_t glyph);

#endif
