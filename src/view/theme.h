/* The disks' colours, as numbers in xterm's 256-colour palette. */
#ifndef VIEW_THEME_H
#define VIEW_THEME_H

#include <stdbool.h>
#include <stdint.h>

enum { BLACK, RED, GREEN, YELLOW, BLUE, MAGENTA, CYAN, WHITE };
enum { COLOR_OF_WOOD = 137, COLOR_OF_NUMBERS = 16, COLOR_OF_SLABS = 248 };

struct hue {
    int plate; /* light enough for a black number */
    int text;  /* darker, so that thin strokes read on black and on white */
    int basic; /* for a terminal with 8 colours */
};

/* Disks take the hues in turn, so neighbours always differ. */
struct theme {
    const char *name;
    bool colorless; /* on a terminal it uses no colour at all; its hues are for pictures */
    int hue_count;
    const struct hue *hues;
};

extern const struct theme themes[];
extern const int theme_count;

struct hue theme_hue(const struct theme *theme, int disk);

/* 0xRRGGBB for a colour number from 16 to 255. */
uint32_t palette_rgb(int color);

/* The colour number, from 16 to 255, that is most like 0xRRGGBB. */
int palette_nearest(uint32_t rgb);

#endif
