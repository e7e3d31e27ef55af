#include "cli/options.h"

#include "notation/numbers.h"
#include "view/panels/panel.h"

#include <strings.h>

enum {
    WATCH = 1 << COMMAND_WATCH,
    MOVES = 1 << COMMAND_MOVES,
    COUNT = 1 << COMMAND_COUNT,
    SHOW = 1 << COMMAND_SHOW,
    PLAY = 1 << COMMAND_PLAY,
    CHECK = 1 << COMMAND_CHECK,
    REPLAY = 1 << COMMAND_REPLAY,
    EXPORT = 1 << COMMAND_EXPORT,
    ON_SCREEN = WATCH | PLAY | REPLAY,
    EVERY = (1 << COMMANDS) - 1,
};

int choose_keyword(const char *value, const char *const keywords[], int count,
                   struct phrase *wanted)
{
    for (int i = 0; i < count; i++) {
        if (strcasecmp(value, keywords[i]) == 0)
            return i;
    }
    *wanted = phrase_of_choices(keywords, count);
    return -1;
}

static bool set_rules(struct options *options, const char *value, struct phrase *wanted)
{
    const char *names[RULE_SETS];
    for (int i = 0; i < RULE_SETS; i++)
        names[i] = rules_name((hanoi_rules)i);
    const int choice = choose_keyword(value, names, RULE_SETS, wanted);
    options->has_rules = true;
    options->rules = (hanoi_rules)max(0, choice);
    return choice >= 0;
}

static bool set_solver(struct options *options, const char *value, struct phrase *wanted)
{
    const char *const names[] = {solver_name(HANOI_RECURSIVE), solver_name(HANOI_ITERATIVE)};
    const int choice = choose_keyword(value, names, LENGTH(names), wanted);
    options->settings.solver = (hanoi_solver)max(0, choice);
    return choice >= 0;
}

static bool set_panel(struct options *options, const char *value, struct phrase *wanted)
{
    const char *names[16] = {"none"};
    for (int i = 0; i < panel_count; i++)
        names[1 + i] = panels[i]->name;
    const int choice = choose_keyword(value, names, 1 + panel_count, wanted);
    options->panel = choice > 0 ? panels[choice - 1] : NULL;
    return choice >= 0;
}

static bool set_theme(struct options *options, const char *value, struct phrase *wanted)
{
    const char *names[16];
    for (int i = 0; i < theme_count; i++)
        names[i] = themes[i].name;
    const int choice = choose_keyword(value, names, theme_count, wanted);
    options->theme = &themes[max(0, choice)];
    return choice >= 0;
}

static bool set_style(struct options *options, const char *value, struct phrase *wanted)
{
    static const char *const names[] = {[STYLE_BLOCKS] = "blocks", [STYLE_ASCII] = "ascii"};
    const int choice = choose_keyword(value, names, LENGTH(names), wanted);
    options->style = (enum style)max(0, choice);
    return choice >= 0;
}

static bool set_color(struct options *options, const char *value, struct phrase *wanted)
{
    static const char *const names[] = {"auto", "always", "never"};
    const int choice = choose_keyword(value, names, LENGTH(names), wanted);
    options->color = (enum color_choice)max(0, choice);
    return choice >= 0;
}

static bool set_order(struct options *options, const char *value, struct phrase *wanted)
{
    static const char *const names[] = {"from-to", "to-from"};
    const int choice = choose_keyword(value, names, LENGTH(names), wanted);
    options->order = choice == 0 ? ORDER_FROM_TO : ORDER_TO_FROM;
    return choice >= 0;
}

static bool set_pegs(struct options *options, const char *value, struct phrase *wanted)
{
    return parse_int(value, HANOI_MIN_PEGS, HANOI_MAX_PEGS, &options->pegs) ||
           refuse(wanted, "a number from %d to %d", HANOI_MIN_PEGS, HANOI_MAX_PEGS);
}

static bool set_width(struct options *options, const char *value, struct phrase *wanted)
{
    enum { NARROWEST = 200, WIDEST = 4000 };
    return parse_int(value, NARROWEST, WIDEST, &options->width) ||
           refuse(wanted, "a number of pixels from %d to %d", NARROWEST, WIDEST);
}

static bool set_seed(struct options *options, const char *value, struct phrase *wanted)
{
    hanoi_count seed = {0};
    options->has_seed = parse_count(value, &seed) && seed.high == 0;
    options->seed = seed.low;
    return options->has_seed || refuse(wanted, "a whole number below 2^64");
}

static bool set_limit(struct options *options, const char *value, struct phrase *wanted)
{
    options->settings.has_limit = parse_count(value, &options->settings.limit);
    return options->settings.has_limit || refuse(wanted, "a number of moves");
}

