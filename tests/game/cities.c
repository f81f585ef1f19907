/* Cities: founding, growth, borders, citizens, the queue and the treasury. */
#include "game/board.h"
#include "game/narrate.h"

#define REALM MEADOW CITY("karth", "red", "14,2") CITY("alder", "blue", "3,3")

static const City *alder(const Fixture *game)
{
    return city_named(game, "alder");
}

static bool has(const Fixture *game, const char *building)
{
    return id_list_has(&alder(game)->buildings, rule_named(game, KIND_BUILDING, building));
}

static bool owns(const Fixture *game, int32_t x, int32_t y)
{
    return tile_at(game->world, at(game, x, y))->owner == alder(game)->civ;
}

static void a_settler_becomes_a_city_with_one_ring_of_land(void **state)
{
    (void)state;
    Fixture *game = board_new(REALM BLUE("settler", "settler", "8,3"));
    order(game, to_piece(game, "settler", COMMAND_FOUND));
    const City *town = city_at(game->world, at(game, 8, 3));
    assert_null(piece_named(game, "settler"));
    assert_int_equal(town->facts.territory.count, 7);
    assert_int_equal(alder(game)->facts.territory.count, 19);
    assert_false(city_is_capital(game->world, town));
    fixture_free(game);
}

static void a_city_needs_room_and_buries_no_supply(void **state)
{
    (void)state;
    Fixture *game =
        board_new(REALM BLUE("near", "settler", "6,3") BLUE("miner", "settler", "8,3")
                      BLUE("abroad", "settler", "12,2")
                          BLUE("worker", "worker", "8,5") "[hex 8,3]\nresource = iron\n");
    assert_refused(game, to_piece(game, "near", COMMAND_FOUND), "too near");
    assert_refused(game, to_piece(game, "miner", COMMAND_FOUND), "bury");
    assert_refused(game, to_piece(game, "abroad", COMMAND_FOUND), "another realm");
    assert_refused(game, to_piece(game, "worker", COMMAND_FOUND), "Only a settler");
    fixture_free(game);
}

static void spare_food_grows_a_city_ever_more_slowly(void **state)
{
    (void)state;
    Fixture *game = board_new(REALM "[cities]\ngrowth_cost = 12\ngrowth_step = 8\n");
    next_turns(game, 11);
    assert_int_equal(alder(game)->facts.yields.of[FOOD], 4);
    int32_t turns[2] = {0};
    EACH (const Event, event, game->events)
        if (event->kind == EVENT_CITY_GREW && event->civ == alder(game)->civ)
            turns[event->amount - 2] = event->turn;
    assert_int_equal(turns[0], 3);
    assert_int_equal(turns[1], 8);
    assert_int_equal(alder(game)->facts.worked.count, 3);
    fixture_free(game);
}

static void a_city_starves_down_to_what_its_land_feeds(void **state)
{
    (void)state;
    Fixture *game = board_new(
        "[map]\nrow = d d d d d\nrow = d d d d d\n" CITY("alder", "blue", "2,0") "size = 4\n");
    next_turns(game, 6);
    assert_int_equal(alder(game)->size, 1);
    assert_int_equal(count_events(game, EVENT_CITY_STARVED), 3);
    fixture_free(game);
}

static void borders_reach_first_for_iron_and_stop_at_three_hexes(void **state)
{
    (void)state;
    Fixture *game = board_new(
        REALM
        "[cities]\nborder_cost = 2\n[hex 6,3]\nresource = iron\n[hex 7,3]\nresource = iron\n");
    assert_false(owns(game, 6, 3));
    next_turns(game, 1);
    assert_true(owns(game, 6, 3));
    assert_int_equal(alder(game)->facts.territory.count, 20);
    next_turns(game, 40);
    assert_int_equal(alder(game)->facts.territory.count, 37);
    assert_false(owns(game, 7, 3));
    fixture_free(game);
}

static void borders_take_nothing_from_a_neighbour(void **state)
{
    (void)state;
    Fixture *game = board_new(MEADOW "[cities]\nborder_cost = 1\n" CITY("karth", "red", "8,3")
                                  CITY("alder", "blue", "3,3"));
    next_turns(game, 20);
    assert_true(owns(game, 5, 3) && owns(game, 0, 3));
    assert_false(owns(game, 6, 3));
    fixture_free(game);
}

