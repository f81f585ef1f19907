/* Taking what is the enemy's: civilians, improvements and cities. */
#include "support/rules_fixture.h"

static void a_lone_worker_or_settler_changes_sides(void **state)
{
    (void)state;
    Fixture *game = board_new(MEADOW BLUE("horse", "horseman", "0,0") RED("worker", "worker", "1,0")
                                  RED("settler", "settler", "2,0") RED("rest", "warrior", "15,6"));
    assert_refused(game, to_hex(game, "horse", COMMAND_ATTACK, 1, 0), "Move onto");
    go_straight(game, "horse", EAST, 2);
    assert_int_equal(count_events(game, EVENT_CAPTURED), 2);
    assert_int_equal(the(game, "worker")->civ, the(game, "horse")->civ);
    assert_int_equal(the(game, "settler")->civ, the(game, "horse")->civ);
    assert_contains(go_straight(game, "worker", SOUTH_EAST, 1), "no moves");
    fixture_free(game);
}

static void any_other_civilian_is_killed(void **state)
{
    (void)state;
    Fixture *game = board_new(MEADOW BLUE("foot", "warrior", "0,0") RED("sage", "sage", "1,0")
                                  RED("rest", "warrior", "15,6"));
    go_straight(game, "foot", EAST, 1);
    assert_null(piece_named(game, "sage"));
    assert_int_equal(count_events(game, EVENT_SLAIN), 1);
    fixture_free(game);
}

static void a_civilian_captures_nothing(void **state)
{
    (void)state;
    Fixture *game = board_new(MEADOW BLUE("ours", "worker", "0,0") RED("theirs", "worker", "1,0"));
    assert_contains(go_straight(game, "ours", EAST, 1), "enemy is in the way");
    fixture_free(game);
}

static void an_escort_must_be_beaten_first(void **state)
{
    (void)state;
    Fixture *game = board_new(
        MEADOW BLUE("foot", "swordsman", "0,0") RED("worker", "worker", "1,0")
            RED("escort", "warrior", "1,0") "soldiers = 1\n" RED("rest", "warrior", "15,6"));
    assert_contains(go_straight(game, "foot", EAST, 1), "enemy is in the way");
    attack(game, "foot", 1, 0);
    assert_int_equal(the(game, "worker")->civ, the(game, "foot")->civ);
    fixture_free(game);
}

static void pillage_burns_the_improvement_and_then_the_road(void **state)
{
    (void)state;
    Fixture *game = board_new(
        MEADOW CITY("karth", "red", "2,2") "[hex 3,2]\nimprovement = farm\nroad = yes\n" BLUE(
            "horse", "horseman", "3,2") "health = 50\n");
    const Tile *farm = tile_at(game->world, at(game, 3, 2));
    int32_t food = city_named(game, "karth")->facts.yields.of[FOOD],
            health = the(game, "horse")->health;
    order(game, to_piece(game, "horse", COMMAND_PILLAGE));
    assert_true(farm->pillaged && farm->road == ROAD_WHOLE);
    assert_int_equal(city_named(game, "karth")->facts.yields.of[FOOD], food - 1);
    assert_int_equal(the(game, "horse")->health, health + 15);
    order(game, to_piece(game, "horse", COMMAND_PILLAGE));
    assert_int_equal(farm->road, ROAD_BROKEN);
    assert_int_equal(civ_named(game, "blue")->gold, 10);
    assert_refused(game, to_piece(game, "horse", COMMAND_PILLAGE), "nothing here");
    fixture_free(game);
}

static void no_one_pillages_their_own_land(void **state)
{
    (void)state;
    Fixture *game = board_new(MEADOW CITY(
        "alder", "blue", "2,2") "[hex 3,2]\nimprovement = farm\n" BLUE("foot", "warrior", "3,2"));
    assert_refused(game, to_piece(game, "foot", COMMAND_PILLAGE), "your own");
    fixture_free(game);
}

/* Red's capital is far off, and its town so frail that one blow brings it down. */
#define FRAIL_TOWN                                                                                 \
    MEADOW "[cities]\nhealth = 10\n" CITY("alder", "blue", "0,6") CITY("karth", "red", "14,2")     \
        CITY("town", "red", "5,2") "size = 3\nbuildings = smithy, lyceum\n"

static void only_melee_or_mounted_take_a_city(void **state)
{
    (void)state;
    static const struct {
        const char *unit;
        bool takes;
    } TRIES[] = {{"warrior", true}, {"horseman", true},  {"spearman", false},
                 {"archer", false}, {"catapult", false}, {"scout", false}};
    for (int32_t i = 0; i < COUNT_OF(TRIES); i++) {
        Fixture *game =
            board_new(FRAIL_TOWN BLUE("ours", "%s", "4,2") "soldiers = 9\n", TRIES[i].unit);
        assert_int_equal(preview(game, "ours", 5, 2).city_falls, TRIES[i].takes);
        attack(game, "ours", 5, 2);
        assert_int_equal(city_named(game, "town")->civ == the(game, "ours")->civ, TRIES[i].takes);
        assert_int_equal(city_named(game, "town")->health, TRIES[i].takes ? 4 : 0);
        fixture_free(game);
    }
}

