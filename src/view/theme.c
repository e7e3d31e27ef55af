#include "view/theme.h"

#include "core/basics.h"

/*
 * In a solve, a disk only ever rests on one of the other parity, so odd and even disks share no
 * colour. The 8-colour blue is left out: a black number on it cannot be read.
 */
static const struct hue rainbow[] = {
    {203, 197, RED},   {215, 166, YELLOW}, {227, 136, GREEN}, {77, 34, CYAN},
    {80, 37, MAGENTA}, {69, 33, YELLOW},   {183, 135, RED},   {205, 169, CYAN},
};

/* After Okabe and Ito's palette, ordered so that lightness alternates as well. */
static const struct hue colorblind[] = {
    {214, 172, YELLOW}, {32, 32, CYAN},    {227, 136, YELLOW},
    {36, 36, MAGENTA},  {117, 68, YELLOW}, {166, 166, CYAN},
};

static const struct hue parity[] = {{215, 166, YELLOW}, {69, 33, CYAN}};
static const struct hue greys[] = {{.plate = 251, .text = 244}, {.plate = 245, .text = 244}};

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

/* The palette is a 6x6x6 cube of colours, then a ramp of greys. */
enum { FIRST_OF_CUBE = 16, FIRST_GREY = 232 };
static const uint32_t levels[] = {0, 95, 135, 175, 215, 255};

uint32_t palette_rgb(int color)
{
    if (color >= FIRST_GREY)
        return (uint32_t)(8 + 10 * (color - FIRST_GREY)) * 0x010101;
    const int cube = color - FIRST_OF_CUBE;
    return levels[cube / 36] << 16 | levels[cube / 6 % 6] << 8 | levels[cube % 6];
}

static int distance(uint32_t a, uint32_t b)
{
    int sum = 0;
    for (int shift = 0; shift <= 16; shift += 8) {
        const int difference = (int)(a >> shift & 0xFF) - (int)(b >> shift & 0xFF);
        sum += difference * difference;
    }
    return sum;
}

int palette_nearest(uint32_t rgb)
{
    int cube = 0;
    int lightness = 0;
    for (int shift = 16; shift >= 0; shift -= 8) {
        const uint32_t channel = rgb >> shift & 0xFF;
        int level = 0;
        while (level + 1 < LENGTH(levels) && 2 * channel > levels[level] + levels[level + 1])
            level++;
        cube = 6 * cube + level;
        lightness += (int)channel;
    }
    cube += FIRST_OF_CUBE;
    const int grey = FIRST_GREY + clamp((lightness / 3 - 3) / 10, 0, 23);
    return distance(rgb, palette_rgb(grey)) < distance(rgb, palette_rgb(cube)) ? grey : cube;
}