static void citizens_take_the_best_hex_unless_told_otherwise(void **state)
{
    (void)state;
    Fixture *game = board_new(
        "[map]\nrow = f . . d d d\n[hex 2,0]\nresource = wheat\n" CITY("alder", "blue", "1,0"));
    const IdList *worked = &alder(game)->facts.worked;
    assert_int_equal(worked->items[0], at(game, 2, 0));
    Command focus = to_city(game, "alder", COMMAND_FOCUS);
    focus.subject = FOCUS_PRODUCTION;
    order(game, focus);
    assert_int_equal(alder(game)->facts.worked.items[0], at(game, 0, 0));
    Command pin = to_city(game, "alder", COMMAND_PIN);
    pin.hex = at(game, 4, 0);
    assert_refused(game, pin, "outside");
    pin.hex = at(game, 3, 0);
    order(game, pin);
    assert_int_equal(alder(game)->facts.worked.items[0], pin.hex);
    assert_int_equal(alder(game)->facts.yields.of[GOLD], 5);
    order(game, pin);
    assert_int_equal(alder(game)->facts.worked.items[0], at(game, 0, 0));
    fixture_free(game);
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

#define THREE_GROUPS                                                                               \
    BLUE("old", "warrior", "8,0")                                                                  \
    BLUE("few", "warrior", "8,2") "soldiers = 1\n" BLUE("new", "warrior", "8,4")

static void upkeep_is_paid_for_each_group_beyond_the_free_ones(void **state)
{
    (void)state;
    Fixture *game =
        board_new(REALM "buildings = mill\n[building mill]\nupkeep = 1\n" THREE_GROUPS BLUE(
            "worker", "worker", "8,6") "[economy]\nfree_groups = 1\n");
    Upkeep upkeep = civ_upkeep(game->world, civ_named(game, "blue"));
    assert_int_equal(upkeep.groups, 2);
    assert_int_equal(upkeep.buildings, 1);
    next_turns(game, 4);
    assert_int_equal(civ_named(game, "blue")->gold, 5);
    fixture_free(game);
}

static void in_debt_groups_fight_worse_and_then_the_newest_desert(void **state)
{
    (void)state;
    Fixture *game = board_new(REALM THREE_GROUPS RED(
        "foe", "warrior", "9,0") "[economy]\nfree_groups = 0\n[unit warrior]\nupkeep = 4\n");
    assert_int_equal(civ_named(game, "blue")->gold, -8);
    assert_int_equal(preview(game, "old", 9, 0).attacker.strength, 680);
    next_turns(game, 1);
    assert_non_null(piece_named(game, "new"));
    next_turns(game, 1);
    assert_null(piece_named(game, "new"));
    assert_non_null(piece_named(game, "few"));
    next_turns(game, 9);
    assert_non_null(piece_named(game, "old"));
    assert_int_equal(count_events(game, EVENT_DISBANDED), 2);
    fixture_free(game);
}

static void research_learns_what_leads_to_its_goal_and_wastes_nothing(void **state)
{
    (void)state;
    Fixture *game = board_new(
        REALM
        "size = 3\n[tech first]\ncost = 7\n[tech second]\ncost = 8\nera = 2\nrequires = first\n");
    const Civ *blue = civ_named(game, "blue");
    Command research = {.kind = COMMAND_RESEARCH, .subject = rule_named(game, KIND_TECH, "second")};
    order(game, research);
    next_turns(game, 4);
    assert_int_equal(nth_event(game, EVENT_TECH_LEARNED, 0)->turn, 3);
    assert_int_equal(nth_event(game, EVENT_TECH_LEARNED, 1)->turn, 5);
    assert_int_equal(blue->science, 0);
    assert_int_equal(blue->facts.era, 2);
    assert_refused(game, research, "already");
    fixture_free(game);
}

static void costs_scale_with_the_length_of_the_run(void **state)
{
    (void)state;
    Fixture *game = board_new(
        REALM "[game]\nsize = quick\n[size quick]\npace = 50%%\n[tech first]\ncost = 30\n");
    assert_int_equal(game->world->last_turn, 60);
    assert_int_equal(build_cost(game->world, to_build(game, "alder", "smithy").build), 10);
    assert_int_equal(tech_cost(game->world, rule_named(game, KIND_TECH, "first")), 15);
    assert_int_equal(city_growth_cost(game->world, alder(game)), 500);
    fixture_free(game);
}

static void a_new_city_does_not_rename_the_place_of_an_old_event(void **state)
{
    (void)state;
    Fixture *game = board_new(REALM BLUE("settler", "settler", "8,3")
                                  BLUE("hero", "warrior", "8,4") "[hex 9,4]\nruin = yes\n");
    order_move(game, "hero", 9, 4);
    Line before = event_line(game->world, nth_event(game, EVENT_RUIN_EXPLORED, 0), NONE);
    assert_contains(before.text, " of ");
    order(game, to_piece(game, "settler", COMMAND_FOUND));
    assert_string_equal(event_line(game->world, nth_event(game, EVENT_RUIN_EXPLORED, 0), NONE).text,
                        before.text);
    assert_contains(place_line(game->world, at(game, 9, 4), NONE).text,
                    city_at(game->world, at(game, 8, 3))->name);
    fixture_free(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_settler_becomes_a_city_with_one_ring_of_land),
        cmocka_unit_test(a_city_needs_room_and_buries_no_supply),
        cmocka_unit_test(spare_food_grows_a_city_ever_more_slowly),
        cmocka_unit_test(a_city_starves_down_to_what_its_land_feeds),
        cmocka_unit_test(borders_reach_first_for_iron_and_stop_at_three_hexes),
        cmocka_unit_test(borders_take_nothing_from_a_neighbour),
        cmocka_unit_test(citizens_take_the_best_hex_unless_told_otherwise),
        cmocka_unit_test(a_queue_is_built_in_order_when_it_said),
        cmocka_unit_test(reordering_a_queue_loses_no_work),
        cmocka_unit_test(a_city_says_why_it_cannot_build_a_thing),
        cmocka_unit_test(a_settler_takes_a_citizen_and_waits_for_one),
        cmocka_unit_test(gold_rushes_what_is_left_of_a_build),
        cmocka_unit_test(a_city_rushes_only_one_build_a_turn),
        cmocka_unit_test(the_beacon_cannot_be_bought),
        cmocka_unit_test(a_city_with_nothing_to_build_makes_gold_or_science),
        cmocka_unit_test(upkeep_is_paid_for_each_group_beyond_the_free_ones),
        cmocka_unit_test(in_debt_groups_fight_worse_and_then_the_newest_desert),
        cmocka_unit_test(research_learns_what_leads_to_its_goal_and_wastes_nothing),
        cmocka_unit_test(costs_scale_with_the_length_of_the_run),
        cmocka_unit_test(a_new_city_does_not_rename_the_place_of_an_old_event),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
