/* Faulty programs really run here, as plain recursion, and the referee sees only what they print.
 */
#include "listing/bugs.h"
#include "solver/basics.h"
#include "support/judge.h"
#include "support/rig.h"
#include "support/shell.h"
#include "support/test.h"

#include <stdio.h>

struct student {
    struct program program;
    const char *wording; /* "d", "f" and "t" stand for the disk and the pegs */
    FILE *stream;
};

static void print_move(const struct student *student, int disk, char from, char to)
{
    for (const char *each = student->wording; *each != '\0'; each++) {
        if (*each == 'd')
            fprintf(student->stream, "%d", disk);
        else
            fputc(*each == 'f' ? from : *each == 't' ? to : *each, student->stream);
    }
}

static void hanoi(const struct student *student, int n, const char pegs[ROLES])
{
    if (n == 0)
        return;
    const enum branch branch = n == student->program.base ? BRANCH_BASE : BRANCH_DIRECT;
    for (const struct statement *step = program_branch(&student->program, branch);
         step->kind != NO_STATEMENT; step++) {
        if (step->kind == MOVE_DISK)
            print_move(student, n, pegs[step->from], pegs[step->to]);
        else
            hanoi(
                student, n - 1,
                (const char[]){pegs[step->from], pegs[step->to], pegs[3 - step->from - step->to]});
    }
}

static char *output_of(struct program program, const char *wording, int disks)
{
    char *text = NULL;
    size_t size = 0;
    const struct student student = {program, wording, open_memstream(&text, &size)};
    hanoi(&student, disks, "ACB");
    assert_int_equal(fclose(student.stream), 0);
    return text;
}

static void assert_found(struct program program, const char *wording, int disks, bool stated)
{
    char *list = output_of(program, wording, disks);
    const struct judgement judgement = judge_bytes(
        list, strlen(list),
        stated ? (struct instructions){.disks = disks, .to = "C"} : (struct instructions){0});
    const struct diagnosis *diagnosis = &judgement.last.diagnosis;
    /* With nothing stated, some of them solve a smaller puzzle. */
    const bool may_pass =
        !stated && !strchr(judgement.summary.text, ',') && judgement.last.kind <= VERDICT_SOLVED;
    /* With no disk numbers, a silent base case prints a right solution for one disk fewer. */
    const bool is_smaller = diagnosis->solves.start.disks == disks - 1 && !strchr(wording, 'd');
    if (list[0] != '\0' && !may_pass && !is_smaller &&
        (diagnosis->count != 1 || diagnosis->suspects[0].program.bug != program.bug))
        fail_msg("bug %d, base %d, %d disks:\n%.200s\nis %s: %s", (int)(program.bug - bugs),
                 program.base, disks, list, judgement.summary.text, judgement.last.reason.text);
    free(list);
}

TEST(every_mistake_is_found_from_its_output_alone)
{
    const char *const wordings[] = {"MOVE DISK d FROM f TO t\n", "f -> t\n", "d,f,t\n", "f t\n"};
    const int sizes[] = {3, 4, 5, 10};
    for (const struct bug *bug = bugs; bug->slip == NO_SLIP; bug++) {
        for (int base = bug->branch == BRANCH_BASE; base <= 1; base++) {
            for (int i = 0; i < LENGTH(wordings) * LENGTH(sizes); i++) {
                assert_found((struct program){base, bug}, wordings[i / 4], sizes[i % 4], true);
                assert_found((struct program){base, bug}, wordings[i / 4], sizes[i % 4], false);
            }
        }
    }
}

TEST(a_list_that_no_one_mistake_prints_blames_nothing)
{
    uint64_t seed = 9;
    for (int round = 0; round < 400; round++) {
        const struct program program = {1, round % 2 == 0 ? NULL : &bugs[random_below(&seed, 5)]};
        char *list = output_of(program, "f>t\n", 4 + round % 5);
        char *peg = &list[4 * random_below(&seed, (int)strlen(list) / 4) + 2];
        *peg = (char)('A' + (*peg - 'A' + 1) % 3);
        assert_lacks(judge_bytes(list, strlen(list), (struct instructions){0}).last.reason.text,
                     "likely bug");
        free(list);
    }
}

