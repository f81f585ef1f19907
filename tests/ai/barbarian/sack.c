/* The goal of sacking a city. */
#include "support/barbarian_scenario.h"

#define IT RAIDER(it, warrior, 6, 8, 5)
#define ODDS "[barbarians]\nsack_odds = 135%%\nsack_walls = 600%%\n"
#define HORDE RAIDER(it, swordsman, 30, 8, 5)

TEST(a_city_is_sacked_for_gold_and_not_taken_and_then_left_alone)
{
    Fixture *game = barbarian_game(OPEN_FIELD, HORDE CITY(alder, 10, 5) "[civ blue]\ngold = 200\n");
    play_turns(game, 10);
    assert_int_equal(count_events(game, EVENT_CITY_SACKED), 1);
    assert_above(nth_event(game, EVENT_CITY_SACKED, 0)->amount, 0);
    assert_int_equal(city_named(game, "alder")->civ, 0);
    fixture_free(game);
}

TEST(a_gang_sacks_a_city_that_none_of_them_would_try_alone)
{
#define LEADER RAIDER(it, swordsman, 8, 8, 5) CITY(alder, 10, 5)
    assert_int_equal(first_decision(OPEN_FIELD, LEADER).utilities[GOAL_SACK], 0);
    Fixture *game = barbarian_game(OPEN_FIELD, LEADER RAIDER(b, swordsman, 8, 9, 3)
                                                   RAIDER(c, swordsman, 8, 9, 7)
                                                       RAIDER(bows, bowman, 8, 12, 5));
    play_turns(game, 4);
    assert_int_equal(count_events(game, EVENT_CITY_SACKED), 1);
    fixture_free(game);
}

TEST(sacking_needs_odds_well_in_favour)
{
    assert_int_equal(first_decision(OPEN_FIELD, IT CITY(alder, 9, 5)).utilities[GOAL_SACK], 0);
    assert_int_equal(
        first_decision(OPEN_FIELD, HORDE CITY(alder, 9, 5) BLUE(relief, swordsman, 30, 10, 5))
            .utilities[GOAL_SACK],
        0);
}

TEST(a_horde_tries_walls_or_a_garrison_but_not_both)
{
#define TOWN ODDS HORDE CITY(alder, 9, 5)
#define GUARD BLUE(guard, warrior, 4, 9, 5)
    assert_above(first_decision(OPEN_FIELD, TOWN "buildings = walls\n").utilities[GOAL_SACK], 0);
    assert_above(first_decision(OPEN_FIELD, TOWN GUARD).utilities[GOAL_SACK], 0);
    assert_int_equal(
        first_decision(OPEN_FIELD, TOWN "buildings = walls\n" GUARD).utilities[GOAL_SACK], 0);
}

TEST(a_group_that_waits_by_an_open_city_says_why)
{
    Fixture *game = barbarian_game(OPEN_FIELD, IT CITY(alder, 12, 5) "name = Alder\n");
    play_turns(game, 1);
    assert_chose(game, "it", GOAL_WANDER);
    assert_contains(intent_line_of_it(game, 0).text, "gather to sack Alder");
    fixture_free(game);
}

TEST(archers_alone_do_not_besiege_a_city)
{
#define BOWS RAIDER(it, bowman, 30, 8, 5) CITY(alder, 10, 5)
    assert_int_equal(first_decision(OPEN_FIELD, BOWS).utilities[GOAL_SACK], 0);
    assert_goal(first_decision(OPEN_FIELD, BOWS RAIDER(b, warrior, 4, 13, 5)), GOAL_SACK);
}

TEST(a_storm_is_pressed_harder_as_the_walls_come_down)
{
    Fixture *game =
        barbarian_game(OPEN_FIELD, ODDS RAIDER(it, warrior, 20, 8, 5) CITY(alder, 9, 5));
    play_turns(game, 1);
    int32_t first = decision_of(game, "it")->utilities[GOAL_SACK];
    play_turns(game, 1);
    assert_above(first, 0);
    assert_above(decision_of(game, "it")->utilities[GOAL_SACK], first * 5 / 4);
    fixture_free(game);
}

TEST(sacking_is_far_below_pillage_and_capture)
{
    Event decision = first_decision(OPEN_FIELD, HORDE CITY(alder, 9, 5) ROAD(6, 5) WORKER(w, 7, 5));
    assert_above(decision.utilities[GOAL_SACK], decision.utilities[GOAL_WANDER]);
    assert_above(decision.utilities[GOAL_PILLAGE], 2 * decision.utilities[GOAL_SACK]);
    assert_above(decision.utilities[GOAL_CAPTURE], 2 * decision.utilities[GOAL_SACK]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_city_is_sacked_for_gold_and_not_taken_and_then_left_alone),
        cmocka_unit_test(a_gang_sacks_a_city_that_none_of_them_would_try_alone),
        cmocka_unit_test(sacking_needs_odds_well_in_favour),
        cmocka_unit_test(a_horde_tries_walls_or_a_garrison_but_not_both),
        cmocka_unit_test(a_group_that_waits_by_an_open_city_says_why),
        cmocka_unit_test(archers_alone_do_not_besiege_a_city),
        cmocka_unit_test(a_storm_is_pressed_harder_as_the_walls_come_down),
        cmocka_unit_test(sacking_is_far_below_pillage_and_capture),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
