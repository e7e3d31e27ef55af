#include "export/paper.h"

#include "export/picture.h"

enum { A4_WIDTH = 595, A4_HEIGHT = 842, PAGE_MARGIN = 40 }; /* points */

bool png_write(const struct film *film, const struct graphics *graphics, FILE *stream)
{
    const struct picture picture = picture_of(film);
    const struct frame frame = film_wind_to(film, 0, 0);
    const double scale = (double)film->width / PICTURE_WIDTH;
    struct drawing *drawing =
        graphics->open_pixels(film->width, (int)lround(picture.height * scale), scale);
    if (!drawing)
        return false;
    picture_draw(&picture, &frame, graphics->pen(drawing));
    const bool written = graphics->write_png(drawing, stream);
    return graphics->close(drawing) && written;
}

static bool draw_pages(const struct picture *picture, const struct graphics *graphics,
                       struct drawing *drawing, struct progress progress)
{
    const struct film *film = picture->film;
    const int columns = film->display ? 1 : 2; /* a panel's text is small */
    const double room = A4_HEIGHT - 2 * PAGE_MARGIN;
    const double scale =
        fmin((A4_WIDTH - 2.0 * PAGE_MARGIN) / columns / PICTURE_WIDTH, room / 2 / picture->height);
    const int per_page = columns * max(2, (int)(room / scale / picture->height));
    const struct pen pen = graphics->pen(drawing);
    for (int first = 0; first <= film->last_shot; first += per_page) {
        const int end = min(first + per_page, film->last_shot + 1);
        pen.begin(pen.context, (struct group){.x = PAGE_MARGIN, .y = PAGE_MARGIN, .scale = scale});
        picture_draw_grid(picture, first, end, columns, pen);
        pen.end(pen.context);
        graphics->turn_page(drawing);
        if (!progress.report(progress.context, end / (film->last_shot + 1.0)))
            return false;
    }
    return true;
}

bool pdf_write(const struct film *film, const struct graphics *graphics, FILE *stream,
               struct progress progress)
{
    const struct picture picture = picture_of(film);
    struct drawing *drawing = film->sheet
                                  ? graphics->open_pdf(stream, A4_WIDTH, A4_HEIGHT)
                                  : graphics->open_pdf(stream, PICTURE_WIDTH, picture.height);
    bool drawn = true;
    if (!drawing)
        return false;
    if (film->sheet) {
        drawn = draw_pages(&picture, graphics, drawing, progress);
    } else {
        const struct frame frame = film_wind_to(film, 0, 0);
        picture_draw(&picture, &frame, graphics->pen(drawing));
    }
    return graphics->close(drawing) && drawn;
}
