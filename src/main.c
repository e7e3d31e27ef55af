/* Parses the command line, runs the command, and prints its error if it has one. */
#include "cli/command.h"
#include "extras/trace/tracing.h"
#include "terminal/abilities.h"
#include "terminal/output.h"
#include "terminal/signals.h"
#include "text/escape.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

void complain(const char *message)
{
    fputs("hanoi: ", stderr);
    print_harmless(message, stderr);
    fputc('\n', stderr);
}

static enum status run(struct options *options, struct phrase *error)
{
    const struct command *command = take_command(options, error);
    if (!command)
        return STATUS_BAD_INPUT;
    enum status status = STATUS_OK;
    if (options->help)
        print_help(command);
    else if (options->version)
        puts("hanoi " HANOI_VERSION);
    else if (option_is_among(OPTION_TRACE, command->options) && !trace_if_asked(options, error))
        status = STATUS_BAD_INPUT;
    else
        status = command->run(options, error);
    trace_free(options->trace);

    /* A closed pipe, as in `hanoi --help | head`, is not an error. */
    if (!flush_output() && errno != EPIPE && error->text[0] == '\0') {
        refuse(error, "cannot write the output: %s; free some space or write elsewhere",
               strerror(errno));
        return STATUS_FAILED;
    }
    return status;
}

int main(int argc, char *argv[])
{
    adopt_locale();
    hold_output();
    const char **operands = calloc((size_t)argc + 1, sizeof *operands);
    struct options options;
    struct phrase error = {""};
    enum status status = STATUS_BAD_INPUT;
    if (!operands)
        refuse(&error, OUT_OF_MEMORY);
    else if (options_parse(&options, argc, (const char *const *)argv, operands, &error))
        status = run(&options, &error);
    free(operands);

    if (error.text[0] != '\0')
        complain(error.text);
    signals_die_if_asked();
    return (int)status;
}
