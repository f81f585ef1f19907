/* Moving over land: terrain, roads, other pieces and zones of control. */
#include "support/rules_fixture.h"

static void a_piece_goes_as_far_as_its_moves_and_on_next_turn(void **state)
{
    (void)state;
    Fixture *game =
        board_new(MEADOW BLUE("foot", "warrior", "0,0") BLUE("horse", "horseman", "0,2"));
    go_straight(game, "foot", EAST, 9);
    go_straight(game, "horse", EAST, 9);
    assert_at(game, "foot", 2, 0);
    assert_at(game, "horse", 4, 2);
    assert_int_equal(count_events(game, EVENT_MOVED), 6);
    assert_contains(go_straight(game, "foot", EAST, 1), "no moves left");
    next_turns(game, 1);
    go_straight(game, "foot", EAST, 9);
    assert_at(game, "foot", 4, 0);
    fixture_free(game);
}

static void rough_ground_costs_more_but_any_move_left_enters_it(void **state)
{
    (void)state;
    Fixture *game = board_new("[map]\n"
                              "row = . f n s .\n"
                              "row =  . . f . .\n"
                              "row = . f n s .\n" BLUE("slow", "horseman", "0,0")
                                  BLUE("foot", "warrior", "0,1") BLUE("scout", "scout", "0,2"));
    go_straight(game, "slow", EAST, 4);
    go_straight(game, "foot", EAST, 4);
    go_straight(game, "scout", EAST, 4);
    assert_at(game, "slow", 2, 0);
    assert_at(game, "foot", 2, 1);
    assert_at(game, "scout", 3, 2);
    fixture_free(game);
}

static void a_path_goes_round_mountains_and_water(void **state)
{
    (void)state;
    Fixture *game = board_new("[map]\n"
                              "row = . ^ .\n"
                              "row =  , . .\n"
                              "row = . . .\n"
                              "[civ blue]\nexplored = yes\n" BLUE("cut_off", "warrior", "0,0")
                                  BLUE("horse", "horseman", "0,2"));
    assert_contains(go_straight(game, "cut_off", EAST, 1), "Nothing can cross");
    assert_contains(go_straight(game, "cut_off", SOUTH_EAST, 1), "embark");
    order_move(game, "horse", 2, 0);
    assert_at(game, "horse", 2, 0);
    assert_int_equal(the(game, "horse")->moves, MOVE);
    fixture_free(game);
}

#define ROAD(at) "[hex " at "]\nroad = yes\n"

static void a_road_doubles_the_pace_on_any_ground_until_it_is_broken(void **state)
{
    (void)state;
    Fixture *game = board_new("[map]\nrow = . f n f . .\nrow = . . . . . .\n" ROAD("0,0") ROAD(
        "1,0") ROAD("2,0") ROAD("3,0") ROAD("4,0") ROAD("5,0") BLUE("foot", "warrior", "0,0"));
    go_straight(game, "foot", EAST, 5);
    assert_at(game, "foot", 4, 0);
    next_turns(game, 1);
    go_straight(game, "foot", WEST, 1);
    order(game, to_piece(game, "foot", COMMAND_PILLAGE));
    assert_int_equal(tile_at(game->world, at(game, 3, 0))->road, ROAD_BROKEN);
    next_turns(game, 1);
    go_straight(game, "foot", WEST, 3);
    assert_at(game, "foot", 2, 0);
    fixture_free(game);
}

static void a_hex_holds_one_group_and_one_civilian(void **state)
{
    (void)state;
    Fixture *game =
        board_new(MEADOW BLUE("first", "warrior", "1,0") BLUE("second", "warrior", "0,0")
                      BLUE("worker", "worker", "2,0") BLUE("settler", "settler", "0,1"));
    assert_contains(go_straight(game, "second", EAST, 1), "friend is in the way");
    assert_null(go_straight(game, "worker", WEST, 1));
    assert_at(game, "worker", 1, 0);
    assert_contains(go_straight(game, "settler", NORTH_EAST, 1), "friend is in the way");
    fixture_free(game);
}

static void friends_can_be_passed_or_traded_with(void **state)
{
    (void)state;
    Fixture *game =
        board_new(MEADOW BLUE("front", "warrior", "1,0") BLUE("rear", "warrior", "0,0"));
    go_straight(game, "rear", EAST, 2);
    assert_at(game, "rear", 2, 0);
    assert_refused(game, to_hex(game, "front", COMMAND_SWAP, 2, 0), "no moves left");
    next_turns(game, 1);
    order(game, to_hex(game, "front", COMMAND_SWAP, 2, 0));
    assert_at(game, "front", 2, 0);
    assert_at(game, "rear", 1, 0);
    assert_int_equal(the(game, "rear")->moves, MOVE);
    fixture_free(game);
}

