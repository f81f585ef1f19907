/* What a civilization sees, remembers and is told. */
#include "support/rules_fixture.h"

enum { BLUE_ID, RED_ID };

/* How far east along the row a warrior on its first hex sees. */
static int32_t sight_along(const char *row)
{
    Fixture *game = board_new("[map]\nrow = %s\n" BLUE("eye", "warrior", "0,0"), row);
    int32_t x = 0;
    while (civ_sees(game->world, BLUE_ID, at(game, x + 1, 0)))
        x++;
    fixture_free(game);
    return x;
}

static void hills_see_further(void **state)
{
    (void)state;
    assert_int_equal(sight_along(". . . . ."), 2);
    assert_int_equal(sight_along("n . . . ."), 3);
}

static void forest_and_mountains_are_seen_but_hide_what_is_behind(void **state)
{
    (void)state;
    assert_int_equal(sight_along(". f . . ."), 1);
    assert_int_equal(sight_along(". ^ . . ."), 1);
    assert_int_equal(sight_along("n f . . ."), 3);
    assert_int_equal(sight_along("n ^ . . ."), 1);
}

static void a_hex_is_unexplored_then_visible_then_remembered(void **state)
{
    (void)state;
    Fixture *game = board_new(MEADOW BLUE("eye", "horseman", "1,0"));
    Hex hex = at(game, 4, 0);
    assert_false(civ_explored(game->world, BLUE_ID, hex));
    go_straight(game, "eye", EAST, 1);
    assert_true(civ_sees(game->world, BLUE_ID, hex));
    go_straight(game, "eye", WEST, 1);
    assert_false(civ_sees(game->world, BLUE_ID, hex));
    assert_true(civ_explored(game->world, BLUE_ID, hex));
    fixture_free(game);
}

static void a_city_sees_all_its_land_even_behind_a_range(void **state)
{
    (void)state;
    Fixture *game = board_new("[map]\nrow = . ^ . . .\n" CITY("alder", "blue", "0,0"));
    assert_true(civ_sees(game->world, BLUE_ID, at(game, 2, 0)));
    assert_false(civ_explored(game->world, BLUE_ID, at(game, 3, 0)));
    fixture_free(game);
}

static void memory_is_as_last_seen_until_it_is_seen_again(void **state)
{
    (void)state;
    Fixture *game = board_new(MEADOW "[civ blue]\nexplored = yes\n" BLUE("eye", "horseman", "0,2")
                                  RED("settler", "settler", "6,2"));
    Hex site = at(game, 6, 2);
    end_turn(game);
    order(game, to_piece(game, "settler", COMMAND_FOUND));
    end_turn(game);
    assert_int_equal(known_tile(game->world, BLUE_ID, site)->site, SITE_NONE);
    assert_true(known_tile(game->world, BLUE_ID, site)->owner == NONE);
    assert_null(check_city_site(game->world, BLUE_ID, site));
    go_straight(game, "eye", EAST, 4);
    assert_int_equal(known_tile(game->world, BLUE_ID, site)->site, SITE_CITY);
    assert_int_equal(known_tile(game->world, BLUE_ID, at(game, 7, 2))->owner, (int8_t)NONE);
    fixture_free(game);
}

static void each_remembers_its_own_last_sight(void **state)
{
    (void)state;
    Fixture *game = board_new(
        MEADOW "[civ blue]\nexplored = yes\n[civ green]\ncontrol = human\n"
               "[hex 8,2]\nimprovement = farm\nroad = yes\n" BLUE("far", "warrior", "0,0")
                   RED("raider", "horseman", "8,2") PIECE("witness", "green", "horseman", "10,2"));
    Hex farm = at(game, 8, 2);
    CivId green = the(game, "witness")->civ;
    end_turn(game);
    order(game, to_piece(game, "raider", COMMAND_PILLAGE));
    end_turn(game);
    go_straight(game, "witness", EAST, 2);
    end_turn(game);
    end_turn(game);
    order(game, to_piece(game, "raider", COMMAND_PILLAGE));
    assert_false(known_tile(game->world, BLUE_ID, farm)->pillaged);
    assert_true(known_tile(game->world, green, farm)->pillaged);
    assert_int_equal(known_tile(game->world, green, farm)->road, ROAD_WHOLE);
    assert_int_equal(known_tile(game->world, RED_ID, farm)->road, ROAD_BROKEN);
    fixture_free(game);
}

static void only_those_who_see_a_step_are_told_of_it(void **state)
{
    (void)state;
    Fixture *game = board_new(MEADOW BLUE("horse", "horseman", "0,2") RED("eye", "warrior", "5,2"));
    go_straight(game, "horse", EAST, 3);
    go_straight(game, "horse", WEST, 1);
    static const bool SEEN[] = {false, false, true, true};
    for (int32_t step = 0; step < COUNT_OF(SEEN); step++)
        assert_int_equal((nth_event(game, EVENT_MOVED, step)->witnesses & civ_bit(RED_ID)) != 0,
                         SEEN[step]);
    fixture_free(game);
}

static void a_refusal_is_the_same_whatever_the_fog_hides(void **state)
{
    (void)state;
    Fixture *game = board_new(MEADOW BLUE("bows", "archer", "0,2") RED("hidden", "warrior", "5,2")
                                  CITY("karth", "red", "9,2"));
    for (int32_t x = 4; x < 10; x++) {
        assert_refused(game, to_hex(game, "bows", COMMAND_ATTACK, x, 2), "cannot see");
        assert_contains(check_city_site(game->world, BLUE_ID, at(game, x, 2)), "unexplored");
    }
    fixture_free(game);
}

static void a_sentry_wakes_when_an_enemy_comes_in_sight(void **state)
{
    (void)state;
    Fixture *game = board_new(MEADOW BLUE("sentry", "warrior", "0,2") RED("foe", "warrior", "4,2"));
    Command watch = to_piece(game, "sentry", COMMAND_STANCE);
    watch.stance = STANCE_SENTRY;
    order(game, watch);
    next_turns(game, 1);
    assert_int_equal(the(game, "sentry")->stance, STANCE_SENTRY);
    end_turn(game);
    go_straight(game, "foe", WEST, 2);
    end_turn(game);
    assert_int_equal(the(game, "sentry")->stance, STANCE_NONE);
    fixture_free(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(hills_see_further),
        cmocka_unit_test(forest_and_mountains_are_seen_but_hide_what_is_behind),
        cmocka_unit_test(a_hex_is_unexplored_then_visible_then_remembered),
        cmocka_unit_test(a_city_sees_all_its_land_even_behind_a_range),
        cmocka_unit_test(memory_is_as_last_seen_until_it_is_seen_again),
        cmocka_unit_test(each_remembers_its_own_last_sight),
        cmocka_unit_test(only_those_who_see_a_step_are_told_of_it),
        cmocka_unit_test(a_refusal_is_the_same_whatever_the_fog_hides),
        cmocka_unit_test(a_sentry_wakes_when_an_enemy_comes_in_sight),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
