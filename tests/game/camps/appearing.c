/* Where and when camps appear. */
#include "game/camps/camp_lifecycle.h"
#include "support/barbarian_scenario.h"

static int32_t site_weight(const Fixture *game, int32_t x, int32_t y)
{
    return heat_at(game, HEAT_CAMP_SITES, x, y);
}

TEST(a_site_is_passable_empty_unowned_land_that_no_one_sees)
{
    Fixture *game = barbarian_game(
        ". . . . . . . . . ^ , . . . . . . .\n"
        " . . . . . . . . . . . . . . . . . .\n",
        "[barbarians]\ncamp_land = 0\n[cities]\ncapital_radius = 3\nsight = 1\n" CITY(alder, 0, 0)
            BLUE(watch, warrior, 9, 17, 0) RAIDER(rover, warrior, 4, 12, 0)
                PRISONER(lost, 12, 1) "[hex 7,0]\nruin = yes\n");
    const Point barred[] = {{3, 0}, {7, 0}, {9, 0}, {10, 0}, {12, 0}, {12, 1}, {15, 0}};
    for (int32_t i = 0; i < COUNT_OF(barred); i++)
        assert_int_equal(site_weight(game, barred[i].x, barred[i].y), 0);
    assert_int_equal(site_weight(game, 6, 0), FULL_SITE_WEIGHT);
    assert_int_equal(site_weight(game, 14, 0), FULL_SITE_WEIGHT);
    fixture_free(game);
}

TEST(no_camp_appears_while_every_hex_is_watched)
{
    Fixture *game = barbarian_game(". . .\n . . .\n", LIMITS(3, 3) BLUE(watch, warrior, 9, 1, 0));
    play_turns(game, 5);
    assert_int_equal(count_events(game, EVENT_CAMP_SPAWNED), 0);
    fixture_free(game);
}

TEST(nearby_camps_lower_a_sites_weight)
{
    Fixture *game = barbarian_game(OPEN_FIELD, CAMP(den, 2, 5));
    assert_above(site_weight(game, 3, 5), 0);
    assert_above(site_weight(game, 6, 5), site_weight(game, 3, 5));
    assert_above(site_weight(game, 16, 5), site_weight(game, 6, 5));
    fixture_free(game);
}

TEST(an_islet_is_an_unlikely_site)
{
    Fixture *game = barbarian_game(". , . . . . . . . . . .\n", "[barbarians]\ncamp_land = 10\n");
    assert_int_equal(site_weight(game, 0, 0), FULL_SITE_WEIGHT / 100);
    assert_int_equal(site_weight(game, 5, 0), FULL_SITE_WEIGHT);
    fixture_free(game);
}

/* The army walks out of sight, and the whole strip is near the camp that it cleared. */
TEST(no_camp_returns_near_a_cleared_one_for_fifteen_turns)
{
    Fixture *game =
        barbarian_game(". . . . . .\n", LIMITS(1, 1) CAMP(den, 3, 0) BLUE(army, warrior, 9, 2, 0));
    order_move(game, "army", 3, 0);
    play_turns(game, 1);
    order_move(game, "army", 5, 0);
    play_turns(game, 20);
    assert_int_equal(nth_event(game, EVENT_CAMP_SPAWNED, 0)->turn, 17);
    fixture_free(game);
}

TEST(below_the_minimum_a_camp_appears_every_turn_with_a_garrison)
{
    Fixture *game =
        barbarian_game(OPEN_FIELD, LIMITS(2, 2) SECOND_CIV GROUP_OF(red, hermit, worker, 0, 0));
    play_turns(game, 8);
    assert_int_equal(count_events(game, EVENT_CAMP_SPAWNED), 4);
    for (int32_t i = 0; i < 4; i++) {
        const Event *camp = nth_event(game, EVENT_CAMP_SPAWNED, i);
        const Event *garrison = nth_event(game, EVENT_BARBARIAN_SPAWNED, i);
        assert_int_equal(camp->turn, i + 1);
        assert_int_equal(garrison->turn, i + 1);
        assert_int_equal(garrison->at, camp->at);
    }
    fixture_free(game);
}