static void enemies_and_their_cities_bar_the_way(void **state)
{
    (void)state;
    Fixture *game = board_new(MEADOW BLUE("foot", "warrior", "3,2") RED("guard", "warrior", "4,2")
                                  CITY("karth", "red", "2,2"));
    assert_contains(go_straight(game, "foot", EAST, 2), "enemy is in the way");
    assert_contains(go_straight(game, "foot", WEST, 1), "must be attacked");
    fixture_free(game);
}

/* How far east riders get along the row above a picket. */
static int32_t ride_past(const char *picket)
{
    Fixture *game = board_new(MEADOW BLUE("horse", "horseman", "2,1") "%s", picket);
    go_straight(game, "horse", EAST, 4);
    int32_t x = hex_point(game->world->grid, the(game, "horse")->hex).x;
    fixture_free(game);
    return x;
}

static void three_soldiers_hold_a_zone_of_control(void **state)
{
    (void)state;
    assert_int_equal(ride_past(RED("picket", "warrior", "4,2") "soldiers = 3\n"), 4);
    assert_int_equal(ride_past(RED("picket", "warrior", "4,2") "soldiers = 2\n"), 6);
    assert_int_equal(ride_past(RED("picket", "worker", "4,2")), 6);
    assert_int_equal(ride_past(BLUE("picket", "warrior", "4,2")), 6);
}

static void entering_or_leaving_a_zone_is_free(void **state)
{
    (void)state;
    Fixture *game =
        board_new(MEADOW BLUE("horse", "horseman", "2,2") RED("picket", "warrior", "4,2"));
    go_straight(game, "horse", EAST, 1);
    go_straight(game, "horse", WEST, 3);
    assert_at(game, "horse", 0, 2);
    fixture_free(game);
}

static void a_march_into_fog_stops_at_what_it_finds(void **state)
{
    (void)state;
    Fixture *game =
        board_new(MEADOW BLUE("horse", "horseman", "0,2") RED("hidden", "warrior", "3,2"));
    order_move(game, "horse", 4, 2);
    assert_int_not_equal(the(game, "horse")->hex, at(game, 4, 2));
    assert_int_equal(distance(game->world, the(game, "horse")->hex, at(game, 3, 2)), 1);
    assert_int_equal(count_events(game, EVENT_COMBAT), 0);
    fixture_free(game);
}

static void a_far_goal_is_kept_from_turn_to_turn(void **state)
{
    (void)state;
    Fixture *game = board_new(MEADOW BLUE("foot", "warrior", "0,2"));
    Command go = to_hex(game, "foot", COMMAND_STANCE, 7, 2);
    go.stance = STANCE_GO;
    order(game, go);
    next_turns(game, 4);
    assert_at(game, "foot", 7, 2);
    assert_int_equal(the(game, "foot")->stance, STANCE_NONE);
    fixture_free(game);
}

static void only_its_owner_moves_a_piece_and_only_by_steps(void **state)
{
    (void)state;
    Fixture *game =
        board_new(MEADOW BLUE("ours", "warrior", "0,0") RED("theirs", "warrior", "5,0"));
    assert_contains(go_straight(game, "theirs", EAST, 1), "not one of your pieces");
    Hex far = at(game, 2, 0);
    Command leap = to_piece(game, "ours", COMMAND_MOVE);
    leap.path = &(IdList){&far, 1, 1};
    assert_refused(game, leap, "unbroken");
    Command early = to_piece(game, "theirs", COMMAND_SKIP);
    early.civ = the(game, "theirs")->civ;
    assert_contains(command_check(game->world, &early), "not your turn");
    fixture_free(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_piece_goes_as_far_as_its_moves_and_on_next_turn),
        cmocka_unit_test(rough_ground_costs_more_but_any_move_left_enters_it),
        cmocka_unit_test(a_path_goes_round_mountains_and_water),
        cmocka_unit_test(a_road_doubles_the_pace_on_any_ground_until_it_is_broken),
        cmocka_unit_test(a_hex_holds_one_group_and_one_civilian),
        cmocka_unit_test(friends_can_be_passed_or_traded_with),
        cmocka_unit_test(enemies_and_their_cities_bar_the_way),
        cmocka_unit_test(three_soldiers_hold_a_zone_of_control),
        cmocka_unit_test(entering_or_leaving_a_zone_is_free),
        cmocka_unit_test(a_march_into_fog_stops_at_what_it_finds),
        cmocka_unit_test(a_far_goal_is_kept_from_turn_to_turn),
        cmocka_unit_test(only_its_owner_moves_a_piece_and_only_by_steps),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
