/* Hex geometry, random streams, arithmetic and text. */
#include "base/hex.h"
#include "base/random.h"
#include "support/fixture.h"

#include <string.h>

static void odd_rows_are_shifted_right_and_nothing_wraps(void **state)
{
    (void)state;
    Grid grid = grid_new(5, 4);
    Hex even = hex_at(&grid, (Point){2, 2}), odd = hex_at(&grid, (Point){2, 1});
    assert_int_equal(grid.neighbours[even][NORTH_EAST], hex_at(&grid, (Point){2, 1}));
    assert_int_equal(grid.neighbours[odd][SOUTH_EAST], hex_at(&grid, (Point){3, 2}));
    assert_int_equal(grid.neighbours[hex_at(&grid, (Point){4, 1})][EAST], NONE);
    assert_int_equal(hex_at(&grid, (Point){5, 0}), NONE);
    assert_string_equal(hex_bearing(&grid, even, hex_at(&grid, (Point){2, 0})), "north");
    assert_string_equal(hex_bearing(&grid, even, hex_at(&grid, (Point){0, 2})), "west");
    assert_int_equal(hex_direction(&grid, even, odd), NORTH_EAST);
    assert_int_equal(hex_direction(&grid, even, 0), DIRECTIONS);
    grid_free(&grid);
}

static void distance_is_the_fewest_steps_and_an_area_holds_just_those_within_it(void **state)
{
    (void)state;
    Grid grid = grid_new(9, 8);
    for (Hex from = 0; from < grid.count; from++) {
        int32_t within = 0;
        for (Hex to = 0; to < grid.count; to++) {
            int32_t nearest = INT32_MAX;
            EACH_NEIGHBOUR (next, &grid, to)
                nearest = least(nearest, hex_distance(&grid, from, next));
            assert_int_equal(hex_distance(&grid, from, to), from == to ? 0 : nearest + 1);
            within += hex_distance(&grid, from, to) <= 3;
        }
        EACH_WITHIN (hex, &grid, from, 3) {
            assert_true(hex_distance(&grid, from, hex) <= 3);
            within--;
        }
        assert_int_equal(within, 0);
    }
    grid_free(&grid);
}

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

static void text_is_cut_between_characters(void **state)
{
    (void)state;
    char field[6];
    text_copy(field, sizeof field, "ab\xe4\xb8\x96\xe7\x95\x8c");
    assert_string_equal(field, "ab\xe4\xb8\x96");
    text_copy(field, sizeof field, "abc\xe4\xb8\x96");
    assert_string_equal(field, "abc");
}

static void names_are_numbered_once_they_run_out_and_still_fit(void **state)
{
    (void)state;
    const char *stems[] = {"Ur", "Kish"};
    const TextList names = {stems, 2, 2}, none = {0};
    assert_string_equal(nth_name(&names, "Realm", 1, 16).text, "Kish");
    assert_string_equal(nth_name(&names, "Realm", 2, 16).text, "Ur 2");
    assert_string_equal(nth_name(&names, "Realm", 19, 6).text, "Ki 10");
    assert_string_equal(nth_name(&none, "Realm", 2, 16).text, "Realm 3");
}

static void a_near_miss_is_suggested_and_a_far_one_is_not(void **state)
{
    (void)state;
    Suggestion near = {.word = "strenght"}, far = {.word = "colour"};
    const char *const keys[] = {"moves", "strength", "sight"};
    for (int32_t i = 0; i < COUNT_OF(keys); i++) {
        suggestion_consider(&near, keys[i]);
        suggestion_consider(&far, keys[i]);
    }
    assert_string_equal(suggestion_line(&near).text, "; did you mean 'strength'?");
    assert_string_equal(suggestion_line(&far).text, "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(odd_rows_are_shifted_right_and_nothing_wraps),
        cmocka_unit_test(distance_is_the_fewest_steps_and_an_area_holds_just_those_within_it),
        cmocka_unit_test(streams_repeat_differ_and_are_even),
        cmocka_unit_test(scaling_saturates_and_never_changes_sign),
        cmocka_unit_test(text_is_cut_between_characters),
        cmocka_unit_test(names_are_numbered_once_they_run_out_and_still_fit),
        cmocka_unit_test(a_near_miss_is_suggested_and_a_far_one_is_not),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
