/* The help, the man page and the completions must keep up with the tables. */
#include "app/keys.h"
#include "cli/options.h"
#include "support/shell.h"
#include "support/test.h"
#include "view/panels/panel.h"

static const char *const completions[] = {"hanoi.bash", "_hanoi", "hanoi.fish"};

/* Without its font changes and escaped hyphens, so that it can be searched as text. */
static struct output man_page(void)
{
    return shell("sed 's/\\\\f[BIRP]//g; s/\\\\-/-/g; s/\\\\&//g' \"$ASSETS/hanoi.1\"");
}

static struct output completion(int shell_index)
{
    return shell(
        phrase_of("sed 's/ -l / --/' \"$ASSETS/completions/%s\"", completions[shell_index]).text);
}

/* "--to" must not pass just because "--top" is there. */
static void assert_has_word(const char *text, const char *word)
{
    for (const char *at = strstr(text, word); at; at = strstr(at + 1, word)) {
        const char after = at[strlen(word)];
        if (after < 'a' || after > 'z')
            return;
    }
    fail_msg("\"%s\" is missing from:\n%s", word, text);
}

static void assert_everywhere(const char *word)
{
    assert_has_word(man_page().text, word);
    for (int i = 0; i < LENGTH(completions); i++)
        assert_has_word(completion(i).text, word);
}

TEST(every_option_is_in_its_help_the_man_page_and_the_completions)
{
    for (int i = 0; i < option_count; i++)
        assert_everywhere(phrase_of("--%s", option_table[i].name).text);
    for (int command = 0; command < COMMANDS; command++) {
        const struct output help = shell(phrase_of("hanoi %s --help", command_names[command]).text);
        assert_int_equal(help.status, 0);
        assert_contains(help.text, "\n  hanoi ");
        for (int i = 0; i < option_count; i++) {
            if (option_table[i].commands & 1U << command)
                assert_has_word(help.text, phrase_of("--%s", option_table[i].name).text);
        }
    }
}

TEST(so_is_every_command_and_keyword)
{
    for (int i = 0; i < COMMANDS; i++)
        assert_everywhere(command_names[i]);
    for (int i = 0; i < RULE_SETS; i++)
        assert_everywhere(rules_name((hanoi_rules)i));
    for (int i = 0; i < PANELS; i++)
        assert_everywhere(panels[i]->name);
    for (int i = 0; i < THEMES; i++)
        assert_everywhere(themes[i].name);
}

TEST(every_key_is_in_the_help_and_the_man_page)
{
    const struct output manual = man_page();
    for (enum mode mode = MODE_WATCH; mode <= MODE_PLAY; mode++) {
        const struct output help = shell(mode == MODE_PLAY ? "hanoi play --help" : "hanoi --help");
        for (int i = 0; i < binding_count; i++) {
            const struct phrase keys =
                binding_keys(&bindings[i], mode, 3, false, MAX_KEYS_PER_BINDING);
            if (keys.text[0] == '\0')
                continue;
            assert_contains(help.text, phrase_of("%s (%s)", keys.text, bindings[i].help).text);
            assert_contains(manual.text, phrase_of("\n.B %s\n", keys.text).text);
        }
    }
}

TEST(the_version_is_the_project_s)
{
    assert_prints("hanoi --version", 0, phrase_of("hanoi %s\n", getenv("VERSION")).text);
}

RUN_TESTS(cmocka_unit_test(every_option_is_in_its_help_the_man_page_and_the_completions),
          cmocka_unit_test(so_is_every_command_and_keyword),
          cmocka_unit_test(every_key_is_in_the_help_and_the_man_page),
          cmocka_unit_test(the_version_is_the_project_s))
