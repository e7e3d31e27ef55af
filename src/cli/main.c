#include "cli/command.h"
#include "cli/usage.h"
#include "notation/escape.h"
#include "term/signals.h"
#include "term/write_all.h"

#include <errno.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>

static const struct command *const commands[COMMANDS] = {
    [COMMAND_WATCH] = &watch_command,   [COMMAND_MOVES] = &moves_command,
    [COMMAND_COUNT] = &count_command,   [COMMAND_SHOW] = &show_command,
    [COMMAND_PLAY] = &play_command,     [COMMAND_CHECK] = &check_command,
    [COMMAND_REPLAY] = &replay_command, [COMMAND_EXPORT] = &export_command,
};

void complain(const char *message)
{
    fputs("hanoi: ", stderr);
    print_harmless(message, stderr);
    fputc('\n', stderr);
}

static enum status run(const struct options *options, struct phrase *error)
{
    enum status status = STATUS_OK;
    if (options->help)
        print_usage(commands, options->command);
    else if (options->version)
        puts("hanoi " HANOI_VERSION);
    else
        status = commands[options->command]->run(options, error);

    /* A reader that has closed the pipe has simply seen enough. */
    if (!flush_output() && errno != EPIPE && error->text[0] == '\0') {
        refuse(error, "cannot write the output: %s; free some space or write elsewhere",
               strerror(errno));
        return STATUS_FAILED;
    }
    return status;
}

int main(int argc, char *argv[])
{
    setlocale(LC_CTYPE, ""); /* only the character set: numbers keep their decimal point */
    hold_output();
    const char **operands = calloc((size_t)argc + 1, sizeof *operands);
    struct options options;
    struct phrase error = {""};
    enum status status = STATUS_BAD_INPUT;
    if (!operands)
        refuse(&error, "out of memory; close some programs and try again");
    else if (options_parse(&options, argc, (const char *const *)argv, operands, &error))
        status = run(&options, &error);
    free(operands);

    if (error.text[0] != '\0')
        complain(error.text);
    signals_die_if_asked();
    return (int)status;
}
