/* getopt_long() would accept abbreviations, and any later option could then break a script. */
#include "cli/options.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

const char *const command_names[COMMANDS] = {
    [COMMAND_WATCH] = "watch",   [COMMAND_MOVES] = "moves",   [COMMAND_COUNT] = "count",
    [COMMAND_SHOW] = "show",     [COMMAND_PLAY] = "play",     [COMMAND_CHECK] = "check",
    [COMMAND_REPLAY] = "replay", [COMMAND_EXPORT] = "export",
};

struct parser {
    struct options *options;
    const char *const *next;
    const char *const *end;
    uint64_t given; /* bit i is set once option_table[i] has been seen */
    struct phrase *error;
};

/* "--name", "--name=value", "-n" or "-nvalue". Sets *value if one is attached. */
static const struct option *find_option(const char *word, const char **value)
{
    const size_t length = strcspn(word + 2, "=");
    for (int i = 0; i < option_count; i++) {
        const struct option *option = &option_table[i];
        if (word[1] == option->letter) {
            *value = word[2] != '\0' ? word + 2 + (word[2] == '=') : NULL;
            return option;
        }
        if (word[1] == '-' && strlen(option->name) == length &&
            strncmp(word + 2, option->name, length) == 0) {
            *value = word[2 + length] == '=' ? word + 3 + length : NULL;
            return option;
        }
    }
    return NULL;
}

static bool refuse_unknown(const char *word, struct phrase *error)
{
    enum { ALIKE = 3 };
    for (int i = 0; i < option_count; i++) {
        if (strncasecmp(word + strspn(word, "-"), option_table[i].name, ALIKE) == 0) {
            return refuse(error, "unknown option %s; try --%s, or see 'hanoi --help'",
                          phrase_quoted(word).text, option_table[i].name);
        }
    }
    return refuse(error, "unknown option %s; see 'hanoi --help'", phrase_quoted(word).text);
}

static bool take_option(struct parser *parser, const char *word)
{
    const char *value = NULL;
    const struct option *option = find_option(word, &value);
    if (!option)
        return refuse_unknown(word, parser->error);
    if (!option->argument && value)
        return refuse(parser->error, "--%s takes no value; give it alone", option->name);
    if (option->argument && !value && parser->next < parser->end)
        value = *parser->next++;
    if (option->argument && !value)
        return refuse(parser->error, "--%s needs a value; give %s: %s", option->name,
                      option->argument, option->help);

    struct phrase wanted;
    parser->given |= (uint64_t)1 << (option - option_table);
    return option->set(parser->options, value, &wanted) ||
           refuse(parser->error, "--%s cannot be %s; give %s", option->name,
                  phrase_quoted(value ? value : "").text, wanted.text);
}

static void take_command(struct options *options)
{
    struct phrase names;
    const int command = options->operand_count > 0
                            ? choose_keyword(options->operands[0], command_names, COMMANDS, &names)
                            : -1;
    if (command >= 0) {
        options->command = (enum command_id)command;
        options->operands++;
        options->operand_count--;
    }
}

static bool check_options_apply(const struct parser *parser)
{
    for (int i = 0; i < option_count; i++) {
        const unsigned commands = option_table[i].commands;
        if (!(parser->given >> i & 1) || commands & 1U << parser->options->command)
            continue;
        const char *takers[COMMANDS];
        int count = 0;
        for (int command = 0; command < COMMANDS; command++) {
            if (commands & 1U << command)
                takers[count++] = command_names[command];
        }
        return refuse(parser->error, "--%s is not an option of %s; use it with %s",
                      option_table[i].name, command_names[parser->options->command],
                      phrase_of_choices(takers, count).text);
    }
    return true;
}

bool options_parse(struct options *options, int argc, const char *const argv[],
                   const char *operands[], struct phrase *error)
{
    *options = (struct options){
        .operands = operands, .settings = {.speed = 2}, .theme = &themes[0], .width = 800};
    struct parser parser = {
        .options = options, .next = argv + min(1, argc), .end = argv + argc, .error = error};

    bool options_ended = false;
    while (parser.next < parser.end) {
        const char *word = *parser.next++;
        /* "-" is standard input, and "-3" is better refused as a number of disks. */
        if (options_ended || word[0] != '-' || word[1] == '\0' || isdigit((unsigned char)word[1]))
            operands[options->operand_count++] = word;
        else if (strcmp(word, "--") == 0)
            options_ended = true;
        else if (!take_option(&parser, word))
            return false;
    }
    take_command(options);
    return options->help || check_options_apply(&parser);
}
