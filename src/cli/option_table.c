/* Every option: its name, its line in the help, and how its value is read. */
#include "cli/options.h"

#include "listing/bugs.h"
#include "text/numbers.h"
#include "text/words.h"

#include <string.h>

static struct keywords list_rules(void)
{
    struct keywords names = {0};
    for (int i = 0; i < RULE_SETS; i++)
        keywords_add(&names, rules_name((hanoi_rules)i));
    return names;
}

static struct keywords list_solvers(void)
{
    return (struct keywords){{solver_name(HANOI_RECURSIVE), solver_name(HANOI_ITERATIVE)}};
}

static struct keywords list_panels(void)
{
    struct keywords names = {{"none"}};
    for (int i = 0; i < panel_count; i++)
        keywords_add(&names, panels[i]->name);
    return names;
}

static struct keywords list_themes(void)
{
    struct keywords names = {0};
    for (int i = 0; i < theme_count; i++)
        keywords_add(&names, themes[i].name);
    return names;
}

static struct keywords list_languages(void)
{
    struct keywords names = {0};
    for (int i = 0; i < language_count; i++)
        keywords_add(&names, languages[i].name);
    return names;
}

static struct keywords list_bugs(void)
{
    struct keywords names = {0};
    for (int i = 0; bugs[i].name; i++)
        keywords_add(&names, bugs[i].name);
    return names;
}

static bool read_parameters(struct options *options, const char *value, struct phrase *wanted)
{
    return dialect_read_parameters(&options->settings.dialect, value, wanted);
}

static bool read_panels(struct options *options, const char *value, struct phrase *wanted)
{
    options->panels.count = 0;
    do {
        value += strspn(value, " ");
        const int length = (int)strcspn(value, ",");
        const int place = keywords_find(list_panels(), phrase_of("%.*s", length, value).text);
        if (place < 0)
            return refuse(wanted, "%s, or a list such as code,tree",
                          keywords_in_words(list_panels()).text);
        if (place > 0 && !panel_list_has(&options->panels, panels[place - 1]))
            options->panels.at[options->panels.count++] = panels[place - 1];
        value += length;
    } while (*value++ == ',');
    return true;
}

static bool read_seed(struct options *options, const char *value, struct phrase *wanted)
{
    hanoi_count seed = {0};
    const bool fits = parse_count(value, &seed) && seed.high == 0;
    options->seed = seed.low;
    return fits || refuse(wanted, "a whole number below 2^64");
}

static bool read_limit(struct options *options, const char *value, struct phrase *wanted)
{
    options->settings.has_limit = parse_count(value, &options->settings.limit);
    return options->settings.has_limit || refuse(wanted, "a whole number");
}

static bool read_speed(struct options *options, const char *value, struct phrase *wanted)
{
    options->settings.duration = 0;
    return parse_positive(value, &options->settings.speed) ||
           refuse(wanted, "moves a second, above zero, such as 2, 0.5 or 1/60");
}

static bool read_loop(struct options *options, const char *value, struct phrase *wanted)
{
    (void)value, (void)wanted;
    options->settings.ending = ENDING_LOOP;
    return true;
}

static bool read_exit(struct options *options, const char *value, struct phrase *wanted)
{
    (void)value, (void)wanted;
    options->settings.ending = ENDING_EXIT;
    return true;
}

#define FIELD(name) offsetof(struct options, name)

