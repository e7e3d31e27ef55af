#include "runner/runner.h"

#include "notation/lines.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define CALL_FILE "call.txt"

enum { SECONDS_TO_BUILD = 120 };

/* The source */

static void copy_piece(void *stream, const struct piece *piece)
{
    fwrite(piece->text, 1, piece->length, stream);
    if (piece->ends_line)
        fputc('\n', stream);
}

/* Returns how many bytes the file has, or a little more than LARGEST_SOURCE if it has more. */
static size_t copy_as_utf8(FILE *file, FILE *copy)
{
    struct lines lines = {.take = copy_piece, .context = copy};
    char bytes[BUFSIZ];
    size_t total = 0;
    while (total <= LARGEST_SOURCE && !feof(file) && !ferror(file)) {
        const size_t count = fread(bytes, 1, sizeof bytes, file);
        lines_feed(&lines, bytes, count);
        total += count;
    }
    lines_finish(&lines);
    return total;
}

static bool read_source(struct runner *runner, struct phrase *error)
{
    size_t size = 0;
    FILE *file = fopen(runner->path, "rb");
    FILE *copy = file ? open_memstream(&runner->source, &size) : NULL;
    const size_t total = copy ? copy_as_utf8(file, copy) : 0;
    const bool was_read =
        (copy && fclose(copy) == 0 && !ferror(file)) ||
        refuse(error, "%s: %s; give a source file", runner->path, strerror(errno));
    if (file)
        fclose(file);
    if (!was_read)
        return false;
    if (total > LARGEST_SOURCE)
        return refuse(error, "%s is past the limit of %d KB; give the solver in a file of its own",
                      runner->path, LARGEST_SOURCE >> 10);
    return strlen(runner->source) == size ||
           refuse(error, "%s is not text; give the program's source", runner->path);
}

/* Writes these lines to a file in the workspace, with `disks` in place of each {n}. */
static bool write_lines(const struct runner *runner, const char *name, const char *const lines[],
                        int count, const char *disks, struct phrase *error)
{
    char *text = NULL;
    size_t size = 0;
    FILE *stream = open_memstream(&text, &size);
    for (int i = 0; stream && i < count; i++) {
        const char *rest = lines[i];
        for (const char *mark; (mark = strstr(rest, "{n}")); rest = mark + strlen("{n}"))
            fprintf(stream, "%.*s%s", (int)(mark - rest), rest, disks);
        fprintf(stream, "%s\n", rest);
    }
    const bool written = stream && fclose(stream) == 0
                             ? workspace_write(&runner->workspace, name, text, size, error)
                             : refuse(error, "%s", strerror(errno));
    free(text);
    return written;
}

static bool fill_workspace(const struct runner *runner, struct phrase *error)
{
    const struct toolchain *toolchain = runner->toolchain;
    const struct workspace *workspace = &runner->workspace;
    const char *call = runner->settings->call;
    for (const struct asset *asset = toolchain->assets; asset->name; asset++) {
        if (!workspace_write(workspace, asset->name, asset->bytes, *asset->size, error))
            return false;
    }
    return workspace_write(workspace, toolchain->copy_name, runner->source, strlen(runner->source),
                           error) &&
           workspace_write(workspace, INPUT_FILE, "", 0, error) &&
           (!call || write_lines(runner, CALL_FILE, &call, 1, toolchain->disks_expression, error));
}

/* Commands */

/* `argument` is added at the end, unless it is NULL. */
static struct outcome run_words(const struct runner *runner, struct command_line command,
                                const char *argument)
{
    const char *words[MOST_WORDS_IN_A_COMMAND + 1] = {NULL};
    int count = 0;
    for (const char *const *word = command.words; *word; word++)
        words[count++] = strcmp(*word, USERS_FOLDER) == 0 ? runner->folder
                         : strcmp(*word, USERS_FILE) == 0 ? runner->whole_path
                                                          : *word;
    words[count] = argument;
    command.words = words;
    return process_run(&runner->workspace, &command);
}

struct phrase runner_error_line(const struct runner *runner, const char *text)
{
    size_t size = 0;
    char *errors = workspace_read(&runner->workspace, ERRORS_FILE, &size);
    struct phrase found = {""};
    char *rest = NULL;
    for (const char *line = errors ? strtok_r(errors, "\n", &rest) : NULL; line;
         line = strtok_r(NULL, "\n", &rest)) {
        found = phrase_of("%.400s", line);
        if (text && strstr(line, text))
            break;
    }
    free(errors);
    return found;
}

