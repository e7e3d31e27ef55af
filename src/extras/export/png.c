/* Writes a still as a PNG. */
#include "extras/export/format.h"
#include "extras/export/picture.h"

static bool write_png(const struct film *film, const struct destination *destination)
{
    const struct graphics *graphics = destination->graphics;
    const struct picture picture = picture_of(film);
    const struct frame frame = film_advance_to(film, 0, 0);
    const double scale = (double)film->width / PICTURE_WIDTH;
    struct drawing *drawing =
        graphics->open_pixels(film->width, (int)lround(picture.height * scale), scale);
    if (!drawing)
        return false;
    picture_draw(&picture, &frame, graphics->pen(drawing));
    graphics->write_png(drawing, destination->stream);
    *destination->lacked_a_font = graphics->lacked_a_font(drawing);
    return graphics->close(drawing);
}

const struct export_format png_format = {
    .name = "PNG",
    .extension = ".png",
    .needs_graphics = true,
    .write = write_png,
};
