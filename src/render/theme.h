/* The disks' colours, as numbers in xterm's 256-colour palette. */
#ifndef RENDER_THEME_H
#define RENDER_THEME_H

#include "render/palette.h"

enum { BLACK, RED, GREEN, YELLOW, BLUE, MAGENTA, CYAN, WHITE };
enum { COLOR_OF_WOOD = 137, COLOR_OF_SLABS = 248 };

/* A hue is one disk's colour, in a shade for each use. */
struct hue {
    int bright; /* for a dark background, and in exported pictures */
    int deep;   /* for a plate or a symbol on a light background */
    int text;   /* for text, unless the background is known to be dark */
    int basic;  /* for a terminal with 8 colours */
};

/* Disks take the hues in turn, so neighbours always differ. */
struct theme {
    const char *name;
    bool colorless; /* On a terminal it uses no colour, and its hues are only for pictures. */
    int hue_count;
    const struct hue *hues;
};

extern const struct theme themes[];
extern const int theme_count;

struct hue theme_hue(const struct theme *theme, int disk);

#endif