/* The compiler knows the files by their names in the workspace, which mean nothing to the user. */
static struct phrase first_build_error(const struct runner *runner)
{
    const char *copy_name = runner->toolchain->copy_name;
    struct phrase line = runner_error_line(runner, "undefined reference");
    if (!strstr(line.text, "undefined reference"))
        line = runner_error_line(runner, "error:");
    const char *in_copy = strstr(line.text, copy_name);
    const char *in_call = strstr(line.text, CALL_FILE);
    if (strstr(line.text, "undefined reference to `main'"))
        return phrase_of("%s has no main(); say what to run with --call", runner->path);
    if (in_call)
        return phrase_of("%s: in --call: %s", runner->path, in_call + strcspn(in_call, " ") + 1);
    if (in_copy)
        return phrase_of("%s%s", runner->path, in_copy + strlen(copy_name));
    return phrase_of("%s: %s", runner->path, line.text);
}

static bool build(const struct runner *runner, struct watcher watcher, struct phrase *error)
{
    const struct toolchain *toolchain = runner->toolchain;
    const struct command_line command = {
        .words = runner->settings->call ? toolchain->build_with_call : toolchain->build,
        .seconds = SECONDS_TO_BUILD,
        .watcher = watcher};
    const struct outcome outcome = run_words(runner, command, NULL);
    if (outcome.kind == OUTCOME_EXITED && outcome.number == 0)
        return true;
    if (outcome.kind == OUTCOME_NOT_STARTED)
        return refuse(error, "cannot start %s: %s", command.words[0], strerror(outcome.number));
    if (outcome.kind == OUTCOME_TIMED_OUT)
        return refuse(error, "%s took more than %d s to build", runner->path, SECONDS_TO_BUILD);
    return refuse(error, "%s", first_build_error(runner).text);
}

static bool check_executable(const struct runner *runner, struct phrase *error)
{
    if (access(runner->path, X_OK) != 0 && errno != EACCES)
        return refuse(error, "%s: %s; give a program", runner->path, strerror(errno));
    if (access(runner->path, X_OK) != 0)
        return refuse(error, "%s: it is not executable; give a %s file, or a program that is",
                      runner->path, toolchain_extensions().text);
    return !runner->settings->call || refuse(error, "%s: --call needs a source file", runner->path);
}

bool runner_open(struct runner *runner, const char *path, const struct run_settings *settings,
                 struct watcher watcher, struct phrase *error)
{
    const struct toolchain *language = toolchain_for(path);
    *runner = (struct runner){
        .path = path, .settings = settings, .toolchain = language ? language : &any_executable};
    const bool is_usable =
        language ? read_source(runner, error) && tool_is_installed(language->builder, error)
                 : check_executable(runner, error);
    if (!is_usable || !workspace_open(&runner->workspace, error)) {
        free(runner->source);
        return false;
    }
    if (realpath(path, runner->whole_path))
        snprintf(runner->folder, sizeof runner->folder, "%.*s",
                 max(1, (int)(strrchr(runner->whole_path, '/') - runner->whole_path)),
                 runner->whole_path);
    if (!language || (fill_workspace(runner, error) && build(runner, watcher, error)))
        return true;
    runner_close(runner);
    return false;
}

void runner_close(struct runner *runner)
{
    free(runner->source);
    workspace_close(&runner->workspace);
}

static bool takes_argument(const struct runner *runner)
{
    return runner->source && !runner->settings->call &&
           strstr(runner->source, runner->toolchain->first_argument);
}

struct outcome runner_run(const struct runner *runner, const char *const words[], int disks,
                          struct watcher watcher)
{
    static const char *const usual_input[] = {"{n}"};
    const struct run_settings *settings = runner->settings;
    const struct phrase number = phrase_of("%d", disks);
    struct phrase error;
    if (!write_lines(runner, INPUT_FILE, settings->input_count > 0 ? settings->inputs : usual_input,
                     max(1, settings->input_count), number.text, &error))
        return (struct outcome){.kind = OUTCOME_NOT_STARTED, .number = errno};
    return run_words(runner, (struct command_line){words, disks, settings->seconds, watcher},
                     takes_argument(runner) ? number.text : NULL);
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
    return settings_leave_size(runner->settings) &&
           (outcome.read_input || runner->settings->call || takes_argument(runner));
}
