/* Workers and their improvements. */
#include "support/rules_fixture.h"

#define WORKER BLUE("worker", "worker", "4,3")

static const Tile *site(const Fixture *game)
{
    return tile_at(game->world, at(game, 4, 3));
}

static void a_farm_takes_its_turns_and_then_feeds_the_city(void **state)
{
    (void)state;
    Fixture *game = board_new(REALM WORKER);
    order(game, to_work(game, "worker", "farm"));
    next_turns(game, 2);
    assert_true(site(game)->improvement == NONE);
    next_turns(game, 1);
    assert_int_equal(site(game)->improvement, rule_named(game, KIND_IMPROVEMENT, "farm"));
    assert_int_equal(city_named(game, "alder")->facts.yields.of[FOOD], 5);
    fixture_free(game);
}

static void work_is_lost_by_walking_away(void **state)
{
    (void)state;
    Fixture *game = board_new(REALM WORKER);
    order(game, to_work(game, "worker", "farm"));
    next_turns(game, 2);
    go_straight(game, "worker", EAST, 1);
    next_turns(game, 3);
    assert_int_equal(count_events(game, EVENT_WORK_DONE), 0);
    fixture_free(game);
}

static void an_improvement_needs_its_place_and_a_road_goes_anywhere(void **state)
{
    (void)state;
    Fixture *game = board_new(REALM WORKER BLUE("miner", "worker", "2,3") BLUE(
        "abroad", "worker", "8,3") BLUE("foot", "warrior", "4,3") "[hex 2,3]\nresource = iron\n");
    assert_refused(game, to_work(game, "worker", "mine"), "does not suit");
    assert_refused(game, to_work(game, "worker", "quarry"), "tech");
    assert_refused(game, to_work(game, "worker", "academy"), "great person");
    assert_refused(game, to_work(game, "worker", "repair"), "Nothing");
    assert_refused(game, to_work(game, "miner", "farm"), "bury");
    assert_refused(game, to_work(game, "abroad", "farm"), "borders");
    assert_refused(game, to_work(game, "foot", "farm"), "Only a worker");
    order(game, to_work(game, "abroad", "road"));
    next_turns(game, 1);
    assert_int_equal(tile_at(game->world, at(game, 8, 3))->road, ROAD_WHOLE);
    fixture_free(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_farm_takes_its_turns_and_then_feeds_the_city),
        cmocka_unit_test(work_is_lost_by_walking_away),
        cmocka_unit_test(an_improvement_needs_its_place_and_a_road_goes_anywhere),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
