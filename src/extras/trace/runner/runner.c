#include "extras/trace/runner/runner.h"

#include "text/memory.h"

#include <errno.h>

bool runner_use_call(struct runner *runner, const char *call, struct watcher watcher,
                     struct trouble *trouble)
{
    runner->settings.call = call;
    return build_program(&runner->workspace, &runner->sources, call, watcher, trouble);
}

bool runner_open(struct runner *runner, const char *path, const struct run_settings *settings,
                 struct watcher watcher, struct trouble *trouble)
{
    *runner = (struct runner){.path = path, .settings = *settings};
    *trouble = (struct trouble){0};
    const bool was_read = sources_read(&runner->sources, path, &trouble->words);
    if (!was_read || !workspace_open(&runner->workspace, &trouble->words)) {
        trouble->is_ours = was_read;
        sources_free(&runner->sources);
        return false;
    }
    if (runner_use_call(runner, settings->call, watcher, trouble))
        return true;
    runner_close(runner);
    return false;
}

void runner_close(struct runner *runner)
{
    sources_free(&runner->sources);
    workspace_close(&runner->workspace);
}

static bool takes_argument(const struct runner *runner)
{
    return !runner->settings.call &&
           sources_mention(&runner->sources, runner->sources.toolchain->first_argument);
}

static bool write_input(const struct runner *runner, const char *disks)
{
    const struct run_settings *settings = &runner->settings;
    struct text_stream input;
    struct phrase ignored;
    text_begin(&input);
    for (int i = 0; i < max(1, settings->input_count); i++)
        write_with_disks(settings->input_count > 0 ? settings->inputs[i] : "{n}", disks,
                         input.file);
    char *text = text_finish(&input);
    const bool written =
        workspace_write(&runner->workspace, INPUT_FILE, text, input.size, &ignored);
    free(text);
    return written;
}

struct outcome runner_run(const struct runner *runner, const char *const words[], int disks,
                          struct watcher watcher)
{
    const struct phrase number = phrase_of("%d", disks);
    if (!write_input(runner, number.text) || !workspace_clear_working_folder(&runner->workspace))
        return (struct outcome){.kind = OUTCOME_NOT_STARTED, .number = errno};

    const char *slash = strrchr(runner->path, '/');
    char *executable = text_of("%s/%s", runner->sources.folder, slash ? slash + 1 : runner->path);
    const char *command[MOST_WORDS_IN_A_COMMAND + 1] = {NULL};
    int count = 0;
    for (; words[count]; count++)
        command[count] = strcmp(words[count], USERS_FILE) == 0 ? executable : words[count];
    command[count] = takes_argument(runner) ? number.text : NULL;
    const struct outcome outcome = process_run(
        &runner->workspace,
        &(struct command_line){command, disks, runner->settings.seconds, .watcher = watcher});
    free(executable);
    return outcome;
}

bool runner_check_start(const struct runner *runner, struct outcome outcome,
                        struct trouble *trouble)
{
    if (outcome.kind != OUTCOME_NOT_STARTED)
        return true;
    /* An executable is the user's own, but whatever we have built should start. */
    *trouble = (struct trouble){.is_ours = runner->sources.count > 0};
    if (!trouble->is_ours)
        return refuse(&trouble->words, "it cannot be run: %s", strerror(outcome.number));
    return refuse(&trouble->words,
                  "cannot run a program in the temporary folder: %s; set TMPDIR "
                  "to another",
                  strerror(outcome.number));
}

bool settings_leave_size(const struct run_settings *settings)
{
    for (int i = 0; i < settings->input_count; i++) {
        if (strstr(settings->inputs[i], "{n}"))
            return true;
    }
    return settings->call ? strstr(settings->call, "{n}") != NULL : settings->input_count == 0;
}

bool runner_told_size(const struct runner *runner, struct outcome outcome)
{
    return settings_leave_size(&runner->settings) &&
           (outcome.read_input || runner->settings.call || takes_argument(runner));
}
