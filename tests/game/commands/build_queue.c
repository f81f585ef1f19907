/* A city's queue: its order, what it refuses, rushing, and making gold or science. */
#include "support/rules_fixture.h"

static const City *alder(const Fixture *game)
{
    return city_named(game, "alder");
}

static bool has(const Fixture *game, const char *building)
{
    return id_list_has(&alder(game)->buildings, rule_named(game, KIND_BUILDING, building));
}

static void a_queue_is_built_in_order_when_it_said(void **state)
{
    (void)state;
    Fixture *game = board_new(REALM);
    order(game, to_build(game, "alder", "barracks"));
    order(game, to_build(game, "alder", "worker"));
    assert_int_equal(build_turns(game->world, alder(game), alder(game)->queue.items[0]), 3);
    next_turns(game, 2);
    assert_false(has(game, "barracks"));
    next_turns(game, 1);
    assert_true(has(game, "barracks"));
    next_turns(game, 5);
    assert_non_null(civilian_at(game->world, alder(game)->hex));
    assert_int_equal(alder(game)->queue.count, 0);
    fixture_free(game);
}

static void reordering_a_queue_loses_no_work(void **state)
{
    (void)state;
    Fixture *game = board_new(REALM);
    order(game, to_build(game, "alder", "smithy"));
    Command barracks = to_build(game, "alder", "barracks");
    order(game, barracks);
    next_turns(game, 2);
    barracks.amount = 0;
    order(game, barracks);
    assert_int_equal(alder(game)->queue.count, 2);
    next_turns(game, 1);
    assert_true(has(game, "barracks"));
    order(game, to_city(game, "alder", COMMAND_UNQUEUE));
    next_turns(game, 6);
    assert_false(has(game, "smithy"));
    fixture_free(game);
}

static void a_city_says_why_it_cannot_build_a_thing(void **state)
{
    (void)state;
    Fixture *game = board_new(REALM "buildings = barracks, library\n" CITY(
        "town", "blue", "8,3") "buildings = lyceum\n"
                               "[civ blue]\ntechs = philosophy, iron_working, mathematics\n");
    assert_refused(game, to_build(game, "alder", "barracks"), "already");
    assert_refused(game, to_build(game, "alder", "bank"), "tech");
    assert_refused(game, to_build(game, "alder", "forge"), "another building");
    assert_refused(game, to_build(game, "alder", "lyceum"), "only one");
    assert_refused(game, to_build(game, "alder", "galley"), "by the sea");
    assert_refused(game, to_build(game, "alder", "warrior"), "cannot build");
    assert_refused(game, to_build(game, "alder", "fire_thrower"), "another people");
    assert_refused(game, to_build(game, "karth", "barracks"), "not one of your");
    fixture_free(game);
}

static void a_settler_takes_a_citizen_and_waits_for_one(void **state)
{
    (void)state;
    Fixture *game = board_new(REALM "[cities]\ngrowth_cost = 32\n");
    order(game, to_build(game, "alder", "settler"));
    next_turns(game, 7);
    assert_int_equal(alder(game)->size, 2);
    assert_int_equal(count_events(game, EVENT_PIECE_BUILT), 0);
    next_turns(game, 1);
    assert_int_equal(count_events(game, EVENT_PIECE_BUILT), 1);
    assert_int_equal(alder(game)->size, 1);
    fixture_free(game);
}

static void gold_rushes_what_is_left_of_a_build(void **state)
{
    (void)state;
    Fixture *game = board_new(REALM "[civ blue]\ngold = 44\n");
    assert_refused(game, to_city(game, "alder", COMMAND_RUSH), "nothing");
    order(game, to_build(game, "alder", "smithy"));
    assert_refused(game, to_city(game, "alder", COMMAND_RUSH), "gold");
    next_turns(game, 1);
    assert_int_equal(rush_cost(game->world, alder(game)), 48);
    order(game, to_city(game, "alder", COMMAND_RUSH));
    assert_true(has(game, "smithy"));
    assert_int_equal(civ_named(game, "blue")->gold, 44 + 8 - 48);
    assert_int_equal(alder(game)->production, 0);
    fixture_free(game);
}

static void a_city_rushes_only_one_build_a_turn(void **state)
{
    (void)state;
    Fixture *game = board_new(REALM "[civ blue]\ngold = 9000\n");
    order(game, to_build(game, "alder", "smithy"));
    order(game, to_city(game, "alder", COMMAND_RUSH));
    order(game, to_build(game, "alder", "worker"));
    assert_refused(game, to_city(game, "alder", COMMAND_RUSH), "only one");
    next_turns(game, 1);
    order(game, to_city(game, "alder", COMMAND_RUSH));
    fixture_free(game);
}

static void the_beacon_cannot_be_bought(void **state)
{
    (void)state;
    Fixture *game = board_new(REALM "[civ blue]\ngold = 9000\ntechs = all\n");
    order(game, to_build(game, "alder", "beacon"));
    assert_refused(game, to_city(game, "alder", COMMAND_RUSH), "cannot be rushed");
    fixture_free(game);
}

static void a_city_with_nothing_to_build_makes_gold_or_science(void **state)
{
    (void)state;
    Fixture *game = board_new(REALM "[economy]\nconversion = 50%%\n");
    const Civ *blue = civ_named(game, "blue");
    assert_int_equal(blue->gold, 6);
    Command study = to_city(game, "alder", COMMAND_BUILD);
    study.build = build_yield(BUILD_SCIENCE);
    order(game, study);
    next_turns(game, 1);
    assert_int_equal(blue->gold, 6 + 4);
    assert_int_equal(blue->science, 1 + 3);
    order(game, to_build(game, "alder", "barracks"));
    assert_int_equal(alder(game)->queue.count, 1);
    fixture_free(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_queue_is_built_in_order_when_it_said),
        cmocka_unit_test(reordering_a_queue_loses_no_work),
        cmocka_unit_test(a_city_says_why_it_cannot_build_a_thing),
        cmocka_unit_test(a_settler_takes_a_citizen_and_waits_for_one),
        cmocka_unit_test(gold_rushes_what_is_left_of_a_build),
        cmocka_unit_test(a_city_rushes_only_one_build_a_turn),
        cmocka_unit_test(the_beacon_cannot_be_bought),
        cmocka_unit_test(a_city_with_nothing_to_build_makes_gold_or_science),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
