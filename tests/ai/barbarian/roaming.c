/* Wandering, and how barbarians behave over many turns. */
#include "support/barbarian_meter.h"
#include "support/barbarian_scenario.h"

#define IT RAIDER(it, warrior, 4, 8, 5)

TEST(wandering_is_low_and_a_little_lower_near_a_city)
{
    int32_t wild = first_decision(OPEN_FIELD, IT).utilities[GOAL_WANDER];
    int32_t near = first_decision(OPEN_FIELD, IT CITY(alder, 12, 5)).utilities[GOAL_WANDER];
    assert_in_range(near, wild * 3 / 4, wild - 1);
}

TEST(a_wanderer_leaves_its_allies_and_shuns_danger)
{
    const char *const others[] = {CAMP(den, 10, 5) RAIDER(ally, warrior, 4, 10, 5),
                                  BLUE(foe, warrior, 3, 11, 5)};
    for (uint64_t seed = 1; seed <= 10; seed++) {
        Fixture *game = seeded_barbarian_game(seed, OPEN_FIELD, IT "%s", others[seed % 2]);
        play_turns(game, 1);
        assert_chose(game, "it", GOAL_WANDER);
        assert_above(distance_from(game, "it", 10, 5), 3);
        fixture_free(game);
    }
}

static int32_t groups_within(const Fixture *game, int32_t radius, int32_t x, int32_t y)
{
    int32_t count = 0;
    EACH_WITHIN (hex, game->world->grid, at(game, x, y), radius)
        count += group_at(game->world, hex) != NULL;
    return count;
}

TEST(wanderers_drift_toward_a_city_without_emptying_the_wilds)
{
    Text map = open_field(41, 21);
    Fixture *game = barbarian_game(
        map.bytes,
        "[barbarians]\nspawn_progress = 15\nsack_base = 0\n" CAMP(den, 20, 10) CITY(alder, 30, 10));
    int32_t by_city = 0, opposite = 0, all = 0;
    for (int32_t turn = 0; turn < 100; turn++) {
        play_turns(game, 1);
        by_city += groups_within(game, 6, 30, 10);
        opposite += groups_within(game, 6, 10, 10);
        all += groups_within(game, 40, 20, 10);
    }
    assert_above(by_city, 2 * opposite);
    assert_above(all, 2 * by_city);
    fixture_free(game);
    text_free(&map);
}

/* Over ten games, in which three groups that are too weak to storm it start near a city. */
static int32_t groups_left_by_city(const char *garrison)
{
    int32_t count = 0;
    for (uint64_t seed = 1; seed <= 10; seed++) {
        Fixture *game = seeded_barbarian_game(
            seed, OPEN_FIELD,
            "[barbarians]\nwander_raiders = 0\n" CITY(alder, 8, 5) RAIDER(a, warrior, 3, 4, 5)
                RAIDER(b, warrior, 3, 12, 5) RAIDER(c, warrior, 3, 8, 1) "%s",
            garrison);
        play_turns(game, 12);
        count += groups_within(game, 4, 8, 5) - groups_within(game, 0, 8, 5);
        fixture_free(game);
    }
    return count;
}

TEST(wanderers_gather_by_a_city_with_no_garrison)
{
    assert_in_range(groups_left_by_city(""), 25, 30);
    assert_in_range(groups_left_by_city(BLUE(guard, warrior, 9, 8, 5)), 0, 10);
}

TEST(a_city_draws_wanderers_around_a_bay_and_not_onto_its_headland)
{
    Fixture *game = barbarian_game(
        ". . . . , , , . . .\n"
        " . , , , , , , , , .\n"
        ". . . . . . . . . .\n",
        "[barbarians]\nwander_city_radius = 30\n" RAIDER(it, warrior, 4, 1, 0) CITY(alder, 7, 0));
    play_turns(game, 4);
    assert_int_equal(hex_point(game->world->grid, piece_named(game, "it")->hex).y, 2);
    assert_above(hex_point(game->world->grid, piece_named(game, "it")->hex).x, 3);
    fixture_free(game);
}

TEST(a_group_follows_prey_that_has_slipped_out_of_sight)
{
    for (uint64_t seed = 1; seed <= 10; seed++) {
        Fixture *game = seeded_barbarian_game(
            seed, OPEN_FIELD,
            "[unit warrior]\nmoves = 1\n[unit scout]\nmoves = 5\n" IT BLUE(prey, scout, 1, 10, 5));
        play_turns(game, 1);
        assert_chose(game, "it", GOAL_ATTACK);
        order_move(game, "prey", 15, 5);
        play_turns(game, 1);
        assert_chose(game, "it", GOAL_WANDER);
        assert_at(game, "it", 10, 5);
        fixture_free(game);
    }
}

TEST(a_group_that_is_hemmed_in_grows_restless)
{
    Fixture *game = barbarian_game(". . . . . . . . .\n",
                                   RAIDER(it, warrior, 2, 0, 0) BLUE(wall, swordsman, 12, 5, 0));
    play_turns(game, 2);
    assert_int_equal(count_events(game, EVENT_MOVED), 0);
    play_turns(game, STUCK_TURNS - 3);
    assert_above(count_events(game, EVENT_MOVED), 0);
    fixture_free(game);
}

