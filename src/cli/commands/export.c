#include "cli/command.h"
#include "cli/files.h"
#include "cli/puzzle_options.h"
#include "core/count.h"
#include "export/gif.h"
#include "export/svg.h"
#include "notation/numbers.h"
#include "term/clock.h"

#include <stdlib.h>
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
    if (options->at && !options->has_limit && !options->sheet)
        excerpt->count = count_of(0);
    const struct phrase moves = count_with_noun(excerpt->count, "move");
    if (options->sheet) {
        return (!count_less(count_of(MOST_SHEET_MOVES), excerpt->count) && film_plan(film, 1)) ||
               refuse(error,
                      "%s are past a sheet's limit of %d; choose some with --at and --limit, "
                      "or animate them with --duration",
                      moves.text, MOST_SHEET_MOVES);
    }
    const double speed = settings_speed(&options->settings, fewest_moves(&excerpt->puzzle));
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
static void show_progress(void *context, double share_done)
{
    struct meter *meter = context;
    const bool live = isatty(STDERR_FILENO);
    if (clock_seconds() < meter->next_report && !(share_done >= 1 && meter->shown))
        return;
    fprintf(stderr, "hanoi: exporting, %.0f%%%c", 100 * share_done,
            live && share_done < 1 ? '\r' : '\n');
    meter->next_report = clock_seconds() + (live ? 0.1 : 5);
    meter->shown = true;
}

static bool render_gif(const struct film *film, FILE *stream, struct phrase *error)
{
    struct meter meter = {.next_report = clock_seconds() + 1};
    return gif_write(film, stream, (struct progress){show_progress, &meter}) ||
           refuse(error, "out of memory; try a smaller --width");
}
#else
static bool render_gif(const struct film *film, FILE *stream, struct phrase *error)
{
    (void)film, (void)stream;
    return refuse(error, "this build has no GIF support; install giflib (libgif-dev on Debian) and "
                         "rebuild with -Dgif=enabled, as scripts/run does, or export an .svg");
}
#endif

static bool render(const struct options *options, const struct film *film, FILE *stream,
                   struct phrase *error)
{
    if (has_extension(options->file, ".gif"))
        return render_gif(film, stream, error);
    return options->sheet ? svg_write_sheet(film, stream) : svg_write(film, stream);
}

/* The picture is made in memory, so an interrupted export leaves nothing behind. */
static bool render_and_save(const struct options *options, const struct film *film,
                            struct phrase *error)
{
    char *bytes = NULL;
    size_t size = 0;
    FILE *stream = open_memstream(&bytes, &size);
    bool done = stream && render(options, film, stream, error) && !ferror(stream);
    done = stream && fclose(stream) == 0 && done && save_file(options->file, bytes, size, error);
    free(bytes);
    if (!done && error->text[0] == '\0')
        refuse(error, "out of memory; export fewer moves with --limit");
    return done;
}

static enum status run_export(const struct options *options, struct phrase *error)
{
    struct film film = {.theme = options->theme, .width = options->width};
    if (!excerpt_from_options(options, &film.excerpt, error) || !check_file_name(options, error) ||
        !plan(options, &film, error))
        return STATUS_BAD_INPUT;
    return check_writable(options->file, error) && render_and_save(options, &film, error)
               ? STATUS_OK
               : STATUS_FAILED;
}

const struct command export_command = {
    .usage = "export [DISKS] -o FILE",
    .summary = "Write an animation or a still, as GIF or SVG",
    .details = "--at alone gives a still; with --limit, it animates that many moves.\n\n"
               "  hanoi export 5 -o slide.gif\n"
               "  hanoi export 4 --at 7 -o halfway.svg\n"
               "  hanoi export 3 --sheet -o handout.svg\n",
    .run = run_export,
};
