/* The goal of pillage. */
#include "support/barbarian_scenario.h"

#define IT RAIDER(it, warrior, 6, 8, 5)

static int32_t pillage_utility(const char *prize)
{
    return first_decision(OPEN_FIELD, IT "%s", prize).utilities[GOAL_PILLAGE];
}

TEST(pillage_ranks_roads_then_improvements_by_yield_then_extractors_and_great_works)
{
    int32_t road = pillage_utility(ROAD(10, 5)), farm = pillage_utility(BUILT(farm, 10, 5));
    int32_t rich = pillage_utility(BUILT(farm, 10, 5) "[improvement farm]\nfood = 4\n");
    assert_above(road, 0);
    assert_above(farm, road);
    assert_above(rich, farm);
    assert_above(pillage_utility(MINE(10, 5)), rich);
    assert_above(pillage_utility(BUILT(citadel, 10, 5)), rich);
}

TEST(nothing_burnt_or_under_a_group_tempts)
{
    assert_int_equal(pillage_utility(MINE(10, 5) "pillaged = yes\n"), 0);
    assert_int_equal(pillage_utility(MINE(10, 5) BLUE(guard, warrior, 1, 10, 5)), 0);
    assert_int_equal(pillage_utility(CITY(alder, 12, 5)), 0);
}

TEST(a_mine_beyond_sight_is_walked_to_and_burnt)
{
    Fixture *game = barbarian_game(OPEN_FIELD, IT MINE(15, 5));
    play_turns(game, 4);
    assert_int_equal(times_goal_chosen(game, GOAL_PILLAGE), 4);
    assert_int_equal(nth_event(game, EVENT_PILLAGED, 0)->at, at(game, 15, 5));
    fixture_free(game);
}

TEST(a_raider_uses_its_victims_roads)
{
    Fixture *game =
        barbarian_game(OPEN_FIELD, IT ROAD(8, 5) ROAD(9, 5) ROAD(10, 5) MINE(11, 5) "road = yes\n");
    play_turns(game, 1);
    assert_int_equal(nth_event(game, EVENT_PILLAGED, 0)->at, at(game, 11, 5));
    fixture_free(game);
}

TEST(a_raider_walled_off_from_a_mine_roams_and_later_looks_again)
{
    Fixture *game =
        barbarian_game(". . . ^ . .\n . . . ^ . .\n. . . ^ . .\n . . . . . .\n",
                       RAIDER(it, warrior, 6, 0, 0) MINE(5, 0) BLUE(plug, warrior, 9, 3, 3));
    play_turns(game, 1);
    assert_int_equal(decision_of(game, "it")->utilities[GOAL_PILLAGE], 0);
    order(game, (Command){.kind = COMMAND_DISBAND, .piece = piece_id(game, "plug")});
    play_turns(game, game->rules->barbarians.pillage_respite);
    assert_int_equal(times_goal_chosen(game, GOAL_PILLAGE), 0);
    play_turns(game, 1);
    assert_chose(game, "it", GOAL_PILLAGE);
    fixture_free(game);
}

TEST(value_is_discounted_for_distance)
{
    assert_above(pillage_utility(MINE(10, 5)), pillage_utility(MINE(13, 5)));
    Fixture *game = barbarian_game(OPEN_FIELD, IT MINE(2, 5) MINE(12, 5) BUILT(farm, 7, 5));
    play_turns(game, 1);
    assert_int_equal(decision_of(game, "it")->from, at(game, 12, 5));
    fixture_free(game);
}

TEST(a_raider_slips_around_a_strong_front_to_burn_the_mine_behind_it)
{
    Fixture *game = barbarian_game(OPEN_FIELD, RAIDER(it, warrior, 6, 4, 5)
                                                   BLUE(front, swordsman, 9, 8, 5) MINE(12, 5));
    for (int32_t turn = 0; turn < 9 && count_events(game, EVENT_PILLAGED) == 0; turn++) {
        play_turns(game, 1);
        assert_above(distance_from(game, "it", 8, 5), 2);
    }
    assert_int_equal(count_events(game, EVENT_PILLAGED), 1);
    fixture_free(game);
}

