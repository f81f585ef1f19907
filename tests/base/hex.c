/* Hex geometry. */
#include "base/hex.h"
#include "support/fixture.h"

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

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(odd_rows_are_shifted_right_and_nothing_wraps),
        cmocka_unit_test(distance_is_the_fewest_steps_and_an_area_holds_just_those_within_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
