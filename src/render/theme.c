#include "render/theme.h"

#include "solver/basics.h"

/* Each hue is {bright, deep, text, basic}. The numbers are from the 256-colour palette. */

/*
 * In the classic solution, an odd disk only ever touches even ones, so odd and even disks share no
 * colour. The basic blue is left out, because a black number on it cannot be read.
 */
static const struct hue rainbow[] = {
    {203, 160, 197, RED},  {215, 202, 166, YELLOW}, {227, 136, 100, GREEN}, {77, 28, 28, CYAN},
    {80, 31, 30, MAGENTA}, {69, 27, 27, YELLOW},    {183, 135, 98, RED},    {205, 169, 163, CYAN},
};

/* These follow Okabe and Ito's palette, ordered so that light and dark alternate. */
static const struct hue colorblind[] = {
    {214, 166, 130, YELLOW}, {32, 25, 32, CYAN},    {227, 136, 100, YELLOW},
    {36, 29, 29, MAGENTA},   {117, 69, 62, YELLOW}, {166, 124, 166, CYAN},
};

static const struct hue parity[] = {{215, 202, 166, YELLOW}, {69, 27, 27, CYAN}};
static const struct hue greys[] = {{251, 246, 244, WHITE}, {245, 241, 244, WHITE}};

const struct theme themes[] = {
    {.name = "rainbow", .hue_count = LENGTH(rainbow), .hues = rainbow},
    {.name = "colorblind", .hue_count = LENGTH(colorblind), .hues = colorblind},
    {.name = "parity", .hue_count = LENGTH(parity), .hues = parity},
    {.name = "mono", .colorless = true, .hue_count = LENGTH(greys), .hues = greys},
};

const int theme_count = LENGTH(themes);

struct hue theme_hue(const struct theme *theme, int disk)
{
    return theme->hues[(disk - 1) % theme->hue_count];
}
