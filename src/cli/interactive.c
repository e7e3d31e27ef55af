#include "cli/interactive.h"

#include "cli/files.h"
#include "cli/save_game.h"
#include "term/loop.h"
#include "view/panels/panel.h"

#include <stdlib.h>
#include <unistd.h>

struct look look_from_options(const struct options *options, const struct abilities *abilities)
{
    const char *no_color = getenv("NO_COLOR");
    const bool unwanted = (no_color && no_color[0] != '\0') || !isatty(STDOUT_FILENO);
    const bool plain = options->color == COLOR_NEVER || (options->color == COLOR_AUTO && unwanted);
    const bool ascii = abilities->charset == CHARSET_ASCII || options->style == STYLE_ASCII;
    return (struct look){.style = ascii ? STYLE_ASCII : STYLE_BLOCKS,
                         .theme = options->theme,
                         .depth = plain ? COLORS_NONE : abilities->depth,
                         .charset = abilities->charset,
                         .lacks_reverse_color = abilities->lacks_reverse_color};
}

bool require_terminal(struct abilities *abilities, struct phrase *error)
{
    static const char way_out[] = "'hanoi moves' and 'hanoi show' work without one";
    const char *name = getenv("TERM");
    if (!isatty(STDOUT_FILENO))
        return refuse(error, "standard output is not a terminal; %s", way_out);
    if (!name || name[0] == '\0')
        return refuse(error, "TERM is not set, so the terminal is unknown; %s", way_out);
    *abilities = abilities_probe();
    if (!abilities->entry) {
        return refuse(error,
                      "this machine has no terminfo entry for TERM %s; install it, or try "
                      "TERM=xterm-256color; %s",
                      phrase_quoted(name).text, way_out);
    }
    return abilities->addressable || refuse(error, "TERM %s is not a terminal that can animate; %s",
                                            phrase_quoted(name).text, way_out);
}

static bool check_panel(const struct panel *panel, const struct frame *frame, struct phrase *error)
{
    if (!panel || panel->applies(frame))
        return true;
    const char *names[16];
    int count = 0;
    for (int i = 0; i < panel_count; i++) {
        if (panels[i]->applies(frame))
            names[count++] = panels[i]->name;
    }
    return refuse(error, "the %s panel has nothing to show here; give %s", panel->name,
                  phrase_of_choices(names, count).text);
}

enum status run_interactively(const struct options *options, const struct abilities *abilities,
                              struct session *session, const char *list_name, struct phrase *error)
{
    const struct frame frame = frame_of(session);
    if (!check_panel(options->panel, &frame, error))
        return STATUS_BAD_INPUT;
    if (options->file && !check_writable(options->file, error))
        return STATUS_FAILED;
    struct controller controller = {
        .session = *session,
        .display = {.look = look_from_options(options, abilities), .panel = options->panel}};
    controller.session.list_name = list_name;
    const bool ran = loop_run(&controller, abilities, error);
    canvas_free(&controller.canvas);
    *session = controller.session;
    session_settle(session);
    const bool saved = !options->file || save_game(session, options->file, error);
    return ran && saved ? STATUS_OK : STATUS_FAILED;
}
