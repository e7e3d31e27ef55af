#include "support/shell.h"

#include "support/test.h"
#include "text/phrase.h"

#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

int enter_scratch_folder(void **state)
{
    char *folder = *state = strdup("/tmp/hanoi-test-XXXXXX");
    return folder && mkdtemp(folder) ? chdir(folder) : -1;
}

int remove_scratch_folder(void **state)
{
    const int status =
        chdir("/") == 0 ? shell(phrase_of("rm -r %s", (char *)*state).text).status : -1;
    free(*state);
    return status;
}

struct output shell(const char *command)
{
    struct output output = {0};
    /* NOLINTNEXTLINE(cert-env33-c): the shell is how users run it */
    FILE *pipe = popen(phrase_of("exec </dev/null 2>&1; %s", command).text, "r");
    assert_non_null(pipe);
    const size_t size = fread(output.text, 1, sizeof output.text - 1, pipe);
    output.text[size] = '\0';
    const int status = pclose(pipe);
    output.status = WIFEXITED(status) ? WEXITSTATUS(status) : -1;
    return output;
}

void assert_prints(const char *command, int status, const char *expected)
{
    const struct output output = shell(command);
    if (output.status != status || strcmp(output.text, expected) != 0)
        fail_msg("%s\nexited %d with:\n%s\nexpected %d with:\n%s", command, output.status,
                 output.text, status, expected);
}

void assert_refuses(const char *command, int status, const char *part)
{
    const struct output output = shell(command);
    const bool one_line = strchr(output.text, '\n') == output.text + strlen(output.text) - 1;
    if (output.status != status || !one_line || strncmp(output.text, "hanoi: ", 7) != 0 ||
        !strstr(output.text, "; ") || !strstr(output.text, part))
        fail_msg("%s\nexited %d with:\n%s\nexpected %d with \"%s\"", command, output.status,
                 output.text, status, part);
}