/* clang-format off */
const struct option option_table[OPTION_COUNT] = {
    [OPTION_DISKS]       = {"disks", "N", "1 to 64; the same as DISKS", VALUE_TEXT, FIELD(disks), .letter = 'n'},
    [OPTION_RULES]       = {"rules", "NAME", "", VALUE_CHOICE, FIELD(rules), .list = list_rules},
    [OPTION_SOLVER]      = {"solver", "NAME", "", VALUE_CHOICE, FIELD(settings.solver), .list = list_solvers},
    [OPTION_FROM]        = {"from", "PEG", "the start peg (default: the first)", .kind = VALUE_TEXT, FIELD(from)},
    [OPTION_TO]          = {"to", "PEG", "the goal peg (default: the last)", .kind = VALUE_TEXT, FIELD(to)},
    [OPTION_PEGS]        = {"pegs", "N", "3 to 8", .kind = VALUE_NUMBER, FIELD(pegs), HANOI_MIN_PEGS, HANOI_MAX_PEGS},
    [OPTION_START]       = {"start", "POSITION", "such as 5,4/3/2,1, or random", .kind = VALUE_TEXT, FIELD(start)},
    [OPTION_SEED]        = {"seed", "N", "repeats a random start, or a screensaver", VALUE_OTHER, .read = read_seed},
    [OPTION_AT]          = {"at", "K", "moves already made: a number, 50% or end", .kind = VALUE_TEXT, FIELD(at)},
    [OPTION_SPEED]       = {"speed", "N", "moves, or steps, a second (default: 2)", VALUE_OTHER, .read = read_speed},
    [OPTION_DURATION]    = {"duration", "TIME", "the whole solve's time: 90s, 5m, 1h", .kind = VALUE_TIME, FIELD(settings.duration)},
    [OPTION_PAUSED]      = {"paused", NULL, "start paused", .kind = VALUE_FLAG, FIELD(settings.paused)},
    [OPTION_QUIZ]        = {"quiz", NULL, "hide the next step, and ask for it", .kind = VALUE_FLAG, FIELD(settings.quiz)},
    [OPTION_LOOP]        = {"loop", NULL, "at the end, start again", VALUE_OTHER, .read = read_loop},
    [OPTION_EXIT]        = {"exit", NULL, "at the end, leave", VALUE_OTHER, .read = read_exit},
    [OPTION_SCREENSAVER] = {"screensaver", NULL, "the board alone, for ever; any key ends it", .kind = VALUE_FLAG, FIELD(screensaver)},
    [OPTION_MOTION]      = {"motion", "KIND", "whether plates fly: ", VALUE_CHOICE, FIELD(settings.motion), .keywords = {{"smooth", "none"}}},
    [OPTION_STEP]        = {"step", "WHAT", "what to step by: ", VALUE_CHOICE, FIELD(settings.grain), .keywords = {{"move", "line"}}},
    [OPTION_DEPTH]       = {"depth", "N", "the monks' depth; 1 is the fewest steps", VALUE_NUMBER, FIELD(settings.depth), 1, .high = HANOI_MAX_DISKS},
    [OPTION_PANEL]       = {"panel", "LIST", "one or more, as in code,tree, of ", VALUE_OTHER, .read = read_panels, .list = list_panels},
    [OPTION_LANGUAGE]    = {"language", "NAME", "of the code: ", VALUE_CHOICE, FIELD(settings.dialect.language), .list = list_languages},
    [OPTION_BASE]        = {"base", "N", "the disks in the code's base case (default: 1): ", VALUE_CHOICE, FIELD(settings.base), .keywords = {{"0", "1"}}},
    [OPTION_PARAMS]      = {"params", "LIST", "such as from,spare,to or from=src,to=dst,spare=aux", VALUE_OTHER, .read = read_parameters},
    [OPTION_BUG]         = {"bug", "NAME", "", VALUE_CHOICE, FIELD(bug), .list = list_bugs},
    [OPTION_STYLE]       = {"style", "NAME", "", VALUE_CHOICE, FIELD(style), .keywords = {{"blocks", "ascii"}}},
    [OPTION_THEME]       = {"theme", "NAME", "", VALUE_CHOICE, FIELD(theme), .list = list_themes},
    [OPTION_COLOR]       = {"color", "WHEN", "", VALUE_CHOICE, FIELD(color), .keywords = {{"auto", "always", "never"}}},
    [OPTION_FORMAT]      = {"format", "NAME", "one of the formats above", .kind = VALUE_TEXT, FIELD(format)},
    [OPTION_LIMIT]       = {"limit", "N", "stop after this many moves, or steps", VALUE_OTHER, .read = read_limit},
    [OPTION_TABLE]       = {"table", NULL, "how moves and time grow with the disks", .kind = VALUE_FLAG, FIELD(table)},
    [OPTION_SAVE]        = {"save", "FILE", "keep the game's moves, for check and replay", .kind = VALUE_TEXT, FIELD(file)},
    [OPTION_ORDER]       = {"order", "ORDER", "where a list does not say: ", VALUE_CHOICE, FIELD(order), .keywords = {{"from-to", "to-from"}}},
    [OPTION_PATTERN]     = {"pattern", "TEMPLATE", "how a move is written, as in 'Move {disk}: {from} -> {to}'; {} is anything else. Repeat it for other wordings", VALUE_LIST, FIELD(patterns), .high = MOST_PATTERNS},
    [OPTION_EXPLAIN]     = {"explain", NULL, "show the evidence under each verdict", .kind = VALUE_FLAG, FIELD(explain)},
    [OPTION_TRACE]       = {"trace", "FILE", "run this program, and show it in place of our solver", .kind = VALUE_TEXT, FIELD(trace_path)},
    [OPTION_RUN]         = {"run", NULL, "run the programs that are named, with your rights", .kind = VALUE_FLAG, FIELD(may_run)},
    [OPTION_INPUT]       = {"input", "LINE", "a line to send the program in place of the disks, which {n} stands for. Repeat it for more", VALUE_LIST, FIELD(inputs), .high = MOST_INPUT_LINES},
    [OPTION_CALL]        = {"call", "EXPRESSION", "run this in place of the main program, as in 'solve({n}, \"A\", \"C\", \"B\")'", .kind = VALUE_TEXT, FIELD(call)},
    [OPTION_TIMEOUT]     = {"timeout", "TIME", "how long the program may run (default: 30s, or for check 5s)", .kind = VALUE_TIME, FIELD(timeout)},
    [OPTION_PLAIN]       = {"plain", NULL, "write sentences and no screen, for a screen reader", .kind = VALUE_FLAG, FIELD(plain)},
    [OPTION_OUTPUT]      = {"output", "FILE", "the picture to write", VALUE_TEXT, FIELD(file), .letter = 'o'},
    [OPTION_WIDTH]       = {"width", "PIXELS", "200 to 4000 (default: 800, or more for a wide tree)", VALUE_NUMBER, FIELD(width), .low = 200, .high = 4000},
    [OPTION_SHEET]       = {"sheet", NULL, "every step, or by line a table; --quiz blanks it", .kind = VALUE_FLAG, FIELD(sheet)},
    [OPTION_SLIDE]       = {"slide", "N", "the slide to start at", VALUE_NUMBER, FIELD(slide), .low = 1, .high = HIGHEST_SLIDE},
    [OPTION_PRINT]       = {"print", NULL, "print the lesson's Markdown", .kind = VALUE_FLAG, FIELD(print)},
    [OPTION_NOTES]       = {"notes", NULL, "print each slide's notes for the speaker", .kind = VALUE_FLAG, FIELD(notes)},
    [OPTION_HANDOUT]     = {"handout", NULL, "with -o, one page a slide and not one a click", .kind = VALUE_FLAG, FIELD(handout)},
    [OPTION_HELP]        = {"help", NULL, "show this help", VALUE_FLAG, FIELD(help), .letter = 'h'},
    [OPTION_VERSION]     = {"version", NULL, "show the version", .kind = VALUE_FLAG, FIELD(version)},
};
/* clang-format on */
