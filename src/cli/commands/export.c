#include "cli/command.h"
#include "cli/files.h"
#include "cli/puzzle_options.h"
#include "core/count.h"
#include "export/gif.h"
#include "export/svg.h"
#include "notation/numbers.h"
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

static bool plan(const struct options *options, struct film *film, struct phrase *error)
{
    struct excerpt *excerpt = &film->excerpt;
    if (options->at && !options->settings.has_limit && !options->sheet)
        excerpt->count = count_of(0);
    const struct phrase moves = count_with_noun(excerpt->count, "move");
    if (options->sheet) {
        return (!count_less(count_of(MOST_SHEET_MOVES), excerpt->count) && film_plan(film, 1)) ||
               refuse(error,
                      "%s are past a sheet's limit of %d; choose some with --at and --limit, "
                      "or animate them with --duration",
                      moves.text, MOST_SHEET_MOVES);
    }
    const double speed =
        options->settings.duration > 0 && !count_is_zero(fewest_moves(&excerpt->puzzle))
            ? count_to_double(fewest_moves(&excerpt->puzzle)) / options->settings.duration
            : options->settings.speed;
    if (speed * LONGEST_INTERVAL < 1)
        return refuse(
            error,
            "an export's moves can be at most %d s apart; raise --speed or shorten --duration",
            LONGEST_INTERVAL);
    return film_plan(film, speed) ||
           refuse(error,
                  "%s at this speed are past the limit of %d positions; use a --duration of "
                  "up to %ds, or choose some with --at and --limit",
                  moves.text, MOST_SHOTS, MOST_SHOTS / FRAMES_PER_SECOND);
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

static bool write_sheet(const void *film, FILE *stream)
{
    return svg_write_sheet(film, stream);
}

static bool save_film(const struct options *options, const struct film *film, struct phrase *error)
{
    struct contents contents = {options->sheet ? write_sheet : write_svg, film};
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
    struct film film = {.theme = &themes[options->theme], .width = options->width};
    if (!excerpt_from_options(options, &film.excerpt, error) || !check_file_name(options, error) ||
        !plan(options, &film, error))
        return STATUS_BAD_INPUT;
    const bool saved = save_film(options, &film, error);
    if (signals_fatal())
        error->text[0] = '\0'; /* whoever interrupted it knows why it stopped */
    return saved ? STATUS_OK : STATUS_FAILED;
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
