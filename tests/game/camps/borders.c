/* Borders go round a camp, however the land is gained. */
#include "support/rules_fixture.h"

#define FAST_BORDERS "[cities]\nborder_cost = 1\n"
#define CAMP(at) "[barbarians]\nspawn_progress = 0\n[camp nest]\nat = " at "\n"

static bool is_owned(const Fixture *game, int32_t x, int32_t y)
{
    return tile_at(game->world, at(game, x, y))->owner != NONE;
}

static void a_city_spreads_round_a_camp_and_over_it_once_it_is_cleared(void **state)
{
    (void)state;
    Fixture *game = board_new(REALM FAST_BORDERS CAMP("6,3") BLUE("foot", "warrior", "5,3"));
    next_turns(game, 20);
    assert_true(is_owned(game, 6, 2) && !is_owned(game, 6, 3));
    order_move(game, "foot", 6, 3);
    next_turns(game, 1);
    assert_true(is_owned(game, 6, 3));
    fixture_free(game);
}

static void a_new_city_leaves_out_the_camp_next_to_it(void **state)
{
    (void)state;
    Fixture *game = board_new(REALM CAMP("9,5") BLUE("settler", "settler", "8,5"));
    order(game, to_piece(game, "settler", COMMAND_FOUND));
    assert_true(is_owned(game, 7, 5) && !is_owned(game, 9, 5));
    fixture_free(game);
}

static void a_drawn_city_leaves_out_a_drawn_camp(void **state)
{
    (void)state;
    Fixture *game = board_new(REALM CAMP("5,3"));
    assert_true(is_owned(game, 1, 3) && !is_owned(game, 5, 3));
    fixture_free(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_city_spreads_round_a_camp_and_over_it_once_it_is_cleared),
        cmocka_unit_test(a_new_city_leaves_out_the_camp_next_to_it),
        cmocka_unit_test(a_drawn_city_leaves_out_a_drawn_camp),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
