#include "cli/slides.h"

#include "cli/puzzle_options.h"
#include "cli/start.h"

#include <ctype.h>
#include <string.h>

enum { MOST_WORDS = 64 };

#define SLIDE_OPTIONS                                                                              \
    PUZZLE_OPTIONS, CODE_OPTIONS, ANIMATION_OPTIONS, OPTION_SEED, OPTION_PAUSED, OPTION_LOOP,      \
        OPTION_PANEL, OPTION_STYLE

/* A slide's command, parsed. Its options point into it. */
struct order {
    struct phrase text;
    const char *words[MOST_WORDS];
    const char *operands[MOST_WORDS];
    int count;
    struct options options;
    enum mode mode;
};

/* As in a shell, quotes keep a word whole and # starts a comment. Nothing else is special. */
static bool split_words(struct order *order, const char *command, struct phrase *error)
{
    char *end = order->text.text;
    if (strlen(command) >= sizeof order->text.text)
        return refuse(error, "this command is too long; leave some of it out");
    for (order->count = 0; *command != '\0' && *command != '#'; command += strspn(command, " \t")) {
        char quote = '\0';
        if (order->count == MOST_WORDS)
            return refuse(error, "this command has too many words; leave some out");
        order->words[order->count++] = end;
        for (; *command != '\0' && (quote || !isblank((unsigned char)*command)); command++) {
            if (quote ? *command == quote : strchr("'\"", *command) != NULL)
                quote = (char)(quote ? '\0' : *command);
            else
                *end++ = *command;
        }
        *end++ = '\0';
        if (quote)
            return refuse(error, "a quote is never closed; add its other half");
    }
    return true;
}

static bool take_mode(struct order *order, struct phrase *error)
{
    struct options *options = &order->options;
    const char *word = options->operand_count > 0 ? options->operands[0] : "";
    const int place = keywords_find((struct keywords){{"watch", "play"}}, word);
    order->mode = place == 1 ? MODE_PLAY : MODE_WATCH;
    if (place >= 0) {
        options->operands++;
        options->operand_count--;
    }
    if (options->operand_count > 1 && is_digit(options->operands[0][0])) {
        return refuse(error,
                      "%s is not an option; those start with --, and no shell reads this line",
                      phrase_quoted(options->operands[1]).text);
    }
    return place >= 0 || !isalpha((unsigned char)word[0]) ||
           refuse(error,
                  "a slide can watch or play, but not %s; to show this line as text, put it in "
                  "`backticks` or a ```text block",
                  phrase_quoted(word).text);
}

static bool check_options(const struct order *order, struct phrase *error)
{
    const enum option_id *for_play = OPTION_LIST(SLIDE_OPTIONS);
    const enum option_id *for_watch = OPTION_LIST(SLIDE_OPTIONS, OPTION_QUIZ, OPTION_BUG,
                                                  OPTION_STEP, OPTION_DEPTH, OPTION_LIMIT);
    enum option_id stray;
    if (options_find_stray(&order->options, order->mode == MODE_PLAY ? for_play : for_watch,
                           &stray))
        return refuse(error, "--%s does nothing on this slide; take it out",
                      option_table[stray].name);
    return true;
}

static bool parse_order(struct order *order, const struct options *defaults, const char *command,
                        struct phrase *error)
{
    struct options *options = &order->options;
    *order = (struct order){.options = *defaults};
    options->operands = order->operands;
    options->operand_count = 0;
    memset(options->given, 0, sizeof options->given);
    if (!split_words(order, command, error) ||
        !options_add(options, order->count, order->words, error) || !take_mode(order, error) ||
        !check_options(order, error))
        return false;
    if (options->operand_count > 0 && !options->given[OPTION_DISKS])
        options->disks = NULL;
    for (int id = 0; id < OPTION_COUNT; id++)
        options->given[id] |= defaults->given[id];
    return true;
}

static bool open_slide(struct controller *controller, struct order *order,
                       const struct options *defaults, const struct slide *slide,
                       struct phrase *error)
{
    struct session *session = &controller->session;
    const struct settings *settings = &order->options.settings;
    if (!parse_order(order, defaults, slide->command ? slide->command : "hanoi --paused", error))
        return false;
    if (!session_from_options(session, &order->options, order->mode, error))
        return false;
    const bool waits = (settings->paused || settings->quiz) && slide->command && !session->by_hand;
    controller->deck.clicks = waits ? session_steps_ahead(session) : (struct span){0};
    return panels_from_options(&controller->display.panels, &order->options, session, error);
}

static void show_slide(struct controller *controller, int number)
{
    struct slides *slides = controller->deck.slides;
    const struct slide *slide = &slides->lesson->slides[number - 1];
    struct look *look = &controller->display.look;
    struct order order;
    struct phrase error;
    open_slide(controller, &order, &slides->defaults, slide, &error);
    controller->display.slide = (struct slide_view){number, slides->lesson->count, slide->title,
                                                    slide->caption, !slide->command};
    /* A look that was chosen with a key lasts until a slide asks for another. */
    if (order.options.theme != slides->theme)
        look->theme = &themes[order.options.theme];
    if (order.options.style != slides->style && look->charset != CHARSET_ASCII)
        look->style = order.options.style;
    slides->theme = order.options.theme;
    slides->style = order.options.style;
}

bool slides_check(struct slides *slides, const struct lesson *lesson, const struct options *options,
                  struct phrase *error)
{
    *slides = (struct slides){lesson, *options, options->theme, options->style};
    /* A random start must be the same on the way back. */
    slides->defaults.seed = seed_from_options(options);
    slides->defaults.given[OPTION_SEED] = true;

    struct controller trial = {0};
    bool fine = true;
    for (const struct slide *slide = lesson->slides; fine && slide < lesson->slides + lesson->count;
         slide++) {
        struct order order;
        struct phrase cause;
        fine = open_slide(&trial, &order, &slides->defaults, slide, &cause) ||
               refuse(error, "line %d: %s",
                      slide->command ? slide->command_line : slide->heading_line, cause.text);
    }
    controller_free(&trial);
    return fine;
}

void slides_start(struct slides *slides, struct controller *controller, int number)
{
    controller->deck = (struct deck){.open = show_slide, .slides = slides};
    show_slide(controller, number);
}