TEST(camps_come_ever_more_slowly_and_stop_at_the_maximum)
{
    Fixture *game = barbarian_game(OPEN_FIELD, LIMITS(0, 30) "camp_chance = 100\n");
    play_turns(game, 250);
    assert_int_equal(count_events(game, EVENT_CAMP_SPAWNED), 30);
    int32_t first_ten = nth_event(game, EVENT_CAMP_SPAWNED, 9)->turn;
    int32_t last_ten = nth_event(game, EVENT_CAMP_SPAWNED, 29)->turn -
                       nth_event(game, EVENT_CAMP_SPAWNED, 19)->turn;
    assert_above(last_ten, 2 * first_ten);
    fixture_free(game);
}

TEST(the_limits_follow_the_difficulty_and_the_living)
{
    Fixture *game = barbarian_game(OPEN_FIELD, LIMITS(2, 4) "[difficulty normal]\ncamps = 150%%\n"
                                                            "[civ blue]\ncontrol = idle\n"
                                                            "[civ red]\ncontrol = human\n" GROUP_OF(
                                                                red, hermit, worker, 0, 0));
    assert_int_equal(camp_limits(game->world).low, 6);
    assert_int_equal(camp_limits(game->world).high, 12);
    order(game, (Command){.kind = COMMAND_RESIGN});
    assert_int_equal(camp_limits(game->world).high, 6);
    fixture_free(game);
}

/* The scout looks down the strip and comes back, and only then is there a site. */
TEST(a_camp_under_fog_stays_off_the_players_map)
{
    Fixture *game = barbarian_game(". . . . . .\n", LIMITS(1, 1) BLUE(eye, scout, 3, 2, 0));
    play_turns(game, 1);
    order_move(game, "eye", 0, 0);
    play_turns(game, 1);
    const Event *camp = nth_event(game, EVENT_CAMP_SPAWNED, 0);
    assert_true(civ_explored(game->world, 0, camp->at));
    assert_int_equal(known_tile(game->world, 0, camp->at)->site, SITE_NONE);
    assert_false(camp->witnesses & civ_bit(0));
    fixture_free(game);
}

TEST(a_generated_world_starts_with_an_unseen_camp_near_each_capital)
{
    const Rules *rules = rules_with("");
    GameSetup setup = setup_default(rules, 7);
    Fixture *game = fixture_of(rules, &setup);
    assert_int_equal(game->world->wilds.camps.count, setup.civs);
    for (CivId civ = 0; civ < setup.civs; civ++) {
        Hex camp = game->world->wilds.camps.items[civ].hex;
        Hex capital = city_of(game->world, civ_of(game->world, civ)->capital)->hex;
        assert_int_equal(distance(game->world, camp, capital), rules->barbarians.start_distance);
        assert_false(hex_is_watched(game->world, camp));
        assert_non_null(group_at(game->world, camp));
    }
    fixture_free(game);
    rules_release(rules);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_site_is_passable_empty_unowned_land_that_no_one_sees),
        cmocka_unit_test(no_camp_appears_while_every_hex_is_watched),
        cmocka_unit_test(nearby_camps_lower_a_sites_weight),
        cmocka_unit_test(an_islet_is_an_unlikely_site),
        cmocka_unit_test(no_camp_returns_near_a_cleared_one_for_fifteen_turns),
        cmocka_unit_test(below_the_minimum_a_camp_appears_every_turn_with_a_garrison),
        cmocka_unit_test(camps_come_ever_more_slowly_and_stop_at_the_maximum),
        cmocka_unit_test(the_limits_follow_the_difficulty_and_the_living),
        cmocka_unit_test(a_camp_under_fog_stays_off_the_players_map),
        cmocka_unit_test(a_generated_world_starts_with_an_unseen_camp_near_each_capital),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
