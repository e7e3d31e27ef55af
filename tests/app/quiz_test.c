#include "core/random.h"
#include "support/rig.h"
#include "support/test.h"

TEST(it_stays_on_marks_each_answer_and_keeps_the_score)
{
    struct rig *rig = rig_start("3 --quiz", 100, 24);
    rig_wait(rig, 5);
    assert_contains(rig_screen(rig), "Move 0 of 7   Which disk, and where?");
    rig_do(rig, "a");
    assert_contains(rig_screen(rig), "From A to _");
    rig_do(rig, "3");
    assert_contains(rig_screen(rig), "Right: disk 1 from A to C\n");
    rig_do(rig, "a c");
    assert_contains(rig_screen(rig),
                    "Not quite: disk 2 from A to B. Yours is not legal: disk 2 can't go on disk 1");
    rig_do(rig, "c a");
    assert_contains(
        rig_screen(rig),
        "Not quite: disk 1 from C to B. Why: disk 3 must reach C, so disks 1–2 must first go to B");
    rig_do(rig, "b PageDown");
    assert_contains(rig_screen(rig), "Answer: disk 3 from A to C\n Move 4 of 7   Which disk");
    assert_contains(rig->text, " 1 of 3 right");
    rig_press(rig, "b a b c a c");
    rig_wait(rig, 2);
    assert_contains(rig_screen(rig), "Solved");
    assert_contains(rig->text, " 4 of 6 right");
    rig_do(rig, "x Home");
    assert_contains(rig_screen(rig), "next: disk 1");
    rig_free(rig);
}

TEST(by_line_it_asks_for_the_next_call_s_pegs)
{
    struct rig *rig = rig_start("3 --quiz --step line --panel code,tree", 80, 24);
    assert_contains(rig_screen(rig), "The next call: from which peg to which?");
    assert_contains(rig->text, "n = 3  source = A  target = C  spare = B");
    assert_int_equal(count_of_text(rig->text, "_→_"), 6);
    rig_do(rig, "a b");
    assert_contains(rig_screen(rig), "Right: call hanoi(2, A, B, C)");
    rig_do(rig, "a b");
    assert_contains(rig_screen(rig),
                    "Not quite: call hanoi(1, A, C, B). The line goes from source, which is A, to");
    rig_do(rig, "a c a");
    assert_contains(rig_screen(rig), "nothing to guess");
    assert_contains(rig->text, "return to hanoi(2, A, B, C) at line 7\n");
    assert_contains(rig->text, "2 of 3 right");
    rig_free(rig);
}

TEST(blocks_and_lists_can_be_asked_for_too)
{
    struct rig *rig = rig_start("4 --quiz --depth 1", 100, 24);
    rig_do(rig, "a b a c b a");
    assert_contains(rig_screen(rig),
                    "Not quite: disks 1–3 from B to C. Why: disks 1–3 must end up on C");
    rig_free(rig);

    rig = rig_start("replay pairs.txt --quiz", 80, 24);
    const struct call first = rig->controller.session.timeline.here.next.call;
    rig_do(rig, phrase_of("%d %d", first.from + 1, first.to + 1).text);
    assert_contains(rig_screen(rig), "1 of 1 right");
    rig_free(rig);
}

/* The pegs of the next move, as any panel would write them. */
static void assert_gives_nothing_away(struct rig *rig)
{
    const struct call next = rig->controller.session.timeline.here.next.call;
    const struct frame frame = frame_of(&rig->controller.session);
    assert_int_equal(frame_move(&frame, frame.moves_made).disk, NO_DISK);
    assert_false(frame_tells_move(&frame));
    if (frame.step.kind == STEP_RETURN)
        return;
    assert_int_equal(frame.news, NEWS_QUESTION);
    assert_int_equal(frame.step.kind, STEP_NONE);
    assert_true(!frame.stack || frame.grain == GRAIN_LINE);
    assert_lacks(rig_screen(rig), "next: ");
    assert_lacks(rig->text,
                 phrase_of("·%d %c→%c", next.largest, 'A' + next.from, 'A' + next.to).text);
    assert_lacks(rig->text,
                 phrase_of("○disk %d %c→%c", next.largest, 'A' + next.from, 'A' + next.to).text);
}

TEST(no_key_shows_what_it_hides)
{
    static const char *const keys[] = {"Tab",   "Tab", "Shift-Tab", "<", ">", "t",    "s",
                                       "? Esc", "←",   "→",         "↑", "v", "Home", "m m",
                                       "]",     "r",   "g 3 Enter", "a", "i"};
    uint64_t seed = 2;
    for (int round = 0; round < 100; round++) {
        struct rig *rig = rig_start("5 --paused", 80, 24);
        rig_do(rig, round % 2 == 0 ? "< < < < x" : "i i o x");
        for (int i = 0; i < 20; i++) {
            rig_do(rig, keys[random_below(&seed, LENGTH(keys))]);
            if (!timeline_at_end(&rig->controller.session.timeline))
                assert_gives_nothing_away(rig);
        }
        rig_free(rig);
    }
}

TEST(a_clicker_s_other_buttons_play_and_blank)
{
    struct rig *rig = rig_start("5 --paused", 80, 24);
    rig_do(rig, "F5");
    rig_do(rig, "F5 .");
    assert_string_equal(rig_screen(rig), "");
    rig_do(rig, "PageDown");
    assert_contains(rig_screen(rig), "Move 4 of 31   next");
    rig_free(rig);
}

RUN_TESTS(cmocka_unit_test(it_stays_on_marks_each_answer_and_keeps_the_score),
          cmocka_unit_test(by_line_it_asks_for_the_next_call_s_pegs),
          cmocka_unit_test(blocks_and_lists_can_be_asked_for_too),
          cmocka_unit_test(no_key_shows_what_it_hides),
          cmocka_unit_test(a_clicker_s_other_buttons_play_and_blank))
