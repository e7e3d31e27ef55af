/*
 * Chooses the ink for each thing that is drawn, from the user's options and what the terminal can
 * do. "Paper" is the terminal's background.
 */
#ifndef RENDER_LOOK_H
#define RENDER_LOOK_H

#include "listing/syntax.h"
#include "render/canvas.h"
#include "render/theme.h"

enum style { STYLE_BLOCKS, STYLE_ASCII };
enum color_depth { COLORS_NONE, COLORS_8, COLORS_256 };

struct look {
    enum style style; /* It is always STYLE_ASCII if the charset is CHARSET_ASCII. */
    const struct theme *theme;
    enum color_depth depth;
    enum charset charset;
    bool knows_paper;         /* If false, colours must be readable on dark and on light. */
    uint32_t paper;           /* the background, as 0xRRGGBB */
    bool lacks_reverse_color; /* The terminal cannot combine reverse video with colour. */
    bool plain_text; /* The output has no escape sequences, so text can have no background. */
};

/* These return what is really used, since the theme and the style can rule some of it out. */
enum color_depth look_depth(const struct look *look);
enum charset look_charset(const struct look *look);

struct ink ink_plain(void);
struct ink ink_strong(void);
struct ink ink_muted(const struct look *look); /* for borders and minor labels */
struct ink ink_accent(const struct look *look);
struct ink ink_success(const struct look *look);
struct ink ink_warning(const struct look *look);
struct ink ink_wood(const struct look *look); /* for the pegs and the base */

/* An ink for each kind of token. They take a while to choose, so choose them once for a listing. */
struct code_inks {
    struct ink of[SYNTAX_KINDS];
};

struct code_inks inks_for_code(const struct look *look);

/* These are in a disk's colour: the first for text, the second for symbols and outlines. */
struct ink ink_disk(const struct look *look, int disk);
struct ink ink_outline(const struct look *look, int disk);

/* A plate's body is the background, and its number the foreground. NO_DISK gives reverse video. */
struct ink ink_plate(const struct look *look, int disk);

/* A slab stands for many disks. It needs 256 colours. */
struct ink ink_slab(const struct look *look);

/* Highlights text in a plate's colours. */
struct ink ink_marked(const struct look *look, int disk);

#endif
