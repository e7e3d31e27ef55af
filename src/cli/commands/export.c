#include "cli/command.h"
#include "cli/files.h"
#include "cli/start.h"
#include "export/gif.h"
#include "export/svg.h"
#include "term/clock.h"
#include "term/signals.h"

#include <string.h>
#include <strings.h>
#include <unistd.h>

static bool has_extension(const char *path, const char *extension)
{
    const char *dot = strrchr(path, '.');
    return dot && strcasecmp(dot, extension) == 0;
}

static bool check_file_name(const struct options *options, struct phrase *error)
{
    if (!options->file)
        return refuse(error, "export needs a file to write; add -o FILE.gif or -o FILE.svg");
    if (has_extension(options->file, ".svg"))
        return true;
    if (options->sheet)
        return refuse(error, "--sheet makes only SVG; end the file's name in .svg");
    return has_extension(options->file, ".gif") ||
           refuse(error, "%s has no known format; end its name in .gif or .svg",
                  phrase_quoted(options->file).text);
}

#ifdef HAVE_GIFLIB
struct meter {
    double next_report;
    bool shown;
};

/* A quick export says nothing, and a log file gets a line now and then. */
static bool show_progress(void *context, double share_done)
{
    struct meter *meter = context;
    const bool live = isatty(STDERR_FILENO);
    if (clock_seconds() >= meter->next_report || (share_done >= 1 && meter->shown)) {
        fprintf(stderr, "hanoi: exporting, %.0f%%%c", 100 * share_done,
                live && share_done < 1 ? '\r' : '\n');
        meter->next_report = clock_seconds() + (live ? 0.1 : 5);
        meter->shown = true;
    }
    return !signals_fatal();
}

static bool write_gif(const void *film, FILE *stream)
{
    struct meter meter = {.next_report = clock_seconds() + 1};
    return gif_write(film, stream, (struct progress){show_progress, &meter});
}
#endif

static bool write_svg(const void *film, FILE *stream)
{
    return svg_write(film, stream);
}

static bool save_film(const struct options *options, const struct film *film, struct phrase *error)
{
    struct contents contents = {write_svg, film};
    if (has_extension(options->file, ".gif")) {
#ifdef HAVE_GIFLIB
        contents.write = write_gif;
#else
        return refuse(error,
                      "this build has no GIF support; install giflib (libgif-dev on Debian) "
                      "and rebuild with -Dgif=enabled, as scripts/run does, or export an .svg");
#endif
    }
    return check_writable(options->file, error) && save_file(options->file, contents, error);
}

static enum status run_export(const struct options *options, struct phrase *error)
{
    struct options playing = *options;
    struct session session;
    /* --at alone gives a still, which is a limit of no steps. */
    playing.settings.has_limit |= options->at && !options->sheet;
    if (!session_from_options(&session, &playing, MODE_WATCH, error))
        return STATUS_BAD_INPUT;

    struct film film = {.session = &session,
                        .theme = &themes[options->theme],
                        .width = options->width,
                        .sheet = options->sheet};
    enum status status = STATUS_BAD_INPUT;
    if (check_file_name(options, error) && film_plan(&film, error))
        status = save_film(options, &film, error) ? STATUS_OK : STATUS_FAILED;
    session_free(&session);
    if (signals_fatal())
        error->text[0] = '\0'; /* whoever interrupted it knows why it stopped */
    return status;
}

const struct command export_command = {
    .name = "export",
    .operands = "[DISKS] -o FILE",
    .summary = "Write an animation or a still, as GIF or SVG",
    .details = "--at alone gives a still; with --limit, it animates that many moves.\n\n"
               "  hanoi export 5 -o slide.gif\n"
               "  hanoi export 4 --at 7 -o halfway.svg\n"
               "  hanoi export 3 --sheet -o handout.svg\n",
    .options = "speed duration theme limit output width sheet",
    .run = run_export,
};
