#include "cli/command.h"
#include "cli/files.h"
#include "cli/pictures.h"
#include "cli/start.h"
#include "core/count.h"
#include "export/gif.h"
#include "export/paper.h"
#include "export/snapshot.h"
#include "export/svg.h"
#include "term/signals.h"

#include <unistd.h>

enum kind { SVG, GIF, PNG, PDF, UNKNOWN };

struct job {
    enum kind kind;
    const struct film *film;
    const struct graphics *graphics;
};

static enum kind kind_of(const char *path)
{
    static const char *const extensions[] = {".svg", ".gif", ".png", ".pdf"};
    enum kind kind = SVG;
    while (kind < UNKNOWN && !(path && has_extension(path, extensions[kind])))
        kind++;
    return kind;
}

static bool check_kind(const struct options *options, enum kind kind, struct phrase *error)
{
    if (!options->file)
        return refuse(error, "export needs a file to write; add -o FILE.gif, .svg, .png or .pdf");
    if (options->sheet)
        return kind == SVG || kind == PDF ||
               refuse(error, "--sheet makes only SVG or PDF; end the file's name in .svg or .pdf");
    if (kind == UNKNOWN)
        return refuse(error, "%s has no known format; end its name in .gif, .svg, .png or .pdf",
                      phrase_quoted(options->file).text);
    return kind == SVG || kind == GIF || count_is_zero(options->settings.limit) ||
           refuse(error, "this format is a still, which --at chooses; for --limit, export a .gif, "
                         "an .svg or a --sheet");
}

static bool write_picture(const void *subject, FILE *stream)
{
    const struct job *job = subject;
    struct meter meter;
    const struct progress progress = meter_start(&meter, 1);
#ifdef HAVE_GIFLIB
    if (job->kind == GIF)
        return gif_write(job->film, job->graphics, stream, progress);
#endif
    if (job->kind == PDF)
        return pdf_write(job->film, job->graphics, stream, progress);
    return job->kind == PNG ? png_write(job->film, job->graphics, stream)
                            : svg_write(job->film, stream);
}

static bool save_film(const char *path, const struct film *film, struct phrase *error)
{
    struct job job = {.kind = kind_of(path), .film = film};
#ifndef HAVE_GIFLIB
    if (job.kind == GIF)
        return refuse(error,
                      "this build has no GIF support; install giflib, Cairo and Pango (libgif-dev "
                      "and libpango1.0-dev on Debian) and rebuild with -Dgif=enabled "
                      "-Dpictures=enabled, as scripts/run does, or export an .svg");
#endif
    job.graphics = job.kind == SVG ? NULL : load_graphics(error);
    return (job.kind == SVG || job.graphics) && check_writable(path, error) &&
           save_file(path, (struct contents){write_picture, &job}, error);
}

/* Whoever gives both is likely to expect the part to take that long. */
static void explain_duration(const struct options *options, const struct film *film)
{
    if (options->settings.duration > 0 && options->settings.has_limit && !film->sheet &&
        isatty(STDERR_FILENO))
        complain(phrase_of("--duration is the whole solve's, so this part takes %.3g s; --speed "
                           "sets its pace directly",
                           film->last_shot * film->interval)
                     .text);
}

static enum status export_session(struct session *session, const struct options *options,
                                  struct phrase *error)
{
    struct canvas canvas = {0};
    struct display display = {.look = look_for_pictures(options),
                              .slide = {.number = 1, .title = "Tower of Hanoi", .caption = ""}};
    struct film film = {.session = session,
                        .theme = display.look.theme,
                        .width = options->width,
                        .sheet = options->sheet,
                        .canvas = &canvas};
    if (!panels_from_options(&display.panels, options, session, error) || !film_plan(&film, error))
        return STATUS_BAD_INPUT;

    const struct frame frame = frame_of(session);
    if (display.panels.count > 0 || frame.grain != GRAIN_MOVE || options->given[OPTION_BUG])
        film.display = &display;
    explain_duration(options, &film);
    const bool saved = (!film.display || snapshot_fit(&canvas, &display, &frame) ||
                        refuse(error, "out of memory; close some programs and try again")) &&
                       save_film(options->file, &film, error);
    canvas_free(&canvas);
    return saved ? STATUS_OK : STATUS_FAILED;
}

static enum status run_export(const struct options *options, struct phrase *error)
{
    const enum kind kind = kind_of(options->file);
    struct options playing = *options;
    struct session session = {0};
    /* A still is a limit of no steps. */
    playing.settings.has_limit |= (options->at || kind == PNG || kind == PDF) && !options->sheet;
    if (!session_from_options(&session, &playing, MODE_WATCH, error))
        return STATUS_BAD_INPUT;
    session_play(&session); /* A quiz starts paused. */
    const enum status status = check_kind(options, kind, error)
                                   ? export_session(&session, options, error)
                                   : STATUS_BAD_INPUT;
    session_free(&session);
    if (signals_fatal())
        error->text[0] = '\0'; /* whoever interrupted it knows why it stopped */
    return status;
}

const struct command export_command = {
    .name = "export",
    .operands = "[DISKS] -o FILE",
    .summary = "Write an animation, a still or a worksheet",
    .details = "GIF and SVG are animated. PNG and PDF are stills, and so is --at without --limit.\n"
               "--duration is the whole solve's, even when --limit takes only a part of it.\n\n"
               "  hanoi export 5 -o slide.gif\n"
               "  hanoi export 3 --at 3 --panel tree -o halfway.png\n"
               "  hanoi export 3 --sheet --quiz -o worksheet.pdf\n",
    .options = COMMAND_OPTIONS(CODE_OPTIONS, ANIMATION_OPTIONS, OPTION_LIMIT, OPTION_OUTPUT,
                               OPTION_WIDTH, OPTION_SHEET, OPTION_PANEL, OPTION_STEP, OPTION_DEPTH,
                               OPTION_BUG, OPTION_QUIZ),
    .run = run_export,
};
