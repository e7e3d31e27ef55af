/* The list of commands: finding the one that was asked for, and its --help. */
#include "cli/command.h"

#include "session/key_lists.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

enum { LINE_WIDTH = 79 };

extern const struct command watch_command, moves_command, count_command, show_command, play_command,
    check_command, replay_command, export_command, code_command, lesson_command, trace_command;

/* The first is the default: `hanoi 3` means `hanoi watch 3`. */
static const struct command *const commands[] = {
    &watch_command, &moves_command,  &count_command,  &show_command,
    &play_command,  &check_command,  &replay_command, &export_command,
    &code_command,  &lesson_command, &trace_command,
};

static struct keywords command_names(int first)
{
    struct keywords names = {0};
    for (int i = first; i < LENGTH(commands); i++)
        keywords_add(&names, commands[i]->name);
    return names;
}

static struct keywords commands_that_take(enum option_id id)
{
    struct keywords names = {0};
    for (int i = 0; i < LENGTH(commands); i++) {
        if (option_is_among(id, commands[i]->options))
            keywords_add(&names, commands[i]->name);
    }
    return names;
}

const struct command *take_command(struct options *options, struct phrase *error)
{
    const char *word = options->operand_count > 0 ? options->operands[0] : "";
    const int place = keywords_find(command_names(0), word);
    const struct command *command = commands[max(0, place)];
    options->fewest_disks = command->allows_zero_disks ? 0 : 1;
    if (place >= 0) {
        options->operands++;
        options->operand_count--;
    }
    enum option_id stray;
    if (!options->help && options_find_stray(options, command->options, &stray)) {
        refuse(error, "--%s is not an option of %s; use it with %s", option_table[stray].name,
               command->name, keywords_in_words(commands_that_take(stray)).text);
        return NULL;
    }
    if (place < 0 && isalpha((unsigned char)word[0]) && !options->help && !options->version) {
        refuse(error, "%s is not a command or a number; give 1 to %d disks, or %s",
               phrase_quoted(word).text, HANOI_MAX_DISKS, keywords_in_words(command_names(1)).text);
        return NULL;
    }
    return command;
}

/* The keys run on as a paragraph, since a line for each would make the help too long. */
static void print_keys(enum mode mode)
{
    int column = LINE_WIDTH;
    struct key_list keys;
    list_every_key(&keys, 1U << mode);
    printf("\nKeys:");
    for (int i = 0; i < keys.count; i++) {
        const struct phrase entry = phrase_of("  %s (%s)", keys.at[i].keys, keys.at[i].meaning);
        if (column + (int)strlen(entry.text) > LINE_WIDTH) {
            putchar('\n');
            column = 0;
        }
        column += printf("%s", entry.text);
    }
    putchar('\n');
}

/* Wraps text between column `margin` and LINE_WIDTH. The cursor must be at the margin already. */
static void print_wrapped(int margin, const char *text)
{
    for (int column = margin; *text != '\0';) {
        const int length = (int)strcspn(text, " ");
        if (column + 1 + length > LINE_WIDTH)
            column = printf("\n%*s", margin, "") - 1;
        column += printf(" %.*s", length, text);
        text += length + (text[length] == ' ');
    }
    putchar('\n');
}

static struct phrase usage_of(const struct command *command)
{
    return command == commands[0] ? phrase_of("%s", command->operands)
                                  : phrase_of("%s %s", command->name, command->operands);
}

void print_help(const struct command *command)
{
    printf("Usage: hanoi %s [OPTIONS]\n%s.\n\n%s", usage_of(command).text, command->summary,
           command->details);
    if (command == commands[0]) {
        puts("\nCommands, each with its own --help:");
        for (int i = 1; i < LENGTH(commands); i++)
            printf("  %-24s %s\n", usage_of(commands[i]).text, commands[i]->summary);
    }
    puts("\nOptions:");
    for (enum option_id id = 0; id < OPTION_COUNT; id++) {
        const struct option *option = &option_table[id];
        struct phrase form =
            option->letter ? phrase_of("-%c, ", option->letter) : phrase_of("    ");
        phrase_add(&form, "--%s %s", option->name, option->argument ? option->argument : "");
        if (option_is_among(id, command->options))
            print_wrapped(printf("  %-24s", form.text), option_help(option).text);
    }
    if (command->has_keys)
        print_keys(command->mode);
}
