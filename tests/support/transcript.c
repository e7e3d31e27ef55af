#include "support/transcript.h"

#include "support/shell.h"
#include "support/test.h"
#include "text/phrase.h"

bool transcript_holds(const char *path, order_taker *take_order, void *context)
{
    FILE *expected = fopen(path, "r");
    FILE *actual = fopen("actual", "w");
    assert_true(expected && actual);
    for (char line[1024]; fgets(line, sizeof line, expected);) {
        if (strncmp(line, "$ ", 2) != 0 && strncmp(line, "> ", 2) != 0)
            continue;
        fputs(line, actual);
        line[strcspn(line, "\n")] = '\0';
        take_order(line, actual, context);
    }
    fclose(expected);
    assert_int_equal(fclose(actual), 0);

    const struct output difference = shell(phrase_of("diff -u '%s' actual", path).text);
    fputs(difference.text, stderr);
    return difference.status == 0;
}
