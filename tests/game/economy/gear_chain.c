/* The gear that extractors and workshops make, burnt, mended or run out. */
#include "support/rules_fixture.h"

#define WORKER BLUE("worker", "worker", "4,3")

#define MINE "[hex 4,3]\nresource = iron\nimprovement = mine\n"
#define PASTURE "[hex 2,3]\nresource = hides\nimprovement = pasture\n"
#define SMITHY REALM "buildings = smithy\n"

static const Tile *site(const Fixture *game)
{
    return tile_at(game->world, at(game, 4, 3));
}

/* The gear that blue's next turn brings. */
static Centi output(Fixture *game, Gear gear)
{
    Centi before = civ_named(game, "blue")->gear[gear];
    next_turns(game, 1);
    return civ_named(game, "blue")->gear[gear] - before;
}

static Centi output_of(const char *scenario, Gear gear)
{
    Fixture *game = board_new("%s", scenario);
    Centi made = output(game, gear);
    fixture_free(game);
    return made;
}

static void iron_gear_needs_a_mine_within_the_borders_and_a_smithy(void **state)
{
    (void)state;
    assert_int_equal(output_of(SMITHY MINE, GEAR_IRON), 100);
    assert_int_equal(output_of(REALM MINE, GEAR_IRON), 0);
    assert_int_equal(output_of(SMITHY "[hex 4,3]\nresource = iron\n", GEAR_IRON), 0);
    assert_int_equal(
        output_of(SMITHY "[hex 8,3]\nresource = iron\nimprovement = mine\n", GEAR_IRON), 0);
    assert_int_equal(output_of(SMITHY MINE "[improvement mine]\nextraction = 0.25\n", GEAR_IRON),
                     25);
    assert_int_equal(
        output_of(REALM MINE CITY("town", "blue", "8,3") "buildings = smithy\n", GEAR_IRON), 100);
}

static void a_capital_makes_a_trickle_of_leather_with_its_pasture_burnt(void **state)
{
    (void)state;
    assert_int_equal(output_of(REALM "buildings = tannery\n" PASTURE, GEAR_LEATHER), 150);
    assert_int_equal(
        output_of(REALM "buildings = tannery\n" PASTURE "pillaged = yes\n", GEAR_LEATHER), 50);
}

static void a_burnt_mine_gives_nothing_until_it_is_repaired(void **state)
{
    (void)state;
    Fixture *game = board_new(SMITHY MINE "pillaged = yes\n" WORKER);
    order(game, to_work(game, "worker", "repair"));
    for (int32_t turn = 1; turn < 5; turn++)
        assert_int_equal(output(game, GEAR_IRON), 0);
    assert_int_equal(output(game, GEAR_IRON), 100);
    fixture_free(game);
}

static void a_repair_goes_on_from_where_it_was_left(void **state)
{
    (void)state;
    Fixture *game = board_new(SMITHY MINE "pillaged = yes\n" WORKER);
    Point mine = hex_point(game->world->grid, piece_named(game, "worker")->hex);
    order(game, to_work(game, "worker", "repair"));
    play_turns(game, 3);
    await_orders(game);
    order_move(game, "worker", mine.x + 1, mine.y);
    assert_int_equal(job_turns(game->world, 0, at(game, mine.x, mine.y), (Job){JOB_REPAIR, NONE}),
                     2);
    fixture_free(game);
}

static void iron_runs_out_and_hides_do_not(void **state)
{
    (void)state;
    Fixture *game = board_new(REALM "buildings = smithy, tannery\n" PASTURE MINE "deposit = 5\n");
    next_turns(game, 12);
    assert_int_equal(civ_named(game, "blue")->gear[GEAR_IRON], 500);
    assert_int_equal(nth_event(game, EVENT_DEPOSIT_EXHAUSTED, 0)->turn, 5);
    assert_true(site(game)->resource == NONE && site(game)->improvement == NONE);
    assert_int_equal(output(game, GEAR_LEATHER), 150);
    fixture_free(game);
}

static void a_full_store_spares_the_deposit(void **state)
{
    (void)state;
    Fixture *game = board_new(SMITHY MINE "deposit = 5\n[civ blue]\niron_gear = 38\n");
    next_turns(game, 9);
    assert_int_equal(civ_named(game, "blue")->gear[GEAR_IRON], 4000);
    assert_int_equal(game->world->plots.items[at(game, 4, 3)].deposit, 300);
    fixture_free(game);
}

static bool raises_riders(const char *land)
{
    Fixture *game = board_new(
        REALM "buildings = barracks\n[civ blue]\ntechs = horseback_riding\nleather_gear = 40\n%s",
        land);
    next_turns(game, 20);
    bool riders = false;
    EACH (const Event, event, game->events)
        riders |= event->kind == EVENT_SOLDIER_EQUIPPED &&
                  event->actor.unit == rule_named(game, KIND_UNIT, "horseman");
    assert_true(count_events(game, EVENT_SOLDIER_EQUIPPED) >= 18);
    fixture_free(game);
    return riders;
}

static void riders_need_a_working_pasture_on_horses(void **state)
{
    (void)state;
#define HORSES "[hex 4,3]\nresource = horses\n"
    assert_true(raises_riders(HORSES "improvement = pasture\n"));
    assert_false(raises_riders(HORSES));
    assert_false(raises_riders(HORSES "improvement = pasture\npillaged = yes\n"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(iron_gear_needs_a_mine_within_the_borders_and_a_smithy),
        cmocka_unit_test(a_capital_makes_a_trickle_of_leather_with_its_pasture_burnt),
        cmocka_unit_test(a_burnt_mine_gives_nothing_until_it_is_repaired),
        cmocka_unit_test(a_repair_goes_on_from_where_it_was_left),
        cmocka_unit_test(iron_runs_out_and_hides_do_not),
        cmocka_unit_test(a_full_store_spares_the_deposit),
        cmocka_unit_test(riders_need_a_working_pasture_on_horses),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
