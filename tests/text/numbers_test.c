/* Tests the reading and writing of counts, speeds and durations. */
#include "solver/count.h"
#include "support/test.h"
#include "text/numbers.h"

/* Reads the text as a place in the solution for 64 disks. */
static void assert_place(const char *text, const char *expected)
{
    hanoi_count index;
    struct phrase error;
    const bool parsed = parse_place(text, count_of(UINT64_MAX), &index, &error);
    assert_string_equal(parsed ? count_digits(index).text : "refused", expected);
}

TEST(a_place_is_a_number_a_share_or_the_end)
{
    assert_place("1,000_000", "1000000");
    assert_place("50%", "9223372036854775807");
    assert_place("12.5%", "2305843009213693951");
    assert_place("END", "18446744073709551615");
    const char *const refused[] = {"",   "%", "-1", "1,", ",1", "100.1%", "18446744073709551616",
                                   "1.5"};
    for (int i = 0; i < LENGTH(refused); i++)
        assert_place(refused[i], "refused");
}

TEST(speeds_and_durations_are_plain_positive_numbers)
{
    double value = 0;
    assert_true(parse_duration("1.5h", &value) && value == 5400);
    assert_true(parse_duration("90", &value) && value == 90);
    assert_true(parse_positive("1/4", &value) && value == 0.25);
    const char *const refused[] = {"", "0", "-2", "inf", "nan", "0x10", "1e999", " 2", "2 ", "1/0"};
    for (int i = 0; i < LENGTH(refused); i++)
        assert_false(parse_positive(refused[i], &value) || parse_duration(refused[i], &value));
}

TEST(time_reads_in_human_units_all_the_way_up)
{
    assert_string_equal(duration_in_words(0.2).text, "1 s");
    assert_string_equal(duration_in_words(59.5).text, "1 min");
    assert_string_equal(duration_in_words(3725).text, "1 h 2 min");
    assert_string_equal(duration_in_words(1048575).text, "12 days");
    assert_string_equal(duration_in_words(0x1p40).text, "34,841 years");
    assert_string_equal(duration_in_words(0x1p64).text, "585 billion years");
    assert_string_equal(duration_in_words(1e40).text, "3.2e32 years");
}

RUN_TESTS(cmocka_unit_test(a_place_is_a_number_a_share_or_the_end),
          cmocka_unit_test(speeds_and_durations_are_plain_positive_numbers),
          cmocka_unit_test(time_reads_in_human_units_all_the_way_up))
