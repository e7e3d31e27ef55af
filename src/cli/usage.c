#include "cli/usage.h"

#include "control/actions.h"

#include <stdio.h>
#include <string.h>

static void print_commands(const struct command *const commands[COMMANDS])
{
    puts("\nCommands, each with its own --help:");
    for (int command = COMMAND_WATCH + 1; command < COMMANDS; command++)
        printf("  %-24s %s\n", commands[command]->usage, commands[command]->summary);
}

static void print_options(enum command_id command)
{
    puts("\nOptions:");
    for (int i = 0; i < option_count; i++) {
        const struct option *option = &option_table[i];
        if (!(option->commands & 1U << command))
            continue;
        struct phrase form =
            option->letter ? phrase_of("-%c, ", option->letter) : phrase_of("    ");
        phrase_add(&form, "--%s %s", option->name, option->argument ? option->argument : "");
        printf("  %-24s %s\n", form.text, option->help);
    }
}

/* As a paragraph, to keep the help short. */
static void print_keys(enum mode mode)
{
    enum { LINE_WIDTH = 79 };
    int column = LINE_WIDTH;
    struct key_list keys;
    list_actions(&keys, mode, HANOI_MIN_PEGS, false, MOST_KEYS);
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

void print_usage(const struct command *const commands[COMMANDS], enum command_id command)
{
    printf("Usage: hanoi %s [OPTIONS]\n%s.\n\n%s", commands[command]->usage,
           commands[command]->summary, commands[command]->details);
    if (command == COMMAND_WATCH)
        print_commands(commands);
    print_options(command);
    if (command == COMMAND_WATCH)
        print_keys(MODE_WATCH);
    if (command == COMMAND_PLAY)
        print_keys(MODE_PLAY);
    if (command == COMMAND_REPLAY)
        print_keys(MODE_REPLAY);
}
