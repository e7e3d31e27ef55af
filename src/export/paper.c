#include "export/paper.h"

#include "export/picture.h"

enum { A4_WIDTH = 595, A4_HEIGHT = 842, PAGE_MARGIN = 40 }; /* points */

bool png_write(const struct film *film, const struct easel_kit *kit, FILE *stream)
{
    const struct picture picture = picture_of(film);
    const struct frame frame = film_wind_to(film, 0, 0);
    const double scale = (double)film->width / PICTURE_WIDTH;
    struct easel *easel = kit->open_pixels(film->width, (int)lround(picture.height * scale), scale);
    if (!easel)
        return false;
    picture_draw(&picture, &frame, kit->pen(easel));
    const bool written = kit->write_png(easel, stream);
    return kit->close(easel) && written;
}

static bool draw_pages(const struct picture *picture, const struct easel_kit *kit,
                       struct easel *easel, struct progress progress)
{
    const struct film *film = picture->film;
    const int columns = film->display ? 1 : 2; /* a panel's text is small */
    const double room = A4_HEIGHT - 2 * PAGE_MARGIN;
    const double scale =
        fmin((A4_WIDTH - 2.0 * PAGE_MARGIN) / columns / PICTURE_WIDTH, room / 2 / picture->height);
    const int per_page = columns * max(2, (int)(room / scale / picture->height));
    const struct pen pen = kit->pen(easel);
    for (int first = 0; first <= film->last_shot; first += per_page) {
        const int end = min(first + per_page, film->last_shot + 1);
        pen.begin(pen.context, (struct group){.x = PAGE_MARGIN, .y = PAGE_MARGIN, .scale = scale});
        picture_draw_grid(picture, first, end, columns, pen);
        pen.end(pen.context);
        kit->turn_page(easel);
        if (!progress.report(progress.context, end / (film->last_shot + 1.0)))
            return false;
    }
    return true;
}

bool pdf_write(const struct film *film, const struct easel_kit *kit, FILE *stream,
               struct progress progress)
{
    const struct picture picture = picture_of(film);
    struct easel *easel = film->sheet ? kit->open_pdf(stream, A4_WIDTH, A4_HEIGHT)
                                      : kit->open_pdf(stream, PICTURE_WIDTH, picture.height);
    bool drawn = true;
    if (!easel)
        return false;
    if (film->sheet) {
        drawn = draw_pages(&picture, kit, easel, progress);
    } else {
        const struct frame frame = film_wind_to(film, 0, 0);
        picture_draw(&picture, &frame, kit->pen(easel));
    }
    return kit->close(easel) && drawn;
}
