#include "export/raster.h"

#include "export/font.h"

#include <string.h>

enum { FULL = RAMP_LEVELS - 1 };

struct raster raster_of(uint8_t *pixels, int width, int height, double scale)
{
    return (struct raster){.width = width,
                           .height = height,
                           .scale = scale,
                           .pixels = pixels,
                           .ramps = {{PAPER_RGB, TEXT_RGB}},
                           .ramp_count = 1};
}

/* Returns the pixel value of the ramp's level 0. */
static int ramp_for(struct raster *raster, uint32_t backdrop, uint32_t ink)
{
    int ramp = 0;
    while (ramp < raster->ramp_count &&
           (raster->ramps[ramp].backdrop != backdrop || raster->ramps[ramp].ink != ink))
        ramp++;
    if (ramp == MOST_RAMPS)
        return 0;
    if (ramp == raster->ramp_count)
        raster->ramps[raster->ramp_count++] = (struct ramp){backdrop, ink};
    return ramp * RAMP_LEVELS;
}

uint32_t raster_rgb(const struct raster *raster, int value)
{
    const struct ramp ramp = raster->ramps[min(value / RAMP_LEVELS, raster->ramp_count - 1)];
    const uint32_t level = (uint32_t)value % RAMP_LEVELS;
    uint32_t rgb = 0;
    for (int shift = 0; shift <= 16; shift += 8) {
        const uint32_t from = ramp.backdrop >> shift & 0xFF;
        const uint32_t to = ramp.ink >> shift & 0xFF;
        rgb |= (from * (FULL - level) + to * level) / FULL << shift;
    }
    return rgb;
}

/* Inks a pixel whose centre is `inside` pixels within a shape's edge. It never lightens one. */
static void shade(struct raster *raster, int x, int y, int ramp, double inside)
{
    if (inside <= -0.5 || x < 0 || x >= raster->width || y < 0 || y >= raster->height)
        return;
    uint8_t *pixel = &raster->pixels[y * raster->width + x];
    const int level = min((int)((inside + 0.5) * FULL + 0.5), FULL);
    const bool same_ramp = *pixel / RAMP_LEVELS == ramp / RAMP_LEVELS;
    if (level > (same_ramp ? *pixel % RAMP_LEVELS : 0))
        *pixel = (uint8_t)(ramp + level);
}

static void draw_box(void *context, const struct box *box)
{
    struct raster *raster = context;
    const struct rect rect = box->rect;
    const int ramp = ramp_for(raster, PAPER_RGB, box->rgb);
    const int left = clamp((int)lround(rect.x * raster->scale), 0, raster->width);
    const int right =
        clamp((int)lround((rect.x + rect.width) * raster->scale), left, raster->width);
    const int top = max((int)lround(rect.y * raster->scale), 0);
    const int bottom = min((int)lround((rect.y + rect.height) * raster->scale), raster->height);
    const int radius = min((int)lround(box->radius * raster->scale), (right - left) / 2);

    for (int y = top; y < bottom; y++) {
        const double rise = radius - min(y - top, bottom - 1 - y) - 0.5;
        const int corner = rise > 0 ? radius : 0;
        memset(&raster->pixels[y * raster->width + left + corner], ramp + FULL,
               (size_t)(right - left - 2 * corner));
        for (int i = 0; i < corner; i++) {
            const double inside = radius - hypot(radius - i - 0.5, rise);
            shade(raster, left + i, y, ramp, inside);
            shade(raster, right - 1 - i, y, ramp, inside);
        }
    }
}

static double distance_to(struct stroke stroke, struct point point)
{
    const struct point along = {stroke.to.x - stroke.from.x, stroke.to.y - stroke.from.y};
    const struct point offset = {point.x - stroke.from.x, point.y - stroke.from.y};
    const double reach = offset.x * along.x + offset.y * along.y;
    const double length_squared = along.x * along.x + along.y * along.y;
    double share = 0;
    if (reach > 0)
        share = reach < length_squared ? reach / length_squared : 1;
    const struct point gap = {offset.x - share * along.x, offset.y - share * along.y};
    return sqrt(gap.x * gap.x + gap.y * gap.y);
}

static void draw_stroke(struct raster *raster, struct stroke stroke, double radius, int ramp)
{
    const int left = (int)(fmin(stroke.from.x, stroke.to.x) - radius);
    const int right = (int)(fmax(stroke.from.x, stroke.to.x) + radius);
    const int top = (int)(fmin(stroke.from.y, stroke.to.y) - radius);
    const int bottom = (int)(fmax(stroke.from.y, stroke.to.y) + radius);
    for (int y = top; y <= bottom; y++) {
        for (int x = left; x <= right; x++)
            shade(raster, x, y, ramp,
                  radius - distance_to(stroke, (struct point){x + 0.5, y + 0.5}));
    }
}

static void draw_label(void *context, const struct label *label)
{
    struct raster *raster = context;
    const int ramp = ramp_for(raster, label->backdrop, label->rgb);
    const double unit = label->size * raster->scale / FONT_SIZE;
    int width = -FONT_GAP;
    for (const char *each = label->words.text; *each != '\0'; each++)
        width += font_width(*each) + FONT_GAP;

    /* Starting on a whole pixel keeps a gliding number from shimmering. */
    struct point origin = {round(label->x * raster->scale - width * unit * (int)label->anchor / 2),
                           round(label->baseline * raster->scale) - (FONT_BASELINE + 1) * unit};
    for (const char *each = label->words.text; *each != '\0'; each++) {
        struct stroke strokes[FONT_MOST_STROKES];
        const int count = font_strokes(*each, strokes);
        for (int i = 0; i < count; i++) {
            const struct stroke placed = {
                {origin.x + strokes[i].from.x * unit, origin.y + strokes[i].from.y * unit},
                {origin.x + strokes[i].to.x * unit, origin.y + strokes[i].to.y * unit}};
            draw_stroke(raster, placed, 1.15 * unit, ramp);
        }
        origin.x += (font_width(*each) + FONT_GAP) * unit;
    }
}

struct pen raster_pen(struct raster *raster)
{
    return (struct pen){.box = draw_box, .label = draw_label, .context = raster};
}