TEST(it_is_said_in_a_student_s_words)
{
    const struct instructions none = {0};
    char *list = output_of((struct program){1, &bugs[0]}, "f -> t\n", 3);
    assert_contains(assert_judged(list, none, "illegal 3 1 @2").text,
                    "; it is the first move to differ from the solution: expected disk 2 from A to "
                    "B, by hanoi(2, A, B, C); likely bug: first call: it passes (source, target, "
                    "spare), so the smaller tower goes to the target; send it to the spare");
    free(list);
    assert_contains(
        assert_judged("disk 3 A>C\ndisk 2 A>B\ndisk 1 A>C\ndisk 0 A>B\ndisk -1 A>C\ndisk -64 A>B\n",
                      none, "illegal 3 0 @1")
            .text,
        "likely bug: base case: the disk numbers run down");
}

TEST(a_legal_wrong_turn_is_blamed_where_it_is)
{
    const struct instructions homework = {.disks = 3, .to = "C"};
    assert_contains(assert_judged("A>C\nA>B\nC>A\nA>B\nA>B\n", homework, "illegal 3 4 @5").text,
                    "move 3 on line 3, disk 1 from C to A, is the first to differ from the "
                    "solution: expected disk 1 "
                    "from C to B, by hanoi(1, C, B, A)");
    assert_contains(assert_judged("A>C\nA>B\n", homework, "incomplete 3 2").text,
                    "move 3 is missing: expected disk 1 from C to B");
}

TEST(a_solution_of_another_puzzle_is_called_that)
{
    const char *list = "A>B\nA>C\nB>C\n";
    assert_contains(
        assert_judged(list, (struct instructions){.disks = 3, .to = "C"}, "incomplete 3 3").text,
        "the moves for 2 disks from A to C");
    assert_contains(
        assert_judged(list, (struct instructions){.disks = 1, .to = "C"}, "illegal 1 1 @2").text,
        "the moves for 2 disks from A to C");
    assert_lacks(assert_judged(list, (struct instructions){.disks = 4}, "incomplete 4 3").text,
                 "likely bug");
    assert_lacks(
        assert_judged("1,A,B\n2,A,C\n1,B,C\n", (struct instructions){.disks = 3}, "incomplete 3 3")
            .text,
        "likely bug");
    assert_lacks(assert_judged(list, (struct instructions){.disks = 3}, "incomplete 3 3").text,
                 "likely bug");
}

TEST(a_replay_runs_the_mistake_in_the_panels)
{
    assert_int_equal(setenv("ASSETS", ".", 1), 0);
    shell("mkdir move-lists");
    for (const struct bug *bug = bugs; bug->slip == NO_SLIP; bug++) {
        char *list = output_of((struct program){1, bug}, "MOVE DISK d FROM f TO t\n", 3);
        shell(phrase_of("printf '%s' >move-lists/list", list).text);
        free(list);
        struct rig *rig =
            rig_start("replay list --disks 3 --to C --paused --panel code,tree,log", 160, 48);
        assert_ptr_equal(rig->controller.session.timeline.source.bug, bug);
        for (int step = 0; step < 25; step++) {
            rig_do(rig, "i");
            assert_contains(rig_screen(rig), "Call stack");
        }
        assert_contains(rig->text, "Line ");
        rig_free(rig);
    }
}

RUN_TESTS(cmocka_unit_test(every_mistake_is_found_from_its_output_alone),
          cmocka_unit_test(a_list_that_no_one_mistake_prints_blames_nothing),
          cmocka_unit_test(it_is_said_in_a_student_s_words),
          cmocka_unit_test(a_legal_wrong_turn_is_blamed_where_it_is),
          cmocka_unit_test(a_solution_of_another_puzzle_is_called_that),
          test_in_folder(a_replay_runs_the_mistake_in_the_panels))
