#include "export/gif.h"

#include "export/picture.h"

#include <gif_lib.h>
#include <stdlib.h>
#include <string.h>

/* The palette is the terminal's, whose first 16 colours pictures do not use. */
enum { COLORS = 256, FIRST_COLOR = 16, UNCHANGED = 0 };

/* GIF counts time in hundredths of a second. Browsers slow down anything shorter than two. */
enum { SHORTEST_DELAY = 2 };

struct encoder {
    const struct picture *picture;
    const struct graphics *graphics;
    struct drawing *drawing;
    int width;
    int height;
    uint32_t *shown; /* what a viewer has on screen, before it was fitted to the palette */
    uint8_t *line;
    GifFileType *gif;
    double hundredths; /* written so far */
    bool failed;
};

struct bounds {
    int left;
    int top;
    int right; /* these two are inclusive */
    int bottom;
};

static int write_bytes(GifFileType *gif, const GifByteType *bytes, int count)
{
    return (int)fwrite(bytes, 1, (size_t)count, gif->UserData);
}

static void check(struct encoder *encoder, int result)
{
    if (result != GIF_OK)
        encoder->failed = true;
}

/* A frame with no change still has to be one pixel. */
static struct bounds changed_bounds(const struct encoder *encoder, const uint32_t *pixels)
{
    const int width = encoder->width;
    struct bounds bounds = {.left = width, .top = -1};
    for (int y = 0; y < encoder->height; y++) {
        const uint32_t *now = pixels + (size_t)y * (size_t)width;
        const uint32_t *before = encoder->shown + (size_t)y * (size_t)width;
        if (memcmp(now, before, (size_t)width * sizeof *now) == 0)
            continue;
        int left = 0;
        int right = width - 1;
        while (now[left] == before[left])
            left++;
        while (now[right] == before[right])
            right--;
        bounds = (struct bounds){min(bounds.left, left), bounds.top < 0 ? y : bounds.top,
                                 max(bounds.right, right), y};
    }
    return bounds.top < 0 ? (struct bounds){0} : bounds;
}

static void write_changes(struct encoder *encoder, int delay)
{
    const GraphicsControlBlock control = {
        .DisposalMode = DISPOSE_DO_NOT, .DelayTime = delay, .TransparentColor = UNCHANGED};
    GifByteType extension[4];
    EGifGCBToExtension(&control, extension);
    check(encoder,
          EGifPutExtension(encoder->gif, GRAPHICS_EXT_FUNC_CODE, sizeof extension, extension));

    const uint32_t *pixels = encoder->graphics->pixels(encoder->drawing);
    const struct bounds bounds = changed_bounds(encoder, pixels);
    const int width = bounds.right - bounds.left + 1;
    check(encoder, EGifPutImageDesc(encoder->gif, bounds.left, bounds.top, width,
                                    bounds.bottom - bounds.top + 1, false, NULL));
    for (int y = bounds.top; y <= bounds.bottom && !encoder->failed; y++) {
        const uint32_t *now = &pixels[y * encoder->width + bounds.left];
        uint32_t *shown = &encoder->shown[y * encoder->width + bounds.left];
        int color = UNCHANGED;
        for (int x = 0; x < width; x++) {
            if (now[x] == shown[x])
                color = UNCHANGED;
            else if (color == UNCHANGED || now[x] != now[x - 1])
                color = palette_nearest(now[x]);
            encoder->line[x] = (uint8_t)color;
        }
        check(encoder, EGifPutLine(encoder->gif, encoder->line, width));
        memcpy(shown, now, (size_t)width * sizeof *now);
    }
}

/* Delays are rounded against the film's own clock, so that the errors do not add up. */
static void write_frame(struct encoder *encoder, const struct frame *frame, double until)
{
    picture_draw(encoder->picture, frame, encoder->graphics->pen(encoder->drawing));
    const double delay = fmax(round(until * 100) - encoder->hundredths, SHORTEST_DELAY);
    encoder->hundredths += delay;
    write_changes(encoder, (int)delay);
}

static void write_shot(struct encoder *encoder, int shot)
{
    const struct film *film = encoder->picture->film;
    const int frames = shot < film->last_shot ? max(1, (int)(film->flight * FRAMES_PER_SECOND)) : 1;
    const double end = film_time(film, shot + 1);
    for (int i = 0; i < frames; i++) {
        struct frame frame = film_wind_to(film, shot, (double)i / frames);
        if (frame.news == NEWS_STEP_UNDER_WAY && !frame.quiz.has_score)
            frame.news = NEWS_NEXT_STEP; /* words that hold still are easier to read */
        write_frame(encoder, &frame, end - film->flight * (frames - 1 - i) / frames);
    }
}

static void write_header(struct encoder *encoder)
{
    GifColorType colors[COLORS] = {{0}};
    for (int value = FIRST_COLOR; value < COLORS; value++) {
        const uint32_t rgb = palette_rgb(value);
        colors[value] = (GifColorType){(uint8_t)(rgb >> 16), (uint8_t)(rgb >> 8), (uint8_t)rgb};
    }
    const ColorMapObject palette = {.ColorCount = COLORS, .BitsPerPixel = 8, .Colors = colors};
    GifFileType *gif = encoder->gif;
    EGifSetGifVersion(gif, true);
    check(encoder, EGifPutScreenDesc(gif, encoder->width, encoder->height, 8, 0, &palette));

    static const char application[] = "NETSCAPE2.0";
    static const uint8_t loop_forever[] = {1, 0, 0};
    check(encoder, EGifPutExtensionLeader(gif, APPLICATION_EXT_FUNC_CODE));
    check(encoder, EGifPutExtensionBlock(gif, sizeof application - 1, application));
    check(encoder, EGifPutExtensionBlock(gif, sizeof loop_forever, loop_forever));
    check(encoder, EGifPutExtensionTrailer(gif));
}

static void write_film(struct encoder *encoder, struct progress progress)
{
    const struct film *film = encoder->picture->film;
    write_header(encoder);
    for (int shot = 0; shot <= film->last_shot && !encoder->failed; shot++) {
        write_shot(encoder, shot);
        if (!progress.report(progress.context, (shot + 1.0) / (film->last_shot + 1)))
            encoder->failed = true;
    }
}

bool gif_write(const struct film *film, const struct graphics *graphics, FILE *stream,
               struct progress progress)
{
    const struct picture picture = picture_of(film);
    const double scale = (double)film->width / PICTURE_WIDTH;
    const int height = (int)lround(picture.height * scale);
    struct encoder encoder = {
        .picture = &picture,
        .graphics = graphics,
        .drawing = graphics->open_pixels(film->width, height, scale),
        .width = film->width,
        .height = height,
        /* Cairo sets the top byte of what it paints, so the first frame is whole. */
        .shown = calloc((size_t)film->width * (size_t)height, sizeof(uint32_t)),
        .line = malloc((size_t)film->width),
        .gif = EGifOpen(stream, write_bytes, NULL),
    };
    encoder.failed = !encoder.drawing || !encoder.shown || !encoder.line || !encoder.gif;
    if (!encoder.failed)
        write_film(&encoder, progress);
    if (encoder.gif)
        check(&encoder, EGifCloseFile(encoder.gif, NULL));
    free(encoder.shown);
    free(encoder.line);
    return encoder.drawing && graphics->close(encoder.drawing) && !encoder.failed;
}
