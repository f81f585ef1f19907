/* What each shipped tribe does that a barbarian of no tribe, in the same place, does not. */
#include "support/barbarian_scenario.h"

#define IT(unit, soldiers) RAIDER(it, unit, soldiers, 8, 5)
#define PASTURE(x, y) BUILT(pasture, x, y) "resource = horses\n"

/* `scene` ends with the group `it`. */
static Event decision_as(const char *tribe, const char *scene)
{
    return first_decision(OPEN_FIELD, "%s%s%s\n", scene, tribe ? "tribe = " : "",
                          tribe ? tribe : "");
}

static void assert_differs(const char *tribe, const char *scene, GoalKind usual, GoalKind own)
{
    assert_goal(decision_as(NULL, scene), usual);
    assert_goal(decision_as(tribe, scene), own);
}

/* The units that a camp of the tribe by the sea raises in 40 turns, each between spaces. */
static Line units_raised_by(const char *tribe)
{
    Text map = {0};
    for (int32_t row = 0; row < 15; row++)
        text_add(&map, "~~~~~~~~.........\n");
    Fixture *game = barbarian_game(
        map.bytes, "[barbarians]\nspawn_progress = 100\n" CAMP(den, 8, 7) "tribe = %s\n", tribe);
    play_turns(game, 40);
    Line ids = {" "};
    EACH (const UnitRule, unit, game->rules->units) {
        bool raised = false;
        EACH (const Event, event, game->events)
            raised |= event->kind == EVENT_BARBARIAN_SPAWNED &&
                      &game->rules->units.items[event->actor.unit] == unit;
        if (raised)
            ids = line_of("%s%s ", ids.text, unit->about.id);
    }
    fixture_free(game);
    text_free(&map);
    return ids;
}

TEST(slavers_pass_a_mine_by_for_a_worker_that_others_would_not_even_see)
{
    assert_differs("slavers", MINE(7, 5) WORKER(prey, 11, 5) IT(warrior, 6), GOAL_PILLAGE,
                   GOAL_CAPTURE);
    assert_string_equal(units_raised_by("slavers").text, " galley manhunter slinger ");
}

TEST(sea_raiders_camp_only_by_the_sea_and_launch_longships)
{
    assert_string_equal(units_raised_by("sea_raiders").text, " marauder slinger longship ");
    Fixture *inland =
        barbarian_game(OPEN_FIELD, "[scenario]\ntribes = sea_raiders\n" CAMP(den, 8, 5));
    assert_int_equal(tile_at(inland->world, at(inland, 8, 5))->tribe, 0);
    fixture_free(inland);
}

TEST(horse_thieves_ride_past_a_mine_to_the_horses)
{
#define SCENE MINE(7, 5) PASTURE(12, 5) IT(rustler, 4)
    assert_int_equal(decision_as(NULL, SCENE).from, 5 * 17 + 7);
    assert_int_equal(decision_as("horse_thieves", SCENE).from, 5 * 17 + 12);
    assert_contains(units_raised_by("horse_thieves").text, " rustler ");
#undef SCENE
}

TEST(burners_leave_an_easy_kill_to_burn_a_farm)
{
    assert_differs("burners", BUILT(farm, 6, 5) BLUE(stray, scout, 3, 10, 5) IT(warrior, 6),
                   GOAL_ATTACK, GOAL_PILLAGE);
}

TEST(headhunters_leave_a_mine_to_fight_and_stand_where_others_run)
{
    assert_differs("headhunters", MINE(7, 5) BLUE(foe, warrior, 4, 10, 5) IT(warrior, 6),
                   GOAL_PILLAGE, GOAL_ATTACK);
    const char *army = BLUE(host, swordsman, 9, 10, 5) IT(warrior, 4);
    assert_above(decision_as(NULL, army).utilities[GOAL_FLEE],
                 2 * decision_as("headhunters", army).utilities[GOAL_FLEE]);
}

TEST(iron_thieves_walk_past_a_pasture_to_the_mine)
{
#define SCENE PASTURE(7, 5) MINE(12, 5) IT(slinger, 4)
    assert_int_equal(decision_as(NULL, SCENE).from, 5 * 17 + 7);
    assert_int_equal(decision_as("iron_thieves", SCENE).from, 5 * 17 + 12);
#undef SCENE
}

