#include "solver/basics.h"
#include "solver/count.h"
#include "support/test.h"
#include "text/numbers.h"

static const char largest[] = "340282366920938463463374607431768211455";

TEST(text_survives_a_round_trip_at_every_boundary)
{
    const char *const numbers[] = {"0", "4294967296", "18446744073709551615",
                                   "18446744073709551616", largest};
    for (int i = 0; i < LENGTH(numbers); i++) {
        hanoi_count count;
        assert_true(hanoi_count_parse(numbers[i], &count));
        assert_string_equal(count_digits(count).text, numbers[i]);
    }
}

TEST(what_is_not_a_count_is_refused)
{
    const char *const texts[] = {"",
                                 "-1",
                                 "1 ",
                                 "1e3",
                                 "340282366920938463463374607431768211456",
                                 "3402823669209384634633746074317682114550"};
    for (int i = 0; i < LENGTH(texts); i++) {
        hanoi_count count = count_of(7);
        assert_false(hanoi_count_parse(texts[i], &count));
        assert_int_equal(count.low, 7);
    }
}

TEST(carries_cross_between_the_halves)
{
    const hanoi_count sum = count_next(count_of(UINT64_MAX));
    assert_string_equal(count_digits(sum).text, "18446744073709551616");
    assert_true(count_equal(count_previous(sum), count_of(UINT64_MAX)));
}

TEST(division_undoes_multiplication)
{
    uint64_t seed = 1;
    for (int round = 0; round < 10000; round++) {
        const hanoi_count count = {.high = random_next(&seed) >> 33, .low = random_next(&seed)};
        const uint32_t factor = (uint32_t)random_next(&seed) | 1;
        const uint32_t remainder = (uint32_t)random_next(&seed) % factor;
        hanoi_count product = count_add(count_multiply(count, factor), count_of(remainder));
        assert_int_equal(count_divide(&product, factor), remainder);
        assert_true(count_equal(product, count));
    }
}

TEST(doubles_convert_within_their_limit)
{
    const hanoi_count limit = {.high = 1 << 20};
    assert_string_equal(count_digits(count_from_double(1e20, limit)).text, "100000000000000000000");
    assert_true(count_equal(count_from_double(1e300, limit), limit));
    assert_true(count_is_zero(count_from_double(-3, limit)));
}

RUN_TESTS(cmocka_unit_test(text_survives_a_round_trip_at_every_boundary),
          cmocka_unit_test(what_is_not_a_count_is_refused),
          cmocka_unit_test(carries_cross_between_the_halves),
          cmocka_unit_test(division_undoes_multiplication),
          cmocka_unit_test(doubles_convert_within_their_limit))
