/*
 * Whole screens, against the files in tests/screens. scripts/screens renews them. The orders are:
 *
 *     $ 80x24 hanoi 4 --paused    start in a window of that size
 *     > terminal linux            linux or vt100, in place of xterm-256color
 *     > press → Tab               press keys; no time passes
 *     > wait 0.3                  seconds
 *     > look → Tab                press any keys, let their animation end, and show the screen
 *     > inks                      show that screen's colours, a letter for each
 */
#include "support/rig.h"
#include "support/shell.h"
#include "support/test.h"
#include "support/transcript.h"

#include <glob.h>

static void print_inks(const struct canvas *canvas, FILE *output)
{
    static const char letters[] = ".abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
    struct ink inks[LENGTH(letters) - 1] = {ink_plain()};
    int count = 1;
    for (int i = 0; i < canvas->width * canvas->height; i++) {
        int known = 0;
        while (known < count && !ink_equal(inks[known], canvas->cells[i].ink))
            known++;
        assert_true(known < LENGTH(inks));
        inks[known] = canvas->cells[i].ink;
        count = max(count, known + 1);
        fprintf(output, "%c%s", letters[known], (i + 1) % canvas->width == 0 ? "\n" : "");
    }
    for (int i = 1; i < count; i++) {
        fprintf(output, "%c: %d on %d%s%s%s", letters[i], inks[i].foreground, inks[i].background,
                inks[i].bold ? " bold" : "", inks[i].dim ? " dim" : "",
                i % 4 == 0 || i == count - 1 ? "\n" : "    ");
    }
}

static struct rig *start(const char *order)
{
    char *rest = NULL;
    const int width = (int)strtol(order + strlen("$ "), &rest, 10);
    const int height = (int)strtol(rest + strlen("x"), &rest, 10);
    return rig_start(rest + strlen(" hanoi"), width, height);
}

static void change_terminal(struct look *look, const char *name)
{
    const bool console = strcmp(name, "linux") == 0;
    look->depth = console ? COLORS_8 : COLORS_NONE;
    look->charset = console ? CHARSET_CONSOLE : CHARSET_ASCII;
    look->style = console ? look->style : STYLE_ASCII;
}

static void take_order(const char *order, FILE *output, void *context)
{
    struct rig **rig = context;
    const char *space = strchr(order + 2, ' ');
    const char *argument = space ? space + 1 : "";
    if (order[0] == '$') {
        rig_free(*rig);
        *rig = start(order);
    } else if (strstr(order, "> terminal")) {
        change_terminal(&(*rig)->controller.display.look, argument);
    } else if (strstr(order, "> press")) {
        rig_press(*rig, argument);
    } else if (strstr(order, "> wait")) {
        rig_wait(*rig, strtod(argument, NULL));
    } else if (strstr(order, "> look")) {
        if (space)
            rig_do(*rig, argument);
        fprintf(output, "%s\n", rig_screen(*rig));
    } else {
        assert_string_equal(order, "> inks");
        print_inks(&(*rig)->controller.canvas, output);
    }
}

TEST(every_screen_is_as_it_was_when_somebody_looked)
{
    glob_t files;
    int changed = 0;
    struct rig *rig = rig_start("1", 1, 1);
    assert_int_equal(glob(phrase_of("%s/screens/*.txt", getenv("TESTS")).text, 0, NULL, &files), 0);
    for (size_t i = 0; i < files.gl_pathc; i++) {
        if (transcript_holds(files.gl_pathv[i], take_order, &rig))
            continue;
        if (getenv("RENEW_SCREENS"))
            assert_prints(phrase_of("cp actual '%s'", files.gl_pathv[i]).text, 0, "");
        else
            changed++;
    }
    globfree(&files);
    rig_free(rig);
    assert_int_equal(changed, 0);
}

RUN_TESTS(test_in_folder(every_screen_is_as_it_was_when_somebody_looked))
