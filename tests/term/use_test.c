/* Whole tasks, done on the real binary as a user would do them. */
#include "support/pty.h"
#include "support/shell.h"
#include "support/test.h"

#include <signal.h>
#include <sys/wait.h>

TEST(a_clicker_the_mouse_and_caps_lock_all_step)
{
    struct pty *pty = pty_start("exec hanoi 5 --paused");
    pty_expect(pty, "Move 0 of 31");
    pty_type(pty, "\033[6~\033[6~\033[6~\033[5~\033\033[15;2~N");
    pty_expect(pty, "Move 3 of 31   next");
    pty_type(pty, "\033[<65;10;10M\033[<65;10;10M");
    pty_expect(pty, "Move 5 of 31   next");
    pty_type(pty, "\033[<0;35;23M\033[<0;35;23m");
    pty_expect(pty, "Move 15 of 31");
    pty_type(pty, "gEND\r");
    pty_expect(pty, "Solved in 31 moves");
    pty_quit(pty);
}

TEST(a_game_is_saved_even_when_a_signal_ends_it)
{
    struct pty *pty = pty_start("exec hanoi play --start 3/2/1 --rules cyclic --to B --save game");
    pty_expect(pty, "Move 0 of");
    pty_type(pty, "cabc");
    pty_expect(pty, "Move 2 of");
    kill(pty->pid, SIGHUP);
    assert_true(WIFSIGNALED(pty_expect_exit(pty)));
    pty_free(pty);
    assert_prints("cat game", 0,
                  "# hanoi game: rules=cyclic start=3/2/1 goal=B\n"
                  "Move disk 1 from C to A\nMove disk 2 from B to C\n");
    assert_contains(shell("hanoi check game").text, "game: incomplete: 2 legal moves");

    pty = pty_start("exec hanoi play 3 --save game");
    pty_expect(pty, "Move 0 of 7");
    pty_quit(pty);
    assert_contains(shell("cat game").text, "start=3/2/1");
}

TEST(a_replay_stops_on_the_illegal_move)
{
    struct pty *pty =
        pty_start("exec hanoi replay \"$ASSETS/move-lists/wrong-pegs.txt\" --speed 100");
    pty_expect(pty, "disk 2 is not on top of C");
    pty_expect(pty, "Move 5 of 5");
    pty_type(pty, "mbcac");
    pty_expect(pty, "Solved in 7 moves");
    pty_quit(pty);
}

TEST(moves_prompts_at_a_terminal_and_forgives_a_slip)
{
    struct pty *pty = pty_start("exec hanoi moves");
    pty_expect(pty, "How many disks?");
    pty_type(pty, "x\n1\n");
    pty_expect(pty, "Move disk 1 from A to C");
    assert_contains(pty->text, "hanoi: 'x' will not do");
    pty_type(pty, "\004");
    assert_int_equal(pty_expect_exit(pty), 0);
    pty_free(pty);
}

TEST(a_panel_that_does_not_apply_is_refused)
{
    struct pty *pty = pty_start("exec hanoi --rules cyclic --panel counter");
    assert_int_equal(WEXITSTATUS(pty_expect_exit(pty)), 2);
    assert_contains(pty->sent, "give code, monks, graph or log");
    pty_free(pty);
}

RUN_TESTS(test_in_folder(a_clicker_the_mouse_and_caps_lock_all_step),
          test_in_folder(a_game_is_saved_even_when_a_signal_ends_it),
          test_in_folder(a_replay_stops_on_the_illegal_move),
          test_in_folder(moves_prompts_at_a_terminal_and_forgives_a_slip),
          test_in_folder(a_panel_that_does_not_apply_is_refused))
