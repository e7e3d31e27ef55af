/* `hanoi code` prints programs that really run. Java takes a second each, so it needs TEST_JAVA. */
#include "listing/bugs.h"
#include "support/shell.h"
#include "support/test.h"
#include "text/phrase.h"

static const char *const puzzles[] = {
    "1",
    "4 --from C --to A",
    "3 --rules adjacent",
    "4 --rules adjacent --to B",
    "4 --rules cyclic",
    "--start 5,4/3/2,1",
    "6 --start random --seed 3 --rules adjacent",
    "--start 4,1/3/2 --rules cyclic --to B",
    "--start ///2,1",
    "--start //1 --solver iterative",
    "64 --pegs 4",
    "23 --pegs 8 --from F --to B",
    "5 --solver iterative",
    "4 --solver iterative --to B",
    "3 --solver iterative --rules adjacent",
    "4 --solver iterative --rules adjacent --from B",
};

static const char *const courses[] = {
    "",
    "--base 0 --params from,spare,to",
    "--params to=start,from=disk,spare=a_name_of_24_letters_xyz",
};

static void assert_runs_alike(const char *language, const char *run, struct phrase options)
{
    assert_prints(phrase_of("hanoi moves %s >expected && hanoi code %s --language %s >program && "
                            "%s >actual && cmp expected actual",
                            options.text, options.text, language, run)
                      .text,
                  0, "");
}

static void assert_all_run(const char *language, const char *run, int courses_each)
{
    for (int i = 0; i < LENGTH(puzzles) * courses_each; i++) {
        const int puzzle = i / courses_each;
        assert_runs_alike(language, run,
                          phrase_of("%s %s", puzzles[puzzle], courses[i % LENGTH(courses)]));
    }
    for (int i = 0; bugs[i].name; i++)
        assert_runs_alike(language, run, phrase_of("14 --bug %s %s", bugs[i].name, courses[i % 2]));
}

TEST(c_prints_the_moves_and_has_no_warnings)
{
    assert_all_run("c", "cc -std=c99 -Wall -Wextra -Wpedantic -Werror -x c program && ./a.out",
                   LENGTH(courses));
}

TEST(python_prints_the_moves)
{
    assert_all_run("python", "python3 program", LENGTH(courses));
}

TEST(java_prints_the_moves)
{
    if (!getenv("TEST_JAVA"))
        skip();
    assert_all_run("java", "mv program Hanoi.java && java Hanoi.java", 2);
}

TEST(the_classic_program_is_the_textbook_s)
{
    assert_prints("hanoi code 3 --language python", 0,
                  "def hanoi(n, source, target, spare):\n"
                  "    if n == 1:\n"
                  "        move(1, source, target)\n"
                  "        return\n"
                  "    hanoi(n - 1, source, spare, target)\n"
                  "    move(n, source, target)\n"
                  "    hanoi(n - 1, spare, target, source)\n"
                  "\n"
                  "def move(disk, source, target):\n"
                  "    print(\"Move disk\", disk, \"from\", source, \"to\", target)\n"
                  "\n"
                  "hanoi(3, 'A', 'C', 'B')\n");
    assert_contains(shell("hanoi code 3 --params from=a,spare=b,to=c --base 0").text,
                    "    hanoi(n - 1, a, c, b);\n    move(n, a, c);\n    hanoi(n - 1, b, a, c);\n");
}

TEST(each_bug_prints_its_own_wrong_list)
{
    assert_prints(
        "for bug in first-call second-call wrong-peg move-first move-last no-second-call "
        "no-base-move; do hanoi moves 2 --bug $bug | awk '{printf \"%s \", $3 $5 $7}'; echo; done",
        0,
        "1AC 2AC 1BC \n1AB 2AC 1BA \n1AB 2AB 1BC \n2AC 1AB 1BC \n1AB 1BC 2AC \n1AB 2AC \n2AC \n");
}

TEST(a_bad_name_order_or_combination_is_refused)
{
    static const char *const cases[][2] = {
        {"--params from,to", "once each"},
        {"--params from,to,to", "once each"},
        {"--params from,to,spare,", "once each"},
        {"--params src,dst,aux", "from=src"},
        {"--params from=1st,to,spare", "letters, digits"},
        {"--params from=,to,spare", "letters, digits"},
        {"--params from=a,to=a,spare", "two parameters"},
        {"--params from=spare,to,spare", "two parameters"},
        {"--params from=n,to,spare", "uses 'n'"},
        {"--params from=from,to,spare --language python", "Python reserves 'from'"},
        {"--language java --params from=new,to,spare", "Java reserves"},
        {"--params from=EOF,to,spare", "C reserves"},
        {"--language rust", "c, python or java"},
        {"--base 2", "0 or 1"},
        {"--bug typo", "first-call"},
        {"--bug move-first --pegs 4", "classic"},
        {"--bug move-first --solver iterative", "recursive"},
        {"--bug no-base-move --base 0", "--base 1"},
        {"--at 2", "--start"},
    };
    for (int i = 0; i < LENGTH(cases); i++)
        assert_refuses(phrase_of("hanoi code %s", cases[i][0]).text, 2, cases[i][1]);
    assert_int_equal(shell("hanoi code --params from=from,to=to,spare=via").status, 0);
}

RUN_TESTS(test_in_folder(c_prints_the_moves_and_has_no_warnings),
          test_in_folder(python_prints_the_moves), test_in_folder(java_prints_the_moves),
          test_in_folder(the_classic_program_is_the_textbook_s),
          test_in_folder(each_bug_prints_its_own_wrong_list),
          test_in_folder(a_bad_name_order_or_combination_is_refused))