TEST(a_group_that_circles_in_a_pocket_breaks_out)
{
    Fixture *game = barbarian_game(". . . . . . . . .\n"
                                   " . ^ ^ ^ ^ ^ ^ ^ ^\n",
                                   RAIDER(it, warrior, 2, 0, 0) BLUE(wall, swordsman, 12, 6, 0));
    int32_t furthest = 0;
    for (int32_t turn = 0; turn < 2 * STUCK_TURNS; turn++) {
        play_turns(game, 1);
        furthest = most(furthest, distance_from(game, "it", 0, 0));
    }
    assert_above(furthest, 1);
    fixture_free(game);
}

TEST(a_lone_camp_presses_about_equally_in_every_direction)
{
    int32_t shares[DIRECTIONS];
    measure_directions(1, 40, shares);
    for (Direction side = 0; side < DIRECTIONS; side++)
        assert_in_range(shares[side], 120, 220);
}

TEST(no_group_steps_back_and_forth_for_ever)
{
    const struct {
        const char *map, *text;
    } traps[] = {
        {", . . ,\n", RAIDER(it, warrior, 4, 1, 0)},
        {"f f f f f f\n", RAIDER(it, warrior, 4, 1, 0)},
        {OPEN_FIELD, IT MINE(13, 5) BLUE(a, swordsman, 20, 14, 5) BLUE(b, swordsman, 20, 13, 4)},
        {OPEN_FIELD, IT "health = 20\n" CAMP(den, 10, 5) BLUE(a, swordsman, 40, 11, 5)},
        {". . . . . . . . .\n",
         RAIDER(it, warrior, 4, 0, 0) MINE(8, 0) BLUE(a, swordsman, 9, 6, 0)},
        {". . . . .\n . , , , .\n. . , . .\n", RAIDER(it, warrior, 4, 1, 2) WORKER(w, 3, 2)},
    };
    for (int32_t i = 0; i < COUNT_OF(traps); i++) {
        Fixture *game = barbarian_game(traps[i].map, "%s", traps[i].text);
        BarbarianMeter meter = {0};
        match_listen(game->match, barbarian_meter_listener(&meter));
        play_turns(game, 40);
        assert_int_equal(meter.pacing, 0);
        assert_above(meter.decisions, 39);
        barbarian_meter_free(&meter);
        fixture_free(game);
    }
}

TEST(in_a_generated_game_the_highest_utility_always_wins_and_its_orders_are_obeyed)
{
    const Rules *rules = rules_with("");
    GameSetup setup = setup_default(rules, 3);
    Fixture *game = fixture_of(rules, &setup);
    BarbarianMeter meter = {0};
    match_listen(game->match, barbarian_meter_listener(&meter));
    play_turns(game, 80);
    assert_above(meter.decisions, 300);
    assert_int_equal(meter.outbid + meter.idling + meter.pacing, 0);
    assert_int_equal(meter.camps_seen + meter.camps_over, 0);
    barbarian_meter_free(&meter);
    fixture_free(game);
    rules_release(rules);
}

/* A copy starts with no scratch, so this fails if the scratch remembers anything that matters. */
TEST(a_copied_game_goes_the_same_way)
{
    Fixture *game =
        barbarian_game(OPEN_FIELD, "[barbarians]\nspawn_progress = 40\n" CAMP(den, 2, 5) MINE(9, 2)
                                       MINE(12, 8) ROAD(7, 7) BUILT(farm, 15, 1) WORKER(w, 10, 9));
    match_set_human_controllers(game->match, CONTROLLER_IDLE);
    match_play_until(game->match, 10);
    Match *copy = match_copy(game->match);
    match_play_until(game->match, 30);
    match_play_until(copy, 30);
    assert_above(count_events(game, EVENT_PILLAGED), 2);
    assert_int_equal(match_hash(copy), match_hash(game->match));
    match_free(copy);
    fixture_free(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(wandering_is_low_and_a_little_lower_near_a_city),
        cmocka_unit_test(a_wanderer_leaves_its_allies_and_shuns_danger),
        cmocka_unit_test(wanderers_drift_toward_a_city_without_emptying_the_wilds),
        cmocka_unit_test(wanderers_gather_by_a_city_with_no_garrison),
        cmocka_unit_test(a_city_draws_wanderers_around_a_bay_and_not_onto_its_headland),
        cmocka_unit_test(a_group_follows_prey_that_has_slipped_out_of_sight),
        cmocka_unit_test(a_group_that_is_hemmed_in_grows_restless),
        cmocka_unit_test(a_group_that_circles_in_a_pocket_breaks_out),
        cmocka_unit_test(a_lone_camp_presses_about_equally_in_every_direction),
        cmocka_unit_test(no_group_steps_back_and_forth_for_ever),
        cmocka_unit_test(
            in_a_generated_game_the_highest_utility_always_wins_and_its_orders_are_obeyed),
        cmocka_unit_test(a_copied_game_goes_the_same_way),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