static void a_taken_city_brings_its_land_and_loses_its_garrison(void **state)
{
    (void)state;
    Fixture *game = board_new(FRAIL_TOWN BLUE("ours", "warrior", "4,2")
                                  RED("guard", "warrior", "5,2") RED("worker", "worker", "5,2"));
    attack(game, "ours", 5, 2);
    const City *town = city_named(game, "town");
    assert_at(game, "ours", 5, 2);
    assert_null(piece_named(game, "guard"));
    assert_int_equal(the(game, "worker")->civ, town->civ);
    assert_int_equal(tile_at(game->world, at(game, 6, 2))->owner, town->civ);
    assert_int_equal(town->size, 2);
    assert_int_equal(town->buildings.count, 1);
    assert_int_equal(town->buildings.items[0], rule_named(game, KIND_BUILDING, "smithy"));
    assert_int_equal(count_events(game, EVENT_CITY_TAKEN), 1);
    assert_true(civ_named(game, "red")->alive);
    fixture_free(game);
}

static void a_city_takes_the_blow_for_its_garrison_which_strengthens_it(void **state)
{
    (void)state;
#define STORM                                                                                      \
    MEADOW "[cities]\nheavy_blow = 1000\n" CITY("karth", "red", "5,2")                             \
        BLUE("ours", "warrior", "4,2")
    Fixture *bare = board_new(STORM), *held = board_new(STORM RED("guard", "warrior", "5,2"));
    attack(bare, "ours", 5, 2);
    attack(held, "ours", 5, 2);
    assert_int_equal(city_named(bare, "karth")->health, 60);
    assert_int_equal(city_named(held, "karth")->health, 68);
    assert_int_equal(the(held, "guard")->health, FULL_HEALTH);
    assert_true(group_power(held->world, the(held, "ours")) <
                group_power(bare->world, the(bare, "ours")));
    next_turns(bare, 1);
    assert_int_equal(city_named(bare, "karth")->health, 70);
    fixture_free(bare);
    fixture_free(held);
}

static void a_city_shoots_one_enemy_in_range_each_turn(void **state)
{
    (void)state;
    Fixture *game = board_new(MEADOW "[cities]\nrange = 2\nsight = 3\n" CITY("karth", "red", "5,2")
                                  BLUE("near", "warrior", "3,2") BLUE("tough", "legionary", "7,2")
                                      BLUE("far", "warrior", "8,2"));
    Fight shot;
    city_shot_preview(game->world, city_named(game, "karth"), at(game, 3, 2), &shot);
    end_turn(game);
    assert_int_equal(count_events(game, EVENT_COMBAT), 1);
    assert_true(shot.dealt > 0);
    assert_int_equal(the(game, "near")->health, shot.defender.health_after);
    assert_int_equal(the(game, "far")->health, FULL_HEALTH);
    fixture_free(game);
}

static void siege_engines_break_a_city_and_crumble_when_reached(void **state)
{
    (void)state;
    Fixture *game = board_new(MEADOW CITY("karth", "red", "5,2") BLUE("engines", "catapult", "3,2")
                                  BLUE("bows", "archer", "7,2") RED("sally", "warrior", "2,2"));
    assert_true(preview(game, "engines", 5, 2).dealt > 3 * preview(game, "bows", 5, 2).dealt / 2);
    assert_true(preview(game, "engines", 2, 2).dealt < preview(game, "bows", 2, 2).dealt);
    assert_int_equal(preview(game, "sally", 3, 2).defender.soldiers_after, 0);
    fixture_free(game);
}

static void a_garrison_that_wins_stays_at_its_gate(void **state)
{
    (void)state;
    Fixture *game =
        board_new(MEADOW CITY("alder", "blue", "4,2") BLUE("guard", "warrior", "4,2")
                      RED("foe", "warrior", "5,2") "soldiers = 1\n" CITY("karth", "red", "14,2"));
    attack(game, "guard", 5, 2);
    assert_null(piece_named(game, "foe"));
    assert_at(game, "guard", 4, 2);
    fixture_free(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_lone_worker_or_settler_changes_sides),
        cmocka_unit_test(any_other_civilian_is_killed),
        cmocka_unit_test(a_civilian_captures_nothing),
        cmocka_unit_test(an_escort_must_be_beaten_first),
        cmocka_unit_test(pillage_burns_the_improvement_and_then_the_road),
        cmocka_unit_test(no_one_pillages_their_own_land),
        cmocka_unit_test(only_melee_or_mounted_take_a_city),
        cmocka_unit_test(a_taken_city_brings_its_land_and_loses_its_garrison),
        cmocka_unit_test(a_city_takes_the_blow_for_its_garrison_which_strengthens_it),
        cmocka_unit_test(a_city_shoots_one_enemy_in_range_each_turn),
        cmocka_unit_test(siege_engines_break_a_city_and_crumble_when_reached),
        cmocka_unit_test(a_garrison_that_wins_stays_at_its_gate),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
