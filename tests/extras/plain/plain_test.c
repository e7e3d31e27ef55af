/* --plain, through pipes and on a terminal. */
#include "support/pty.h"
#include "support/shell.h"
#include "support/test.h"
#include "text/phrase.h"

#include <signal.h>
#include <sys/wait.h>

TEST(the_moves_are_those_of_the_text_format)
{
    static const char *const puzzles[] = {"4",
                                          "3 --rules cyclic --quiz",
                                          "6 --pegs 4",
                                          "3 --step line",
                                          "--start 3/1/2",
                                          "4 --at 3 --limit 5"};
    for (int i = 0; i < LENGTH(puzzles); i++)
        assert_prints(phrase_of("hanoi %s --plain | grep ^Move >said; hanoi %s | cmp - said",
                                puzzles[i], puzzles[i])
                          .text,
                      0, "");
    assert_prints("hanoi moves 4 | hanoi replay - --plain | hanoi check -", 0,
                  "-: optimal: 15 moves, the fewest\n");
}

TEST(a_position_lists_every_disk_on_its_peg)
{
    assert_prints("hanoi --start 9,8,6,3,2,1/7/5,4 --to B --plain --limit 0", 0,
                  "The puzzle has 9 disks on 3 pegs, and the goal is peg B.\n"
                  "Peg A: disks 1 to 3, 6, 8 and 9. Peg B: disk 7. Peg C: disks 4 and 5.\n");
    assert_contains(shell("hanoi 64 --depth 1 --plain").text,
                    "Move disks 1 to 63 from A to B\nPeg A: disk 64. Peg B: disks 1 to 63.");
}

TEST(a_game_answers_each_line)
{
    assert_prints(
        "printf 'b c\\r\\nAB\\ra -> b\\na a\\na d\\nu\\nu\\ny\\ny\\ni\\n1 3\\nB to C' | "
        "hanoi play 2 --plain | tail -n +4",
        0,
        "That is illegal: peg B is empty.\n"
        "Move disk 1 from A to B\nPeg A: disk 2. Peg B: disk 1. Peg C: empty.\n"
        "That is illegal: disk 2 can't go on disk 1.\n"
        "That is illegal: A to A goes nowhere.\n"
        "There is no peg D. The first peg is A, and the last is C.\n"
        "The last step is taken back.\nPeg A: disks 1 and 2. Peg B: empty. Peg C: empty.\n"
        "There is nothing to take back.\n"
        "Move disk 1 from A to B\nPeg A: disk 2. Peg B: disk 1. Peg C: empty.\n"
        "There is nothing to redo.\n"
        "Hint: Move disk 2 from A to C: disk 2 must reach C, and its way is clear.\n"
        "Move disk 2 from A to C\nPeg A: empty. Peg B: disk 1. Peg C: disk 2.\n"
        "Move disk 1 from B to C\nPeg A: empty. Peg B: empty. Peg C: disks 1 and 2.\n"
        "Solved in 3 moves, the fewest.\n");
}

TEST(it_says_only_what_speech_can_read)
{
    assert_prints(
        "(hanoi lesson --plain; hanoi 5 --depth 2 --plain; echo i | hanoi play 5 --plain) >said; "
        "grep -c '^Slide' said; LC_ALL=C grep '[^ -~]' said",
        1, "21\n");
    assert_contains(shell("echo '# 2^n - 1, 2^(n-1), 1–3' | hanoi lesson - --plain").text,
                    ": 2 to the power n, minus 1, 2 to the power (n minus 1), 1 to 3\n");
    assert_contains(shell("hanoi 3 --plain --bug first-call").text,
                    "disk 2 can't go on disk 1. The bug is at line 7");
}

TEST(on_a_terminal_it_waits_for_each_step_and_keeps_the_answer_back)
{
    struct pty *pty = pty_start("TERM=dumb exec hanoi 2 --plain --quiz");
    pty_type(pty, "?\nquite\n");
    pty_expect(pty, "The next move: from which peg to which?");
    pty_type(pty, "a c\n");
    pty_expect(pty, "Not quite: disk 1 from A to B");
    pty_type(pty, "\n");
    pty_expect(pty, "Move disk 2 from A to C");
    pty_type(pty, "q\n");
    assert_int_equal(pty_expect_exit(pty), 0);
    assert_contains(pty->sent, "You got 0 of 1 right.");
    assert_int_equal(count_of_text(pty->sent, "Move disk"), 2);
    assert_lacks(pty->sent, "\033");
    pty_free(pty);
}

