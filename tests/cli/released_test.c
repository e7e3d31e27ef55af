/*
 * What each release printed, and its exit codes. Each folder in tests/released was recorded from
 * that release's own binary, and is changed only where a result was wrong. It holds what that
 * release added, with the files that its commands read. The wording of errors is no promise, so it
 * is left out.
 *
 * Release 1.1.0 is commit 6ae4530, although its --version printed 1.0.0.
 */
#include "support/shell.h"
#include "support/test.h"
#include "support/transcript.h"
#include "text/phrase.h"

#include <glob.h>
#include <unistd.h>

static void run_command(const char *order, FILE *output, void *context)
{
    (void)context;
    const struct output result =
        shell(phrase_of("export LC_ALL=C.UTF-8 TERM=xterm-256color; { %s; } 2>/dev/null", order + 2)
                  .text);
    fprintf(output, "%s[exit %d]\n", result.text, result.status);
}

/* Runs the transcript of this name from every release that has one, each in a fresh copy. */
static void assert_transcripts_hold(const char *name)
{
    glob_t found;
    int failures = 0;
    assert_int_equal(
        glob(phrase_of("%s/released/*/%s", getenv("TESTS"), name).text, 0, NULL, &found), 0);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        const char *path = found.gl_pathv[i];
        const struct phrase folder = phrase_of("release-%zu", i);
        assert_prints(phrase_of("cp -R \"$(dirname '%s')\" %s", path, folder.text).text, 0, "");
        assert_int_equal(chdir(folder.text), 0);
        failures += !transcript_holds(path, run_command, NULL);
        assert_int_equal(chdir(".."), 0);
    }
    globfree(&found);
    assert_int_equal(failures, 0);
}

TEST(scripts_written_for_any_release_still_work)
{
    assert_transcripts_hold("commands.txt");
}

TEST(so_do_those_that_read_lessons)
{
    skip_without_lessons();
    assert_transcripts_hold("lessons.txt");
}

TEST(so_do_those_that_write_png_and_pdf)
{
    skip_without_lessons(); /* One of the PDFs is a lesson. */
    if (shell("test -f \"$(command -v hanoi)-graphics.so\"").status != 0)
        skip(); /* This build has no Cairo and Pango. */
    assert_transcripts_hold("pictures.txt");
}

RUN_TESTS(test_in_folder(scripts_written_for_any_release_still_work),
          test_in_folder(so_do_those_that_read_lessons),
          test_in_folder(so_do_those_that_write_png_and_pdf))
