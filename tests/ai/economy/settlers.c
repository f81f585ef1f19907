/* Settlers, their escorts, and the sites that they choose or are shown. */
#include "ai/economy/city_sites.h"
#include "support/plain_scenario.h"

#define WALLED "row = . . . . . ^ . . . . . . . . . . . .\n"

static void a_settler_founds_by_the_iron(void **state)
{
    (void)state;
    Fixture *fixture = fixture_new(FIELD_OF_GRASS NO_MORE_CITIES RED "explored = yes\n" PIECE(
        "pioneer", "settler", "2,3") "[hex 9,6]\nresource = iron\ndeposit = 80\n");
    play_turns(fixture, 8);
    assert_int_equal(distance_to(fixture, nth_event(fixture, EVENT_CITY_FOUNDED, 0)->at, 9, 6), 1);
    fixture_free(fixture);
}

static void iron_under_the_fog_does_not_sway_a_settler(void **state)
{
    (void)state;
    Hex sites[2];
    for (int32_t iron = 0; iron <= 1; iron++) {
        Fixture *fixture =
            fixture_new(FIELD_OF_GRASS NO_MORE_CITIES RED PIECE("pioneer", "settler", "5,3") "%s",
                        iron ? "[hex 9,6]\nresource = iron\ndeposit = 80\n" : "");
        play_turns(fixture, 3);
        sites[iron] = nth_event(fixture, EVENT_CITY_FOUNDED, 0)->at;
        fixture_free(fixture);
    }
    assert_int_equal(sites[0], sites[1]);
}

static void it_builds_a_settler_for_the_only_hides(void **state)
{
    (void)state;
    Fixture *fixture = fixture_new(FIELD_OF_GRASS RED "explored = yes\narmy = leather_only\n"
                                                      "[hex 9,3]\nresource = hides\n");
    play_turns(fixture, 45);
    const Tile *hides = tile_at(fixture->world, at(fixture, 9, 3));
    assert_int_equal(hides->owner, 0);
    assert_true(tile_has_extractor(fixture->rules, *hides));
    fixture_free(fixture);
}

static void an_escort_walks_on_the_settlers_hex(void **state)
{
    (void)state;
    Fixture *fixture = fixture_new(
        FIELD_OF_GRASS NO_MORE_CITIES RED "explored = yes\n" PIECE("pioneer", "settler", "2,3")
            PIECE("guard", "warrior", "2,3") "[post gate]\nciv = red\nat = 1,3\ntype = "
                                             "ranged\n[hex 11,3]\nresource = iron\ndeposit = 80\n");
    for (int32_t turn = 0; turn < 3; turn++) {
        play_turns(fixture, 1);
        assert_int_equal(piece_named(fixture, "guard")->hex, piece_named(fixture, "pioneer")->hex);
    }
    assert_true(distance_to(fixture, piece_named(fixture, "pioneer")->hex, 2, 3) >= 5);
    fixture_free(fixture);
}

static void a_front_line_holder_is_not_borrowed(void **state)
{
    (void)state;
    Fixture *fixture = fixture_new(
        FIELD_OF_GRASS NO_MORE_CITIES RED
        "explored = yes\n" PIECE("pioneer", "settler", "2,3") PIECE(
            "guard", "warrior",
            "2,3") "post = gate\n[post gate]\nciv = red\nat = 2,3\ntype = melee\nline = front\n");
    for (int32_t turn = 0; turn < 8; turn++) {
        play_turns(fixture, 1);
        assert_int_equal(piece_named(fixture, "guard")->hex, at(fixture, 2, 3));
    }
    assert_int_equal(count_events(fixture, EVENT_CITY_FOUNDED), 1);
    fixture_free(fixture);
}

#define STRAIT                                                                                     \
    NO_CAMPS "[map]\nrow = . . . , , . . . .\nrow = . . . , , . . . .\nrow = . . . , , . . . .\n"  \
             "[city karth]\nciv = red\nat = 1,1\nsize = 4\n[hex 7,1]\nresource = hides\n"

static void it_learns_to_embark_and_settles_over_water(void **state)
{
    (void)state;
    Fixture *fixture = fixture_new(STRAIT RED "explored = yes\n[autobuild]\nhexes_per_city = 10\n");
    play_turns(fixture, 40);
    assert_true(hex_point(fixture->world->grid, nth_event(fixture, EVENT_CITY_FOUNDED, 0)->at).x >=
                5);
    fixture_free(fixture);
}

static void a_settler_with_nowhere_to_go_is_let_go(void **state)
{
    (void)state;
    Fixture *fixture =
        fixture_new(NO_CAMPS "[map]\nrow = . . .\n[city karth]\nciv = red\nat = 1,0\n" RED PIECE(
            "pioneer", "settler", "1,0"));
    play_turns(fixture, 8);
    assert_null(piece_named(fixture, "pioneer"));
    fixture_free(fixture);
}

static void a_realm_with_no_city_founds_one_at_once(void **state)
{
    (void)state;
    Fixture *fixture =
        fixture_new(NO_CAMPS "[map]\n" ROW ROW ROW RED PIECE("pioneer", "settler", "5,1"));
    play_turns(fixture, 3);
    assert_int_equal(count_events(fixture, EVENT_CITY_FOUNDED), 1);
    fixture_free(fixture);
}

static void no_settler_is_built_with_an_enemy_at_the_gates(void **state)
{
    (void)state;
    for (int32_t besieged = 0; besieged <= 1; besieged++) {
        Fixture *fixture = fixture_new(
            FIELD_OF_GRASS
            "[autobuild]\ngates = 2\nhexes_per_city = 10\nscout = 0\nworker = 0\n" RED
            "explored = yes\n" BLUE "[group lurker]\nciv = blue\nunit = warrior\nat = %s\n",
            besieged ? "4,3" : "17,3");
        play_turns(fixture, 1);
        assert_int_equal(city_named(fixture, "karth")->queue.items[0].unit ==
                             rule_named(fixture, KIND_UNIT, "settler"),
                         !besieged);
        fixture_free(fixture);
    }
}

