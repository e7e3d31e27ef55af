/* Under each line of code is a letter for each byte: keyword, string, number or comment. */
#include "listing/syntax.h"
#include "solver/basics.h"
#include "support/test.h"

/* Reading a line's tokens and skipping it must leave the same state. */
static void assert_tokens(const char *language, const char *const rows[], int count)
{
    struct syntax syntax = syntax_of(language);
    for (int i = 0; i < count; i += 2) {
        struct syntax skipped = syntax;
        char letters[100] = "";
        for (const char *text = rows[i]; *text != '\0';) {
            const char *start = text;
            const enum syntax_kind kind = syntax_next(&syntax, &text);
            memset(letters + (start - rows[i]), ".ksnc"[kind], (size_t)(text - start));
        }
        assert_string_equal(letters, rows[i + 1]);
        syntax_skip_line(&skipped, rows[i]);
        assert_ptr_equal(skipped.open, syntax.open);
    }
}

/* clang-format off */
TEST(c_has_directives_and_comments_over_several_lines)
{
    static const char *const rows[] = {
        "#include <sys//if.h> // why",
        "kkkkkkkkssssssssssss.cccccc",
        "#include<stdio.h>",
        "kkkkkkkksssssssss",
        "if (iffy < x2 > 0x1F) f('\\'', 1e-9, .5);",
        "kk..............nnnn....ssss..nnnn..nn..",
        "int /*/ it's",
        "kkk.cccccccc",
        "", "",
        "int // still */ int",
        "ccccccccccccccc.kkk",
        "puts(\"/*\"); // /*",
        ".....ssss...ccccc",
        "class \"never closed\\",
        "......ssssssssssssss",
        "return éif;",
        "kkkkkk......",
    };
    assert_tokens("C", rows, LENGTH(rows));
}

TEST(cpp_has_raw_strings_and_digit_separators)
{
    static const char *const rows[] = {
        "class a = 1'000, b = R\"(\\",
        "kkkkk.....nnnnn......ssss",
        "\" \\)\" new",
        "sssss.kkk",
    };
    assert_tokens("c++", rows, LENGTH(rows));
}

TEST(python_has_triple_quotes)
{
    static const char *const rows[] = {
        "def f(n=7 // 2): # '''",
        "kkk.....n....n...ccccc",
        "'''It's \"\"\" # not",
        "sssssssssssssssss",
        "over''' if '' else f\"#\"",
        "sssssss.kk.ss.kkkk..sss",
    };
    assert_tokens("PYTHON", rows, LENGTH(rows));
}

TEST(java_has_text_blocks)
{
    static const char *const rows[] = {
        "final long n = 2L; s = \"\"\"",
        "kkkkk.kkkk.....nn......sss",
        "/* \"\"\"; null",
        "ssssss..kkkk",
    };
    assert_tokens("Java", rows, LENGTH(rows));
}

TEST(any_other_language_is_plain)
{
    static const char *const rows[] = {
        "if 1 /* \"",
        ".........",
    };
    assert_tokens("Logo", rows, LENGTH(rows));
    assert_tokens(NULL, rows, LENGTH(rows));
}
/* clang-format on */

RUN_TESTS(cmocka_unit_test(c_has_directives_and_comments_over_several_lines),
          cmocka_unit_test(cpp_has_raw_strings_and_digit_separators),
          cmocka_unit_test(python_has_triple_quotes), cmocka_unit_test(java_has_text_blocks),
          cmocka_unit_test(any_other_language_is_plain))
