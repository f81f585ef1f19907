/* Random streams and arithmetic. */
#include "base/random.h"
#include "support/fixture.h"

static void streams_repeat_differ_and_are_even(void **state)
{
    (void)state;
    Random one = random_stream(7, 0), again = one, other = random_stream(7, 1);
    uint64_t first = random_next(&one);
    assert_true(first == random_next(&again) && first != random_next(&other));
    int32_t counts[6] = {0};
    for (int32_t i = 0; i < 6000; i++)
        counts[random_in(&one, (Range){1, 6}) - 1]++;
    for (int32_t face = 0; face < COUNT_OF(counts); face++)
        assert_in_range(counts[face], 900, 1100);
}

static void scaling_saturates_and_never_changes_sign(void **state)
{
    (void)state;
    assert_int_equal(percent_of(NUMBER_LIMIT, 10000), NUMBER_LIMIT);
    assert_int_equal(with_bonus(40, 50), 60);
    assert_int_equal(with_bonus(40, -250), 0);
    assert_int_equal(divide_up(10, 3), 4);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(streams_repeat_differ_and_are_even),
        cmocka_unit_test(scaling_saturates_and_never_changes_sign),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
