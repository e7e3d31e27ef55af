#include "export/gif.h"

#include "export/raster.h"

#include <gif_lib.h>
#include <stdlib.h>
#include <string.h>

enum { COLORS = 256, UNCHANGED = COLORS - 1 }; /* no ramp reaches the last, so it is transparent */

/* GIF counts time in hundredths of a second. Browsers slow down anything shorter than two. */
enum { SHORTEST_DELAY = 2 };

struct encoder {
    const struct picture *picture;
    struct raster raster;
    size_t size;       /* of a frame, in bytes */
    uint8_t *backdrop; /* the stand and the shot's caption */
    uint8_t *shown;    /* what a viewer has on screen */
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
static struct bounds changed_bounds(const struct encoder *encoder)
{
    const int width = encoder->raster.width;
    struct bounds bounds = {.left = width, .top = -1};
    for (int y = 0; y < encoder->raster.height; y++) {
        const uint8_t *now = encoder->raster.pixels + (size_t)y * (size_t)width;
        const uint8_t *before = encoder->shown + (size_t)y * (size_t)width;
        if (memcmp(now, before, (size_t)width) == 0)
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

    const struct bounds bounds = changed_bounds(encoder);
    const int width = bounds.right - bounds.left + 1;
    check(encoder, EGifPutImageDesc(encoder->gif, bounds.left, bounds.top, width,
                                    bounds.bottom - bounds.top + 1, false, NULL));
    for (int y = bounds.top; y <= bounds.bottom && !encoder->failed; y++) {
        const uint8_t *now = &encoder->raster.pixels[y * encoder->raster.width + bounds.left];
        uint8_t *line = &encoder->shown[y * encoder->raster.width + bounds.left];
        for (int x = 0; x < width; x++)
            line[x] = line[x] == now[x] ? UNCHANGED : now[x];
        check(encoder, EGifPutLine(encoder->gif, line, width));
        memcpy(line, now, (size_t)width);
    }
}

/* Delays are rounded against the film's own clock, so that the errors do not add up. */
static void write_frame(struct encoder *encoder, const struct scene *scene, double until)
{
    memcpy(encoder->raster.pixels, encoder->backdrop, encoder->size);
    picture_draw_disks(encoder->picture, scene, raster_pen(&encoder->raster));
    const double delay = fmax(round(until * 100) - encoder->hundredths, SHORTEST_DELAY);
    encoder->hundredths += delay;
    write_changes(encoder, (int)delay);
}

static void draw_backdrop(struct encoder *encoder, const struct frame *frame)
{
    memset(encoder->raster.pixels, 0, encoder->size);
    picture_draw_stand(encoder->picture, raster_pen(&encoder->raster));
    picture_draw_caption(encoder->picture, frame, raster_pen(&encoder->raster));
    memcpy(encoder->backdrop, encoder->raster.pixels, encoder->size);
}

static void write_shot(struct encoder *encoder, int shot)
{
    const struct film *film = encoder->picture->film;
    const int frames = shot < film->last_shot ? max(1, (int)(film->flight * FRAMES_PER_SECOND)) : 1;
    const double end = film_time(film, shot + 1);
    for (int i = 0; i < frames; i++) {
        const struct frame frame = film_wind_to(film, shot, (double)i / frames);
        if (i == 0)
            draw_backdrop(encoder, &frame);
        write_frame(encoder, &frame.board, end - film->flight * (frames - 1 - i) / frames);
    }
}

/* The palette comes first in the file, so one frame is drawn just to learn the colours. */
static void write_header(struct encoder *encoder)
{
    const struct frame first = film_wind_to(encoder->picture->film, 0, 0);
    draw_backdrop(encoder, &first);
    picture_draw_disks(encoder->picture, &first.board, raster_pen(&encoder->raster));
    GifColorType colors[COLORS];
    for (int value = 0; value < COLORS; value++) {
        const uint32_t rgb = raster_rgb(&encoder->raster, value);
        colors[value] = (GifColorType){(uint8_t)(rgb >> 16), (uint8_t)(rgb >> 8), (uint8_t)rgb};
    }
    const ColorMapObject palette = {.ColorCount = COLORS, .BitsPerPixel = 8, .Colors = colors};
    GifFileType *gif = encoder->gif;
    EGifSetGifVersion(gif, true);
    check(encoder,
          EGifPutScreenDesc(gif, encoder->raster.width, encoder->raster.height, 8, 0, &palette));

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
    /* No pixel is like this, so the first frame is whole. */
    memset(encoder->shown, UNCHANGED, encoder->size);
    write_header(encoder);
    for (int shot = 0; shot <= film->last_shot && !encoder->failed; shot++) {
        write_shot(encoder, shot);
        if (!progress.report(progress.context, (shot + 1.0) / (film->last_shot + 1)))
            encoder->failed = true;
    }
}

bool gif_write(const struct film *film, FILE *stream, struct progress progress)
{
    const struct picture picture = picture_of(film, 24);
    const double scale = (double)film->width / PICTURE_WIDTH;
    const int height = (int)lround(picture.height * scale);
    const size_t size = (size_t)film->width * (size_t)height;
    uint8_t *frames = calloc(3, size);
    GifFileType *gif = frames ? EGifOpen(stream, write_bytes, NULL) : NULL;
    if (!gif) {
        free(frames);
        return false;
    }

    struct encoder encoder = {.picture = &picture,
                              .raster = raster_of(frames, film->width, height, scale),
                              .size = size,
                              .backdrop = frames + size,
                              .shown = frames + 2 * size,
                              .gif = gif};
    write_film(&encoder, progress);
    check(&encoder, EGifCloseFile(gif, NULL));
    free(frames);
    return !encoder.failed;
}
