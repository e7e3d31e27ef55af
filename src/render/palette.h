/* xterm's 256 colours. A colour is its number there, from 16 up; an RGB value is 0xRRGGBB. */
#ifndef RENDER_PALETTE_H
#define RENDER_PALETTE_H

#include <stdbool.h>
#include <stdint.h>

uint32_t palette_rgb(int color);
int palette_nearest(uint32_t rgb);

/* Lightens or darkens a colour until it has this WCAG contrast ratio with the background. */
int palette_against(int color, uint32_t paper, double ratio);

/* Returns whether black text is easier to read on this colour than white. */
bool rgb_is_light(uint32_t rgb);

#endif
