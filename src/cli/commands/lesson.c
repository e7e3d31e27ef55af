/* hanoi lesson: loads a lesson, and then presents it, prints its source or saves it as a PDF. */
#include "cli/interactive.h"
#include "cli/slides.h"
#include "term/loop.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The build turns assets/lesson.md into this array. */
extern const unsigned char built_in_lesson[];
extern const size_t built_in_lesson_size;

/* Reads at most one byte past the limit, which is enough to tell that a file is too long. */
static bool read_lesson_file(struct lesson *lesson, const char *path, struct phrase *error)
{
    FILE *stream = strcmp(path, "-") == 0 ? stdin : fopen(path, "rb");
    char *bytes = stream ? malloc(MOST_LESSON_BYTES + 1) : NULL;
    const size_t size = bytes ? fread(bytes, 1, MOST_LESSON_BYTES + 1, stream) : 0;
    const bool ok = bytes && !ferror(stream)
                        ? lesson_read(lesson, bytes, size, error)
                        : refuse(error, "%s; give a Markdown file, or none", strerror(errno));
    free(bytes);
    if (stream && stream != stdin)
        fclose(stream);
    return ok;
}

static bool check_options(const struct options *options, struct phrase *error)
{
    if (options->operand_count > 1)
        return refuse(error, "lesson takes one file; give one, or none for the built-in lesson");
    if (options->print && options->file)
        return refuse(error, "--print writes to standard output; use > FILE in place of -o");
    for (enum option_id id = 0; options->operand_count == 0 && id < OPTION_COUNT; id++) {
        if (options->given[id] && option_is_among(id, OPTION_LIST(PUZZLE_OPTIONS)))
            return refuse(
                error,
                "--%s would not suit the built-in lesson's captions; edit a copy from --print",
                option_table[id].name);
    }
    return true;
}

static bool load(struct lesson *lesson, struct slides *slides, const struct options *options,
                 struct phrase *error)
{
    const char *path = options->operand_count > 0 ? options->operands[0] : NULL;
    struct phrase cause;
    const bool read =
        path ? read_lesson_file(lesson, path, &cause)
             : lesson_read(lesson, (const char *)built_in_lesson, built_in_lesson_size, &cause);
    if (!read || !slides_check(slides, lesson, options, &cause))
        return refuse(error, "%s: %s", path ? phrase_quoted(path).text : "the built-in lesson",
                      cause.text);
    return options->slide <= lesson->count ||
           refuse(error, "--slide cannot be %d; give 1 to %d", options->slide, lesson->count);
}

static enum status present(struct slides *slides, const struct options *options,
                           struct phrase *error)
{
    struct controller controller = {0};
    struct abilities abilities;
    if (!require_terminal(&abilities, error))
        return STATUS_FAILED;
    controller.display.look = look_from_options(options, &abilities);
    slides_start(slides, &controller, max(1, options->slide));
    const bool ran = loop_run(&controller, &abilities, error);
    controller_free(&controller);
    return ran ? STATUS_OK : STATUS_FAILED;
}

static enum status run_lesson(const struct options *options, struct phrase *error)
{
    struct lesson lesson = {0};
    struct slides slides = {0};
    enum status status = STATUS_OK;
    if (!check_options(options, error) || !load(&lesson, &slides, options, error))
        status = STATUS_BAD_INPUT;
    else if (options->print)
        fputs(lesson.source, stdout);
    else if (options->file)
        status = save_lesson_pdf(&slides, options, error);
    else
        status = present(&slides, options, error);
    slides_free(&slides);
    lesson_free(&lesson);
    return status;
}

const struct command lesson_command = {
    .name = "lesson",
    .operands = "[FILE]",
    .summary = "Give a whole class on recursion, with a clicker",
    .details = "PageDown and PageUp run all of it, g goes to a slide, and ? lists the other keys.\n"
               "The options are defaults for every slide.\n\n"
               "  hanoi lesson --language python\n"
               "  hanoi lesson --print > mine.md\n"
               "  hanoi lesson mine.md --slide 4\n"
               "  hanoi lesson -o slides.pdf\n",
    .options =
        COMMAND_OPTIONS(CODE_OPTIONS, OPTION_SPEED, OPTION_MOTION, OPTION_STYLE, OPTION_THEME,
                        OPTION_COLOR, OPTION_SLIDE, OPTION_PRINT, OPTION_OUTPUT, OPTION_RUN),
    .run = run_lesson,
};
