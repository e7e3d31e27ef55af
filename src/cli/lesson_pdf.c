#include "cli/lesson_pdf.h"

#include "cli/files.h"
#include "cli/pictures.h"
#include "core/count.h"
#include "export/snapshot.h"

#include <locale.h>

struct job {
    struct controller *controller;
    const struct graphics *graphics;
    int pages;
};

static bool count_pages(struct job *job, struct slides *slides, int first, struct phrase *error)
{
    for (int number = first; number <= slides->lesson->count; number++) {
        slides_start(slides, job->controller, number);
        const struct span span = job->controller->deck.clicks;
        const double pages = 1 + count_to_double(count_subtract(span.to, span.from));
        if (job->pages + pages > MOST_SHOTS) {
            return refuse(error,
                          "line %d: this slide takes the PDF past %d pages; give it a --limit",
                          slides->lesson->slides[number - 1].heading_line, MOST_SHOTS);
        }
        job->pages += (int)pages;
    }
    return true;
}

/* No time passes, so a slide that plays by itself is seen at its start. */
static bool draw_page(struct controller *controller, struct pen pen)
{
    session_pause(&controller->session);
    const struct frame frame = frame_of(&controller->session);
    if (!snapshot_fit(&controller->canvas, &controller->display, &frame))
        return false;
    screen_draw(&controller->canvas, &controller->display, &frame);
    snapshot_draw(&controller->canvas, pen);
    return true;
}

static bool write_pages(const void *subject, FILE *stream)
{
    const struct job *job = subject;
    struct meter meter;
    const struct progress progress = meter_start(&meter, 0);
    struct drawing *drawing = job->graphics->open_pdf(stream, PICTURE_WIDTH, SNAPSHOT_HEIGHT);
    bool fine = true;
    if (!drawing)
        return false;
    for (int page = 1; page <= job->pages && fine; page++) {
        fine = draw_page(job->controller, job->graphics->pen(drawing)) &&
               progress.report(progress.context, (double)page / job->pages);
        job->graphics->turn_page(drawing);
        deck_click_on(job->controller);
    }
    if (job->graphics->lacked_a_font(drawing))
        complain("some characters are in no font here, and show as boxes; install one for them, "
                 "such as Noto");
    return job->graphics->close(drawing) && fine;
}

enum status save_lesson_pdf(struct slides *slides, const struct options *options,
                            struct phrase *error)
{
    struct controller controller = {.display.look = look_for_pictures(options)};
    struct job job = {.controller = &controller};
    const int first = max(1, options->slide);
    enum status status = STATUS_BAD_INPUT;
    setlocale(LC_CTYPE, "C.UTF-8"); /* a PDF has every script, whatever the terminal has */
    if (!has_extension(options->file, ".pdf")) {
        refuse(error, "a lesson is written only as PDF; end the file's name in .pdf");
    } else if (count_pages(&job, slides, first, error)) {
        slides_start(slides, &controller, first);
        job.graphics = load_graphics(error);
        const bool saved = job.graphics && check_writable(options->file, error) &&
                           save_file(options->file, (struct contents){write_pages, &job}, error);
        status = saved ? STATUS_OK : STATUS_FAILED;
    }
    controller_free(&controller);
    return status;
}
