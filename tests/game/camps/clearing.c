/* What clearing a camp gives. */
#include "support/barbarian_scenario.h"

TEST(entering_a_camp_destroys_it_takes_its_loot_and_frees_its_prisoners)
{
    Fixture *game =
        barbarian_game(OPEN_FIELD, CAMP(den, 8, 5) "loot = 70\n" BLUE(army, warrior, 9, 7, 5)
                                       PRISONER(inside, 8, 5) PRISONER(waiting, 9, 5));
    order_move(game, "army", 8, 5);
    const Civ *blue = civ_named(game, "blue");
    assert_null(camp_at(game->world, at(game, 8, 5)));
    assert_int_equal(tile_at(game->world, at(game, 8, 5))->site, SITE_NONE);
    assert_int_equal(nth_event(game, EVENT_CAMP_CLEARED, 0)->amount, 70);
    assert_int_equal(blue->gold, 70);
    assert_int_equal(blue->tally.camps, 1);
    assert_int_equal(piece_named(game, "inside")->civ, id_of_civ(game->world, blue));
    assert_int_equal(piece_named(game, "waiting")->civ, id_of_civ(game->world, blue));
    fixture_free(game);
}

TEST(a_freed_worker_never_shares_a_hex_with_a_barbarian)
{
    Fixture *game =
        barbarian_game(OPEN_FIELD, CAMP(den, 8, 5) BLUE(army, warrior, 9, 7, 5) PRISONER(held, 9, 5)
                                       RAIDER(jailer, warrior, 4, 9, 5));
    order_move(game, "army", 8, 5);
    assert_int_equal(count_events(game, EVENT_CAMP_CLEARED), 1);
    assert_int_equal(piece_named(game, "held")->civ, barbarians_of(game->world));
    fixture_free(game);
}

TEST(a_prisoner_in_the_next_camp_is_not_freed)
{
    Fixture *game = barbarian_game(OPEN_FIELD, CAMP(den, 8, 5) CAMP(lair, 9, 5) BLUE(
                                                   army, warrior, 9, 7, 5) PRISONER(held, 9, 5));
    order_move(game, "army", 8, 5);
    assert_int_equal(count_events(game, EVENT_CAMP_CLEARED), 1);
    assert_int_equal(piece_named(game, "held")->civ, barbarians_of(game->world));
    fixture_free(game);
}

TEST(a_looters_effects_raise_the_loot)
{
    Fixture *game =
        barbarian_game(OPEN_FIELD, "[unit warrior]\neffects = loot +50%%\n" CAMP(
                                       den, 8, 5) "loot = 70\n" BLUE(army, warrior, 9, 7, 5));
    order_move(game, "army", 8, 5);
    assert_int_equal(civ_named(game, "blue")->gold, 105);
    fixture_free(game);
}

TEST(only_the_first_camp_of_an_era_holds_a_relic)
{
    Fixture *game =
        barbarian_game(OPEN_FIELD, CAMP(a, 8, 5) CAMP(b, 2, 2) BLUE(first, warrior, 9, 7, 5)
                                       BLUE(second, warrior, 9, 1, 2));
    order_move(game, "first", 8, 5);
    assert_above(civ_named(game, "blue")->relic_offer.count, 0);
    order_move(game, "second", 2, 2);
    assert_int_equal(civ_named(game, "blue")->relics_owed, 0);
    fixture_free(game);
}

TEST(a_camp_left_alone_gathers_loot_up_to_a_limit)
{
    Fixture *game = barbarian_game(OPEN_FIELD, "[barbarians]\ncamp_loot = 10\nloot_growth = 4\n"
                                               "loot_limit = 20\n" CAMP(den, 8, 5));
    play_turns(game, 2);
    assert_int_equal(camp_at(game->world, at(game, 8, 5))->loot, 18);
    play_turns(game, 2);
    assert_int_equal(camp_at(game->world, at(game, 8, 5))->loot, 20);
    fixture_free(game);
}

TEST(barbarians_stay_in_the_game_with_nothing_left)
{
    Fixture *game =
        barbarian_game(OPEN_FIELD, CAMP(den, 8, 5) BLUE(army, warrior, 9, 7, 5) LIMITS(1, 1));
    order_move(game, "army", 8, 5);
    assert_true(civ_of(game->world, barbarians_of(game->world))->alive);
    play_turns(game, 1);
    assert_int_equal(count_events(game, EVENT_BARBARIAN_SPAWNED), 1);
    fixture_free(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(entering_a_camp_destroys_it_takes_its_loot_and_frees_its_prisoners),
        cmocka_unit_test(a_freed_worker_never_shares_a_hex_with_a_barbarian),
        cmocka_unit_test(a_prisoner_in_the_next_camp_is_not_freed),
        cmocka_unit_test(a_looters_effects_raise_the_loot),
        cmocka_unit_test(only_the_first_camp_of_an_era_holds_a_relic),
        cmocka_unit_test(a_camp_left_alone_gathers_loot_up_to_a_limit),
        cmocka_unit_test(barbarians_stay_in_the_game_with_nothing_left),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