TEST(a_lesson_waits_at_each_pause_and_never_says_its_notes)
{
    assert_prints("printf '# A\\nAsk\\n. . .\\n|x|y|\\n|-|-|\\n\\n    hanoi 1 "
                  "--paused\\n???\\nSecret\\n# B' >a.md",
                  0, "");
    struct pty *pty = pty_start("exec hanoi lesson a.md --plain");
    pty_expect(pty, "Ask");
    assert_lacks(pty->sent, "x, y");
    pty_type(pty, "\n");
    pty_expect(pty, "x, y");
    pty_type(pty, "\n\n");
    assert_int_equal(pty_expect_exit(pty), 0);
    assert_contains(pty->sent, "Solved in 1 move, the fewest.\r\nSlide 2 of 2: B");
    assert_lacks(pty->sent, "Secret");
    pty_free(pty);
}

TEST(a_command_may_be_typed_as_a_whole_word)
{
    assert_prints("printf '%s\\n' 'a to b' undo redo hint quit | hanoi play 2 --plain >words; "
                  "printf '%s\\n' ab u y i q | hanoi play 2 --plain | cmp - words && "
                  "grep -c '^Move disk 1' words",
                  0, "2\n");
}

TEST(an_interrupted_game_is_saved_and_can_be_taken_up)
{
    struct pty *pty = pty_start("exec hanoi play 3 --plain --save game.txt");
    pty_type(pty, "a c\n");
    pty_expect(pty, "Peg C: disk 1.");
    kill(pty->pid, SIGINT);
    assert_true(WIFSIGNALED(pty_expect_exit(pty)));
    assert_prints("tail -n 1 game.txt", 0, "Move disk 1 from A to C\n");
    pty_free(pty);

    pty = pty_start("exec hanoi replay game.txt --at end --plain --save game.txt");
    pty_type(pty, "a b\nquit\n");
    assert_int_equal(pty_expect_exit(pty), 0);
    assert_prints("tail -n 2 game.txt", 0, "Move disk 1 from A to C\nMove disk 2 from A to B\n");
    pty_free(pty);
}

TEST(a_replay_tells_of_a_crash_and_of_other_runs)
{
    assert_contains(shell("hanoi replay \"$ASSETS/move-lists/crashed.txt\" --plain").text,
                    "The program crashed: 'RecursionError");
    assert_contains(shell("hanoi moves 2 3 | hanoi replay - --plain").text,
                    "The first of several runs");
    assert_lacks(shell("hanoi replay \"$ASSETS/move-lists/two-runs.txt\" --plain").text, "; .");
}

TEST(a_terminal_that_cannot_draw_is_told_of_it)
{
    static const char *const commands[] = {"TERM=dumb exec hanoi 3",
                                           "unset TERM; exec hanoi lesson"};
    for (int i = 0; i < LENGTH(commands); i++) {
        struct pty *pty = pty_start(commands[i]);
        assert_int_equal(WEXITSTATUS(pty_expect_exit(pty)), 1);
        assert_contains(pty->sent, "--plain");
        pty_free(pty);
    }
}

RUN_TESTS(test_in_folder(the_moves_are_those_of_the_text_format),
          test_in_folder(a_position_lists_every_disk_on_its_peg),
          test_in_folder(a_game_answers_each_line),
          test_in_folder(it_says_only_what_speech_can_read),
          test_in_folder(on_a_terminal_it_waits_for_each_step_and_keeps_the_answer_back),
          test_in_folder(a_lesson_waits_at_each_pause_and_never_says_its_notes),
          test_in_folder(a_command_may_be_typed_as_a_whole_word),
          test_in_folder(an_interrupted_game_is_saved_and_can_be_taken_up),
          test_in_folder(a_replay_tells_of_a_crash_and_of_other_runs),
          test_in_folder(a_terminal_that_cannot_draw_is_told_of_it))