TEST(the_smallest_band_burns_a_mine_under_the_walls_of_a_city_with_no_army)
{
    Fixture *game =
        barbarian_game(OPEN_FIELD, RAIDER(it, warrior, 4, 3, 5) CITY(alder, 12, 5) MINE(11, 5));
    play_turns(game, 6);
    assert_int_equal(count_events(game, EVENT_PILLAGED), 1);
    fixture_free(game);
}

TEST(a_raider_that_a_city_shoots_on_its_last_stretch_presses_on)
{
    Fixture *game =
        barbarian_game(". . . . . .\n", RAIDER(it, warrior, 3, 0, 0) CITY(alder, 4, 0) MINE(3, 0));
    play_turns(game, 3);
    assert_int_equal(count_events(game, EVENT_COMBAT), 2);
    assert_int_equal(count_events(game, EVENT_PILLAGED), 1);
    fixture_free(game);
}

TEST(a_raider_is_not_turned_aside_by_a_slightly_better_prize)
{
    for (int32_t resolve = 0; resolve <= 25; resolve += 25) {
        Fixture *game = barbarian_game(
            OPEN_FIELD,
            "[barbarians]\npillage_resolve = %d\npillage_great = 620\npillage_extractor = 700\n"
            "pillage_yield = 20\n" RAIDER(it, warrior, 6, 2, 5) BUILT(citadel, 10, 5) MINE(11, 5),
            resolve);
        play_turns(game, 2);
        assert_int_equal(decision_of(game, "it")->from, at(game, resolve ? 10 : 11, 5));
        fixture_free(game);
    }
}

TEST(riders_burn_a_mine_and_are_gone_in_the_same_turn)
{
    Fixture *game = barbarian_game(OPEN_FIELD, RAIDER(it, horseman, 4, 7, 5) MINE(8, 5)
                                                   BLUE(guard, spearman, 9, 10, 5));
    play_turns(game, 1);
    assert_int_equal(count_events(game, EVENT_PILLAGED), 1);
    assert_int_equal(distance_from(game, "it", 10, 5), 4);
    fixture_free(game);
}

TEST(a_wish_names_only_what_the_reader_can_see)
{
    Fixture *game = barbarian_game(
        OPEN_FIELD, RAIDER(it, warrior, 6, 4, 5) CITY(alder, 12, 5)
                        MINE(11, 5) "[civ blue]\nname = Blue\n[civ red]\ncontrol = idle\n" GROUP_OF(
                            red, hermit, worker, 16, 0));
    assert_null(
        barbarian_intent(&match_state(game->match)->barbarians, game->world, piece_id(game, "it")));
    play_turns(game, 1);
    assert_string_equal(intent_line_of_it(game, 0).text, "pillage your mine");
    assert_string_equal(intent_line_of_it(game, NONE).text, "pillage the mine of Blue");
    assert_string_equal(intent_line_of_it(game, 1).text, "find something to burn");
    fixture_free(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            pillage_ranks_roads_then_improvements_by_yield_then_extractors_and_great_works),
        cmocka_unit_test(nothing_burnt_or_under_a_group_tempts),
        cmocka_unit_test(a_mine_beyond_sight_is_walked_to_and_burnt),
        cmocka_unit_test(a_raider_uses_its_victims_roads),
        cmocka_unit_test(a_raider_walled_off_from_a_mine_roams_and_later_looks_again),
        cmocka_unit_test(value_is_discounted_for_distance),
        cmocka_unit_test(a_raider_slips_around_a_strong_front_to_burn_the_mine_behind_it),
        cmocka_unit_test(the_smallest_band_burns_a_mine_under_the_walls_of_a_city_with_no_army),
        cmocka_unit_test(a_raider_that_a_city_shoots_on_its_last_stretch_presses_on),
        cmocka_unit_test(a_raider_is_not_turned_aside_by_a_slightly_better_prize),
        cmocka_unit_test(riders_burn_a_mine_and_are_gone_in_the_same_turn),
        cmocka_unit_test(a_wish_names_only_what_the_reader_can_see),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
