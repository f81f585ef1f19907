/* Embarking, landing and ships. */
#include "support/rules_fixture.h"

/* Two shores, five hexes apart. */
#define SHORES "row = . . . , ~ ~ ~ , . . .\n"
#define STRAIT "[map]\n" SHORES SHORES SHORES SHORES SHORES
#define SAILORS(civ) "[civ " civ "]\ntechs = sailing\n"

static void land_pieces_cross_only_after_the_tech(void **state)
{
    (void)state;
    Fixture *game = board_new(STRAIT "[tech sailing]\ncost = 1\n" CITY("alder", "blue", "0,0")
                                  BLUE("foot", "warrior", "2,2") BLUE("worker", "worker", "2,4"));
    assert_contains(go_straight(game, "foot", EAST, 1), "embark");
    order(game,
          (Command){.kind = COMMAND_RESEARCH, .subject = rule_named(game, KIND_TECH, "sailing")});
    next_turns(game, 1);
    go_straight(game, "foot", EAST, 1);
    go_straight(game, "worker", EAST, 1);
    assert_true(piece_is_embarked(game->world, the(game, "foot")));
    assert_true(piece_is_embarked(game->world, the(game, "worker")));
    fixture_free(game);
}

static void embarking_and_landing_end_a_move_and_all_sail_alike(void **state)
{
    (void)state;
    Fixture *game = board_new(STRAIT SAILORS("blue") BLUE("foot", "warrior", "2,0")
                                  BLUE("horse", "horseman", "2,2"));
    static const int32_t STOPS[] = {3, 6, 8};
    for (int32_t turn = 0; turn < COUNT_OF(STOPS); turn++) {
        go_straight(game, "foot", EAST, 4);
        go_straight(game, "horse", EAST, 4);
        assert_at(game, "foot", STOPS[turn], 0);
        assert_at(game, "horse", STOPS[turn], 2);
        next_turns(game, 1);
    }
    fixture_free(game);
}

static void soldiers_afloat_are_weak_and_neither_shoot_nor_heal(void **state)
{
    (void)state;
    Fixture *game =
        board_new(STRAIT SAILORS("blue") BLUE("foot", "warrior", "7,2") "health = 50\n" BLUE(
            "bows", "archer", "7,0") RED("shore", "warrior", "8,2") RED("ship", "galley", "6,2"));
    assert_int_equal(preview(game, "foot", 8, 2).attacker.strength, 600);
    assert_int_equal(preview(game, "ship", 7, 2).defender.strength, 400);
    assert_refused(game, to_hex(game, "bows", COMMAND_ATTACK, 8, 2), "embarked");
    assert_int_equal(preview(game, "foot", 6, 2).attacker.strength, 200);
    next_turns(game, 2);
    assert_int_equal(the(game, "foot")->health, 50);
    end_turn(game);
    assert_int_equal(preview(game, "shore", 7, 2).defender.strength, 400);
    attack(game, "shore", 7, 2);
    fixture_free(game);
}

static void a_ship_keeps_to_water_and_its_own_ports(void **state)
{
    (void)state;
    Fixture *game = board_new(STRAIT CITY("alder", "blue", "2,2") BLUE("ship", "galley", "3,2")
                                  BLUE("other", "galley", "3,0"));
    assert_contains(go_straight(game, "other", WEST, 1), "cannot go on land");
    go_straight(game, "ship", WEST, 2);
    assert_at(game, "ship", 2, 2);
    go_straight(game, "ship", EAST, 5);
    assert_at(game, "ship", 5, 2);
    fixture_free(game);
}

static void ships_and_engines_are_built_whole_in_a_city(void **state)
{
    (void)state;
    Fixture *game = board_new(STRAIT CITY("alder", "blue", "2,2") BLUE(
        "guard", "warrior", "2,2") "[civ blue]\ntechs = mathematics\n");
    order(game, to_build(game, "alder", "galley"));
    order(game, to_build(game, "alder", "catapult"));
    next_turns(game, 15);
    const Event *ship = nth_event(game, EVENT_PIECE_BUILT, 0),
                *engines = nth_event(game, EVENT_PIECE_BUILT, 1);
    assert_int_equal(ship->actor.soldiers, 5);
    assert_int_equal(engines->actor.soldiers, 4);
    assert_true(
        terrain_at(game->world, piece_named(game, tag_line(game->world, ship->actor.tag).text)->hex)
            ->water);
    fixture_free(game);
}

static void a_pond_launches_no_ship(void **state)
{
    (void)state;
    Fixture *game = board_new("[map]\nrow = . . , , .\n" CITY("alder", "blue", "1,0"));
    assert_refused(game, to_build(game, "alder", "galley"), "by the sea");
    fixture_free(game);
}

static void a_ship_shoots_at_the_shore_but_takes_no_city(void **state)
{
    (void)state;
    Fixture *game = board_new(STRAIT "[cities]\nhealth = 5\n" CITY("karth", "red", "8,2") BLUE(
        "ship", "galley", "7,2") BLUE("other", "galley", "7,0") RED("shore", "warrior", "8,0"));
    attack(game, "other", 8, 0);
    assert_true(the(game, "shore")->health < FULL_HEALTH);
    assert_int_equal(the(game, "other")->health, FULL_HEALTH);
    attack(game, "ship", 8, 2);
    assert_int_equal(city_named(game, "karth")->health, 0);
    assert_int_equal(count_events(game, EVENT_CITY_TAKEN), 0);
    fixture_free(game);
}

static void a_civilian_caught_at_sea_is_drowned(void **state)
{
    (void)state;
    Fixture *game = board_new(STRAIT SAILORS("red") BLUE("ship", "galley", "4,2")
                                  RED("settler", "settler", "5,2") RED("rest", "warrior", "10,0"));
    go_straight(game, "ship", EAST, 1);
    assert_null(piece_named(game, "settler"));
    fixture_free(game);
}

static void ships_hold_a_zone_against_ships_and_soldiers_do_not(void **state)
{
    (void)state;
    Fixture *game = board_new(STRAIT BLUE("stopped", "galley", "3,1") RED("picket", "galley", "5,2")
                                  BLUE("free", "galley", "7,4") RED("shore", "warrior", "8,3"));
    go_straight(game, "stopped", EAST, 4);
    assert_at(game, "stopped", 5, 1);
    go_straight(game, "free", NORTH_EAST, 1);
    go_straight(game, "free", NORTH_WEST, 1);
    assert_int_equal(the(game, "free")->moves, 2 * MOVE);
    fixture_free(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(land_pieces_cross_only_after_the_tech),
        cmocka_unit_test(embarking_and_landing_end_a_move_and_all_sail_alike),
        cmocka_unit_test(soldiers_afloat_are_weak_and_neither_shoot_nor_heal),
        cmocka_unit_test(a_ship_keeps_to_water_and_its_own_ports),
        cmocka_unit_test(ships_and_engines_are_built_whole_in_a_city),
        cmocka_unit_test(a_pond_launches_no_ship),
        cmocka_unit_test(a_ship_shoots_at_the_shore_but_takes_no_city),
        cmocka_unit_test(a_civilian_caught_at_sea_is_drowned),
        cmocka_unit_test(ships_hold_a_zone_against_ships_and_soldiers_do_not),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