static bool set_speed(struct options *options, const char *value, struct phrase *wanted)
{
    options->settings.duration = 0;
    return parse_positive(value, &options->settings.speed) ||
           refuse(wanted, "moves a second, above zero, such as 2, 0.5 or 1/60");
}

static bool set_duration(struct options *options, const char *value, struct phrase *wanted)
{
    return parse_duration(value, &options->settings.duration) ||
           refuse(wanted, "a time above zero, such as 90, 90s, 5m or 1h");
}

/* Defines the setter for an option that takes any value, or none. */
#define SIMPLE_SETTER(name, assignment)                                                            \
    static bool name(struct options *options, const char *value, struct phrase *wanted)            \
    {                                                                                              \
        (void)value, (void)wanted;                                                                 \
        assignment;                                                                                \
        return true;                                                                               \
    }

SIMPLE_SETTER(set_disks, options->disks = value)
SIMPLE_SETTER(set_from, options->from = value)
SIMPLE_SETTER(set_to, options->to = value)
SIMPLE_SETTER(set_start, options->start = value)
SIMPLE_SETTER(set_at, options->at = value)
SIMPLE_SETTER(set_format, options->format = value)
SIMPLE_SETTER(set_file, options->file = value)
SIMPLE_SETTER(set_paused, options->settings.paused = true)
SIMPLE_SETTER(set_loop, options->settings.ending = ENDING_LOOP)
SIMPLE_SETTER(set_exit, options->settings.ending = ENDING_EXIT)
SIMPLE_SETTER(set_table, options->table = true)
SIMPLE_SETTER(set_sheet, options->sheet = true)
SIMPLE_SETTER(set_help, options->help = true)
SIMPLE_SETTER(set_version, options->version = true)

/* clang-format off */
const struct option option_table[] = {
    {"disks",    'n', "N",        EVERY, "1 to 64; the same as DISKS", set_disks},
    {"rules",    0,   "NAME",     EVERY, "classic, adjacent or cyclic", set_rules},
    {"solver",   0,   "NAME",     EVERY, "recursive or iterative", set_solver},
    {"from",     0,   "PEG",      EVERY, "the start peg (default: the first)", set_from},
    {"to",       0,   "PEG",      EVERY, "the goal peg (default: the last)", set_to},
    {"pegs",     0,   "N",        EVERY, "3 to 8", set_pegs},
    {"start",    0,   "POSITION", EVERY, "such as 5,4/3/2,1, or random", set_start},
    {"seed",     0,   "N",        EVERY, "repeats a random start", set_seed},
    {"at",       0,   "K",        EVERY, "moves already made: a number, 50% or end", set_at},
    {"speed",    0,   "N",        ON_SCREEN | COUNT | EXPORT, "moves a second (default: 2)", set_speed},
    {"duration", 0,   "TIME",     ON_SCREEN | EXPORT, "the whole solve's time: 90s, 5m, 1h", set_duration},
    {"paused",   0,   NULL,       ON_SCREEN, "start paused", set_paused},
    {"loop",     0,   NULL,       ON_SCREEN, "at the end, start again", set_loop},
    {"exit",     0,   NULL,       ON_SCREEN, "at the end, leave", set_exit},
    {"panel",    0,   "NAME",     ON_SCREEN, "none, code, monks, counter, rule, graph or log", set_panel},
    {"style",    0,   "NAME",     ON_SCREEN | SHOW, "blocks or ascii", set_style},
    {"theme",    0,   "NAME",     ON_SCREEN | SHOW | EXPORT, "rainbow, colorblind, parity or mono", set_theme},
    {"color",    0,   "WHEN",     ON_SCREEN | SHOW, "auto, always or never", set_color},
    {"format",   0,   "NAME",     MOVES | SHOW | CHECK, "one of the formats above", set_format},
    {"limit",    0,   "N",        MOVES | EXPORT, "at most this many moves", set_limit},
    {"table",    0,   NULL,       COUNT, "how moves and time grow with the disks", set_table},
    {"save",     0,   "FILE",     PLAY | REPLAY, "keep the game's moves, for check and replay", set_file},
    {"order",    0,   "ORDER",    CHECK | REPLAY, "from-to or to-from, where a list does not say", set_order},
    {"output",   'o', "FILE",     EXPORT, "the .gif or .svg to write", set_file},
    {"width",    0,   "PIXELS",   EXPORT, "200 to 4000 (default: 800)", set_width},
    {"sheet",    0,   NULL,       EXPORT, "an SVG grid of every step", set_sheet},
    {"help",     'h', NULL,       EVERY, "show this help", set_help},
    {"version",  0,   NULL,       EVERY, "show the version", set_version},
};
/* clang-format on */

const int option_count = LENGTH(option_table);
