/* Cities: founding, growth, borders and citizens. */
#include "support/rules_fixture.h"
#include "text/event_text.h"
#include "text/place_text.h"

static const City *alder(const Fixture *game)
{
    return city_named(game, "alder");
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

static void a_place_near_a_rivals_city_says_whose_that_is(void **state)
{
    (void)state;
    Fixture *game = board_new(REALM BLUE("eye", "scout", "12,2"));
    CivId blue = alder(game)->civ;
    assert_string_equal(place_line(game->world, at(game, 12, 2), blue).text, "west of red's karth");
    assert_string_equal(place_line(game->world, at(game, 5, 3), blue).text, "east of alder");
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
        cmocka_unit_test(a_new_city_does_not_rename_the_place_of_an_old_event),
        cmocka_unit_test(a_place_near_a_rivals_city_says_whose_that_is),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
