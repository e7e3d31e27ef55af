/*
 * What a release printed, and its exit codes. Each folder in tests/released was recorded from that
 * release's own binary, and is never renewed. The wording of errors is no promise, so it is left
 * out.
 */
#include "notation/phrase.h"
#include "support/shell.h"
#include "support/test.h"
#include "support/transcript.h"

static void run_command(const char *order, FILE *output, void *context)
{
    (void)context;
    const struct output result =
        shell(phrase_of("export LC_ALL=C.UTF-8 TERM=xterm-256color; { %s; } 2>/dev/null", order + 2)
                  .text);
    fprintf(output, "%s[exit %d]\n", result.text, result.status);
}

TEST(scripts_written_for_1_0_0_still_work)
{
    assert_prints("cp \"$TESTS\"/released/1.0.0/*.txt .", 0, "");
    assert_true(transcript_holds("commands.txt", run_command, NULL));
}

RUN_TESTS(test_in_folder(scripts_written_for_1_0_0_still_work))
