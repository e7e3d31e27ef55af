#include "solver/cursor.h"
#include "solver/puzzle.h"
#include "support/search.h"
#include "support/test.h"
#include "text/numbers.h"
#include "text/words.h"

enum { A, B, C };

static struct search search;

/* Replays the reported moves on the search's own board: each must come one step nearer. */
static void assert_shortest(const hanoi_puzzle *puzzle, hanoi_solver solver)
{
    hanoi_cursor cursor;
    cursor_init(&cursor, puzzle, solver);
    int state = search_state_of(&search, &puzzle->start);
    assert_int_equal(cursor.length.low, search.distance[state]);
    for (hanoi_move move; hanoi_cursor_next(&cursor, &move);) {
        const int next = search_follow(&search, state, move);
        assert_true(next >= 0);
        assert_int_equal(search.distance[next], search.distance[state] - 1);
        state = next;
    }
    assert_int_equal(search.distance[state], 0);
}

static int assert_shortest_from_everywhere(int disks, hanoi_rules rules, int goal,
                                           hanoi_solver solver)
{
    int solved = 0;
    search_run(&search, disks, 3, rules, goal);
    for (int state = 0; state < search.states; state++) {
        const hanoi_puzzle puzzle = {rules, search_position_of(&search, state), goal};
        if (puzzle_suits(&puzzle, solver) == HANOI_OK) {
            assert_shortest(&puzzle, solver);
            solved++;
        }
    }
    return solved;
}

TEST(the_recursive_solver_is_shortest_from_every_position)
{
    for (hanoi_rules rules = HANOI_CLASSIC; rules < (hanoi_rules)RULE_SETS; rules++) {
        for (int disks = 1, positions = 3; disks <= 6; disks++, positions *= 3) {
            for (int goal = A; goal <= C; goal++)
                assert_int_equal(
                    assert_shortest_from_everywhere(disks, rules, goal, HANOI_RECURSIVE),
                    positions);
        }
    }
}

TEST(the_iterative_solver_is_shortest_from_every_tower)
{
    for (hanoi_rules rules = HANOI_CLASSIC; rules <= HANOI_ADJACENT; rules++) {
        for (int disks = 1; disks <= 8; disks++) {
            for (int goal = A; goal <= C; goal++)
                assert_int_equal(
                    assert_shortest_from_everywhere(disks, rules, goal, HANOI_ITERATIVE), 3);
        }
    }
}

TEST(frame_stewart_is_shortest_as_far_as_the_search_reaches)
{
    static const int most_disks[] = {[4] = 8, [5] = 6, [6] = 6, [7] = 5, [8] = 5};
    for (int pegs = 4; pegs <= HANOI_MAX_PEGS; pegs++) {
        for (int disks = 1; disks <= most_disks[pegs]; disks++) {
            search_run(&search, disks, pegs, HANOI_CLASSIC, B);
            for (int from = 0; from < pegs; from++) {
                const hanoi_puzzle puzzle = puzzle_of_tower(disks, pegs, HANOI_CLASSIC, from, B);
                assert_shortest(&puzzle, HANOI_RECURSIVE);
            }
        }
    }
}

static void assert_count(int disks, int pegs, hanoi_rules rules, int goal, const char *expected)
{
    const hanoi_puzzle puzzle = puzzle_of_tower(disks, pegs, rules, A, goal);
    assert_string_equal(count_digits(fewest_moves(&puzzle)).text, expected);
}

TEST(large_counts_are_exact)
{
    assert_count(0, 3, HANOI_CLASSIC, C, "0");
    assert_count(41, 3, HANOI_ADJACENT, C, "36472996377170786402");
    assert_count(41, 3, HANOI_CYCLIC, C, "848001382042566655");
    assert_count(64, 3, HANOI_CLASSIC, C, "18446744073709551615");
    assert_count(64, 3, HANOI_ADJACENT, C, "3433683820292512484657849089280");
    assert_count(64, 3, HANOI_ADJACENT, B, "1716841910146256242328924544640");
    assert_count(64, 3, HANOI_CYCLIC, C, "9281930384193481307156643839");
    assert_count(64, 3, HANOI_CYCLIC, B, "6794844633546937470713593855");
}

TEST(frame_stewart_counts_match_the_published_ones)
{
    static const struct {
        int disks;
        const char *moves[5];
    } rows[] = {
        {0, {"0", "0", "0", "0", "0"}},
        {10, {"49", "31", "29", "27", "25"}},
        {15, {"129", "71", "49", "47", "45"}},
        {20, {"289", "111", "89", "67", "65"}},
        {30, {"1025", "271", "169", "143", "113"}},
        {64, {"18433", "1535", "673", "479", "385"}},
    };
    for (int i = 0; i < LENGTH(rows); i++) {
        for (int pegs = 4; pegs <= HANOI_MAX_PEGS; pegs++)
            assert_count(rows[i].disks, pegs, HANOI_CLASSIC, pegs - 1, rows[i].moves[pegs - 4]);
    }
}

TEST(counts_from_written_positions_match)
{
    static const struct {
        const char *start;
        uint64_t moves[3];
    } rows[] = {
        {"5,4/3/2,1", {31, 233, 155}},    {"1/2/3", {2, 3, 3}},
        {"/6,3,2/5,4,1", {63, 473, 264}}, {"7,5,3,1/6,4,2/", {91, 1749, 983}},
        {"//3,2,1", {0, 0, 0}},           {"3//2,1", {7, 18, 14}},
    };
    for (int i = 0; i < LENGTH(rows); i++) {
        hanoi_puzzle puzzle = {.goal = C};
        struct phrase error;
        assert_true(parse_position(rows[i].start, &puzzle.start, &error));
        for (puzzle.rules = HANOI_CLASSIC; puzzle.rules <= HANOI_CYCLIC; puzzle.rules++)
            assert_int_equal(fewest_moves(&puzzle).low, rows[i].moves[puzzle.rules]);
    }
}

RUN_TESTS(cmocka_unit_test(the_recursive_solver_is_shortest_from_every_position),
          cmocka_unit_test(the_iterative_solver_is_shortest_from_every_tower),
          cmocka_unit_test(frame_stewart_is_shortest_as_far_as_the_search_reaches),
          cmocka_unit_test(large_counts_are_exact),
          cmocka_unit_test(frame_stewart_counts_match_the_published_ones),
          cmocka_unit_test(counts_from_written_positions_match))
