#include "cli/pictures.h"

#include "term/clock.h"
#include "term/signals.h"

#include <dlfcn.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

const struct graphics *load_graphics(struct phrase *error)
{
    /* The program's run path says where it is. It stays loaded until exit. */
    void *module = dlopen("hanoi-graphics.so", RTLD_LAZY);
    const struct graphics *graphics = module ? dlsym(module, "module_graphics") : NULL;
    if (!graphics) {
        refuse(
            error,
            "GIF, PNG and PDF need Cairo and Pango (%s); install them (libpango1.0-dev on "
            "Debian) and rebuild with -Dpictures=enabled, as scripts/run does, or export an .svg",
            dlerror());
    }
    return graphics;
}

struct look look_for_pictures(const struct options *options)
{
    return (struct look){.style = options->style,
                         .theme = &themes[options->theme],
                         .depth = COLORS_256,
                         .knows_paper = true,
                         .paper = PAPER_RGB,
                         .charset = CHARSET_UNICODE};
}

bool has_extension(const char *path, const char *extension)
{
    const char *dot = strrchr(path, '.');
    return dot && strcasecmp(dot, extension) == 0;
}

/* A log file gets a line only now and then. */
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

struct progress meter_start(struct meter *meter, double quiet_seconds)
{
    *meter = (struct meter){.next_report = clock_seconds() + quiet_seconds};
    return (struct progress){show_progress, meter};
}