TEST(sackers_storm_a_city_where_others_burn_a_road)
{
    assert_differs("sackers",
                   "[barbarians]\nsack_odds = 135%\n" CITY(alder, 9, 5) ROAD(6, 5) IT(warrior, 24),
                   GOAL_PILLAGE, GOAL_SACK);
}

TEST(no_weight_lures_a_garrison_from_its_camp_or_from_a_capture_in_reach)
{
#define GREEDY "[tribe burners]\npillage = 1000%\nattack = 1000%\ncapture = 10%\n"
    assert_goal(decision_as("burners", GREEDY CAMP(den, 8, 5) MINE(9, 5) IT(warrior, 6)),
                GOAL_GUARD);
    assert_goal(decision_as("burners", GREEDY WORKER(prey, 7, 5) MINE(9, 5) IT(warrior, 6)),
                GOAL_CAPTURE);
}

TEST(doubling_a_yield_outweighs_two_hexes_of_distance)
{
    Event farms = decision_as(
        NULL, BUILT(farm, 7, 5)
                  BUILT(quarry, 11, 5) "[improvement quarry]\nproduction = 2\n" IT(warrior, 6));
    assert_int_equal(farms.from, 5 * 17 + 11);
}

TEST(archers_run_from_stronger_melee_before_it_reaches_them_but_shoot_at_weaker)
{
    assert_goal(decision_as(NULL, BLUE(foe, warrior, 9, 10, 5) IT(archer, 6)), GOAL_FLEE);
    assert_goal(decision_as(NULL, BLUE(foe, warrior, 4, 10, 5) IT(archer, 6)), GOAL_ATTACK);
}

#define COAST_ROW "~~~~~~~~~~~~.....\n"
static const char COAST[] = COAST_ROW COAST_ROW COAST_ROW COAST_ROW COAST_ROW COAST_ROW COAST_ROW;

TEST(a_ship_sails_from_afar_to_burn_the_shore_and_stays_afloat)
{
    Fixture *game =
        barbarian_game(COAST, "[barbarians]\nlanding_party = 0\n" RAIDER(it, galley, 4, 1, 3)
                                  BUILT(farm, 12, 3) BUILT(farm, 14, 3));
    play_turns(game, 8);
    assert_int_equal(count_events(game, EVENT_PILLAGED), 1);
    assert_true(tile_at(game->world, at(game, 12, 3))->pillaged);
    assert_true(terrain_at(game->world, piece_named(game, "it")->hex)->water);
    fixture_free(game);
}

TEST(a_ship_lands_raiders_once_for_what_lies_inland)
{
    Fixture *game =
        barbarian_game(COAST, "[barbarians]\nlanding_party = 75%%\ngroup_sizes = 4\n" RAIDER(
                                  it, galley, 4, 9, 3) MINE(15, 3) MINE(15, 0) MINE(15, 6));
    play_turns(game, 1);
    assert_int_equal(nth_event(game, EVENT_RAIDERS_LANDED, 0)->target.soldiers, 3);
    assert_int_equal(count_events(game, EVENT_PILLAGED), 0);
    play_turns(game, 5);
    assert_int_equal(count_events(game, EVENT_RAIDERS_LANDED), 1);
    assert_above(count_events(game, EVENT_PILLAGED), 0);
    fixture_free(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(slavers_pass_a_mine_by_for_a_worker_that_others_would_not_even_see),
        cmocka_unit_test(sea_raiders_camp_only_by_the_sea_and_launch_longships),
        cmocka_unit_test(horse_thieves_ride_past_a_mine_to_the_horses),
        cmocka_unit_test(burners_leave_an_easy_kill_to_burn_a_farm),
        cmocka_unit_test(headhunters_leave_a_mine_to_fight_and_stand_where_others_run),
        cmocka_unit_test(iron_thieves_walk_past_a_pasture_to_the_mine),
        cmocka_unit_test(sackers_storm_a_city_where_others_burn_a_road),
        cmocka_unit_test(no_weight_lures_a_garrison_from_its_camp_or_from_a_capture_in_reach),
        cmocka_unit_test(doubling_a_yield_outweighs_two_hexes_of_distance),
        cmocka_unit_test(
            archers_run_from_stronger_melee_before_it_reaches_them_but_shoot_at_weaker),
        cmocka_unit_test(a_ship_sails_from_afar_to_burn_the_shore_and_stays_afloat),
        cmocka_unit_test(a_ship_lands_raiders_once_for_what_lies_inland),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