static void a_settler_counts_the_walk_round_a_range(void **state)
{
    (void)state;
    Fixture *fixture = fixture_new(
        NO_CAMPS "[map]\n" WALLED WALLED WALLED WALLED WALLED WALLED WALLED WALLED WALLED WALLED
            WALLED WALLED ROW "[city karth]\nciv = red\nat = 2,1\n" NO_MORE_CITIES RED
                 "explored = yes\n" PIECE("pioneer", "settler",
                                          "2,1") "[hex 8,0]\nresource = iron\ndeposit = 80\n");
    play_turns(fixture, 7);
    assert_true(hex_point(fixture->world->grid, nth_event(fixture, EVENT_CITY_FOUNDED, 0)->at).x <
                5);
    fixture_free(fixture);
}

static void advised_sites_are_legal_and_best_by_resources(void **state)
{
    (void)state;
    Fixture *fixture = fixture_new(FIELD_OF_GRASS RED
                                   "explored = yes\n[hex 9,3]\nresource = iron\ndeposit = 80\n");
    Influence map = {0};
    advise_sites(&map, fixture->world, civ_named(fixture, "red"));
    for (Hex hex = 0; hex < map.hexes; hex++)
        assert_int_equal(map.at[hex] > 0, !check_city_site(fixture->world, 0, hex));
    assert_true(map.at[at(fixture, 10, 3)] > map.at[at(fixture, 14, 3)]);
    influence_free(&map);
    fixture_free(fixture);
}

static void a_site_in_the_way_of_a_wave_is_marked_down(void **state)
{
    (void)state;
    int32_t worths[2];
    for (int32_t attacked = 0; attacked <= 1; attacked++) {
        Fixture *fixture = fixture_new(
            FIELD_OF_GRASS
            "[civ red]\ncontrol = human\nexplored = yes\n[civ blue]\ncontrol = script\n"
            "[hex 8,3]\nresource = hides\n[group host]\nciv = blue\nunit = warrior\nat = 17,3\n"
            "[attack storm]\nciv = blue\ntarget = nearest_city\nsoldiers = %d\n",
            attacked ? 1 : 500);
        play_turns(fixture, 1);
        Influence map = {0};
        advise_sites(&map, fixture->world, civ_named(fixture, "red"));
        worths[attacked] = map.at[at(fixture, 7, 3)];
        influence_free(&map);
        fixture_free(fixture);
    }
    assert_true(worths[1] < worths[0]);
}

static void a_settler_is_shown_the_site_that_it_was_built_for(void **state)
{
    (void)state;
    Fixture *fixture =
        fixture_new(FIELD_OF_GRASS
                    "[civ red]\ncontrol = human\nexplored = yes\n"
                    "[hex 9,3]\nresource = iron\ndeposit = 80\n" PIECE("folk", "settler", "2,3"));
    const World *world = fixture->world;
    NeedsForecast forecast;
    forecast_needs(&forecast, world, &(const AutobuildMind){0}, civ_named(fixture, "red"),
                   best_skill(fixture->rules));
    Paths *paths = paths_new(world->tiles.count);
    IdList sites = {0};
    advise_settler(&sites, 2, world, paths, piece_named(fixture, "folk"));
    assert_int_equal(sites.count, 2);
    assert_int_equal(sites.items[0], find_city_site(&forecast).hex);
    assert_int_equal(distance(world, sites.items[0], at(fixture, 9, 3)), 1);
    ARRAY_FREE(sites);
    paths_free(paths);
    fixture_free(fixture);
}

static void a_skill_settles_as_widely_as_it_is_set_to(void **state)
{
    (void)state;
    for (int32_t cities = 1; cities <= 3; cities++) {
        Fixture *fixture = fixture_new(
            FIELD_OF_GRASS RED
            "explored = yes\narmy = leather_only\nleather_equip_rate = 600s\nskill = own\n"
            "[skill own]\nsettling = %d%%\n[autobuild]\nhexes_per_city = 126\nturns_per_city = "
            "1000 turns\nsite_least = 1\n",
            100 * cities);
        play_turns(fixture, 70);
        assert_int_equal(civ_named(fixture, "red")->facts.cities.count, cities);
        fixture_free(fixture);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_settler_founds_by_the_iron),
        cmocka_unit_test(iron_under_the_fog_does_not_sway_a_settler),
        cmocka_unit_test(it_builds_a_settler_for_the_only_hides),
        cmocka_unit_test(an_escort_walks_on_the_settlers_hex),
        cmocka_unit_test(a_front_line_holder_is_not_borrowed),
        cmocka_unit_test(it_learns_to_embark_and_settles_over_water),
        cmocka_unit_test(a_settler_with_nowhere_to_go_is_let_go),
        cmocka_unit_test(a_realm_with_no_city_founds_one_at_once),
        cmocka_unit_test(no_settler_is_built_with_an_enemy_at_the_gates),
        cmocka_unit_test(a_settler_counts_the_walk_round_a_range),
        cmocka_unit_test(advised_sites_are_legal_and_best_by_resources),
        cmocka_unit_test(a_site_in_the_way_of_a_wave_is_marked_down),
        cmocka_unit_test(a_settler_is_shown_the_site_that_it_was_built_for),
        cmocka_unit_test(a_skill_settles_as_widely_as_it_is_set_to),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
