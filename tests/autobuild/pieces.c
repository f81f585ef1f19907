/* Settlers, workers, scouts and great people under autobuild and under standing orders. */
#include "ai/autobuild/sites.h"
#include "support/fixture.h"

#define ROW "row = . . . . . . . . . . . . . . . . . .\n"
#define WALLED "row = . . . . . ^ . . . . . . . . . . . .\n"
/* Red's capital is at 2,3. */
#define FIELD_OF_GRASS                                                                             \
    NO_CAMPS "[map]\n" ROW ROW ROW ROW ROW ROW ROW                                                 \
             "[city karth]\nciv = red\nat = 2,3\nsize = 3\nbuildings = barracks\n"
#define NO_MORE_CITIES "[autobuild]\nsettler = 0\nscout = 0\nworker = 0\n"
#define RED "[civ red]\ncontrol = auto\n"
#define BLUE "[civ blue]\ncontrol = idle\n"
#define PIECE(id, unit, hex) "[group " id "]\nciv = red\nunit = " unit "\nat = " hex "\n"

static int32_t distance_to(const Fixture *fixture, Hex hex, int32_t x, int32_t y)
{
    return distance(fixture->world, hex, at(fixture, x, y));
}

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

static void a_worker_shelters_from_an_enemy(void **state)
{
    (void)state;
    Fixture *fixture = fixture_new(FIELD_OF_GRASS NO_MORE_CITIES RED BLUE PIECE(
        "digger", "worker", "4,3") "[hex 4,3]\nresource = hides\n[group lurker]\nciv = blue\nunit "
                                   "= warrior\nat = 6,3\n");
    play_turns(fixture, 1);
    assert_true(distance_to(fixture, piece_named(fixture, "digger")->hex, 6, 3) > 2);
    fixture_free(fixture);
}

static void a_worker_goes_near_a_camp_only_for_what_the_army_lacks(void **state)
{
    (void)state;
    for (int32_t hides = 0; hides <= 1; hides++) {
        Fixture *fixture = fixture_new(
            NO_CAMPS "[map]\nrow = ^ . . ^ .\n"
                     "[city karth]\nciv = red\nat = 1,0\n[camp den]\nat = 4,0\n" NO_MORE_CITIES RED
                     "explored = yes\narmy = leather_only\n" PIECE("digger", "worker", "1,0") "%s",
            hides ? "[hex 2,0]\nresource = hides\n" : "");
        play_turns(fixture, 5);
        assert_int_equal(tile_at(fixture->world, at(fixture, 2, 0))->improvement != NONE, hides);
        fixture_free(fixture);
    }
}

static void no_settler_is_built_with_an_enemy_at_the_gates(void **state)
{
    (void)state;
    for (int32_t besieged = 0; besieged <= 1; besieged++) {
        Fixture *fixture = fixture_new(
            FIELD_OF_GRASS "[autobuild]\nhexes_per_city = 10\nscout = 0\nworker = 0\n" RED
                           "explored = yes\n" BLUE
                           "[group lurker]\nciv = blue\nunit = warrior\nat = %s\n",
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

static void a_scout_keeps_out_of_a_citys_range(void **state)
{
    (void)state;
    Fixture *fixture =
        fixture_new(FIELD_OF_GRASS NO_MORE_CITIES RED
                    "[civ blue]\ncontrol = script\n"
                    "[city alder]\nciv = blue\nat = 12,3\n" PIECE("eyes", "scout", "2,3"));
    play_turns(fixture, 20);
    assert_true(civ_explored(fixture->world, 0, at(fixture, 10, 3)));
    assert_int_equal(count_events(fixture, EVENT_COMBAT), 0);
    fixture_free(fixture);
}

static void a_distant_job_is_left_to_the_nearer_worker(void **state)
{
    (void)state;
    Fixture *fixture = fixture_new(
        NO_CAMPS "[map]\nrow = d d d d d d d d . . . . .\n[tech barter]\ncost = 9000\n"
                 "[city karth]\nciv = red\nat = 1,0\n[city far]\nciv = red\nat = 10,0\nsize = "
                 "2\n" NO_MORE_CITIES "road = 0\n" RED
                 "explored = yes\n" PIECE("one", "worker", "1,0") PIECE("two", "worker", "10,0"));
    play_turns(fixture, 12);
    assert_true(count_events(fixture, EVENT_WORK_DONE) >= 2);
    assert_int_equal(piece_named(fixture, "one")->hex, at(fixture, 1, 0));
    fixture_free(fixture);
}

static void workers_join_cities_by_road(void **state)
{
    (void)state;
    Fixture *fixture = fixture_new(FIELD_OF_GRASS NO_MORE_CITIES RED
                                   "explored = yes\n[city far]\nciv = red\nat = 9,3\n" PIECE(
                                       "one", "worker", "2,3") PIECE("two", "worker", "9,3"));
    play_turns(fixture, 50);
    for (int32_t x = 3; x < 9; x++)
        assert_int_equal(tile_at(fixture->world, at(fixture, x, 3))->road, ROAD_WHOLE);
    fixture_free(fixture);
}

static void a_persons_worker_taps_hides_first_and_then_waits_for_more_work(void **state)
{
    (void)state;
    Fixture *fixture = fixture_new(
        NO_CAMPS "[map]\nrow = . . . .\n[civ red]\ncontrol = human\n"
                 "[city karth]\nciv = red\nat = 1,0\n[hex 3,0]\nresource = hides\n" PIECE(
                     "digger", "worker", "1,0"));
    order(fixture, (Command){COMMAND_STANCE, .piece = piece_id(fixture, "digger"),
                             .stance = STANCE_AUTOMATE});
    play_turns(fixture, 20);
    assert_int_equal(nth_event(fixture, EVENT_WORK_DONE, 0)->at, at(fixture, 3, 0));
    assert_int_equal(count_events(fixture, EVENT_WORK_DONE), 3);
    assert_int_equal(piece_named(fixture, "digger")->stance, STANCE_AUTOMATE);
    fixture_free(fixture);
}

static void a_scout_takes_the_ruin_explores_everything_and_keeps_watch(void **state)
{
    (void)state;
    Fixture *fixture = fixture_new(
        FIELD_OF_GRASS NO_MORE_CITIES RED PIECE("eyes", "scout", "2,3") "[hex 15,6]\nruin = yes\n");
    play_turns(fixture, 30);
    for (Hex hex = 0; hex < fixture->world->grid->count; hex++)
        assert_true(civ_explored(fixture->world, 0, hex));
    assert_int_equal(count_events(fixture, EVENT_RELIC_CHOSEN), 1);
    assert_int_equal(piece_named(fixture, "eyes")->stance, STANCE_FORTIFY);
    assert_in_range(distance_to(fixture, piece_named(fixture, "eyes")->hex, 2, 3), 3, 5);
    fixture_free(fixture);
}

static void a_scout_never_ends_a_turn_in_an_enemys_reach(void **state)
{
    (void)state;
    Fixture *fixture = fixture_new(FIELD_OF_GRASS NO_MORE_CITIES RED "explored = yes\n" BLUE PIECE(
        "eyes", "scout",
        "6,3") "[hex 10,3]\nruin = yes\n[group lurker]\nciv = blue\nunit = warrior\nat = 9,3\n");
    for (int32_t turn = 0; turn < 15; turn++) {
        play_turns(fixture, 1);
        assert_true(distance_to(fixture, piece_named(fixture, "eyes")->hex, 9, 3) > 2);
    }
    fixture_free(fixture);
}

static void a_great_person_builds_early_and_gives_late(void **state)
{
    (void)state;
    for (int32_t late = 0; late <= 1; late++) {
        Fixture *fixture = fixture_new(FIELD_OF_GRASS NO_MORE_CITIES RED PIECE(
                                           "wit", "sage", "2,3") "[scenario]\nturns = %d\n",
                                       late ? 6 : 100);
        play_turns(fixture, 4);
        assert_int_equal(count_events(fixture, EVENT_GIFT_GIVEN), late);
        assert_int_equal(count_events(fixture, EVENT_WORK_DONE), !late);
        fixture_free(fixture);
    }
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

static void a_second_worker_keeps_from_where_the_first_was_taken(void **state)
{
    (void)state;
    Fixture *fixture = fixture_new(
        FIELD_OF_GRASS NO_MORE_CITIES
        "shun_turns = 10 turns\n" RED "army = leather_only\n[civ blue]\ncontrol = human\n"
        "[hex 4,3]\nresource = hides\n" PIECE("first", "worker", "4,3")
            PIECE("second", "worker", "1,3") "[city alder]\nciv = blue\nat = 16,3\n[group "
                                             "rider]\nciv = blue\nunit = horseman\nat = 8,3\n");
    order_move(fixture, "rider", 4, 3);
    assert_int_equal(count_events(fixture, EVENT_CAPTURED), 1);
    order(fixture, (Command){COMMAND_DISBAND, .piece = piece_id(fixture, "first")});
    order(fixture, (Command){COMMAND_DISBAND, .piece = piece_id(fixture, "rider")});
    play_turns(fixture, 9);
    assert_int_equal(tile_at(fixture->world, at(fixture, 4, 3))->improvement, NONE);
    play_turns(fixture, 12);
    assert_true(tile_has_extractor(fixture->rules, *tile_at(fixture->world, at(fixture, 4, 3))));
    fixture_free(fixture);
}

static void a_settler_is_shown_the_site_that_it_was_built_for(void **state)
{
    (void)state;
    Fixture *fixture =
        fixture_new(FIELD_OF_GRASS
                    "[civ red]\ncontrol = human\nexplored = yes\n"
                    "[hex 9,3]\nresource = iron\ndeposit = 80\n" PIECE("folk", "settler", "2,3"));
    const World *world = fixture->world;
    Outlook outlook;
    outlook_take(&outlook, world, &(const RealmMind){0}, civ_named(fixture, "red"));
    Paths *paths = paths_new(world->tiles.count);
    IdList sites = {0};
    advise_settler(&sites, 2, world, paths, piece_named(fixture, "folk"));
    assert_int_equal(sites.count, 2);
    assert_int_equal(sites.items[0], find_site(&outlook).hex);
    assert_int_equal(distance(world, sites.items[0], at(fixture, 9, 3)), 1);
    ARRAY_FREE(sites);
    paths_free(paths);
    fixture_free(fixture);
}

static void a_city_that_a_wave_is_bound_for_is_not_advised_to_build_scouts(void **state)
{
    (void)state;
    for (int32_t attacked = 0; attacked <= 1; attacked++) {
        Fixture *fixture = fixture_new(
            FIELD_OF_GRASS "[autobuild]\nscout = 10000\n"
                           "[civ red]\ncontrol = human\n[civ blue]\ncontrol = script\n"
                           "[group host]\nciv = blue\nunit = warrior\nat = 17,3\n"
                           "[attack storm]\nciv = blue\ntarget = nearest_city\nsoldiers = %d\n",
            attacked ? 1 : 500);
        play_turns(fixture, 1);
        Build build =
            advise_build(fixture->world, &(const RealmMind){0}, city_named(fixture, "karth")).build;
        assert_int_equal(build.unit == rule_named(fixture, KIND_UNIT, "scout"), !attacked);
        fixture_free(fixture);
    }
}

static void a_job_is_not_kept_for_a_worker_that_a_person_has_taken_back(void **state)
{
    (void)state;
    Fixture *fixture = fixture_new(
        FIELD_OF_GRASS
        "[civ red]\ncontrol = human\n[hex 4,3]\nresource = hides\n" PIECE("first", "worker", "0,3")
            PIECE("second", "worker", "1,3"));
    Command stance = {COMMAND_STANCE, .piece = piece_id(fixture, "first"),
                      .stance = STANCE_AUTOMATE};
    order(fixture, stance);
    play_turns(fixture, 1);
    assert_int_equal(match_state(fixture->match)->rivals.items[0].realm.errands.items[0].target,
                     at(fixture, 4, 3));
    order(fixture, (Command){COMMAND_STANCE, .piece = stance.piece, .stance = STANCE_SENTRY});
    assert_int_not_equal(piece_named(fixture, "first")->hex, at(fixture, 4, 3));
    stance.piece = piece_id(fixture, "second");
    order(fixture, stance);
    play_turns(fixture, 10);
    assert_true(tile_has_extractor(fixture->rules, *tile_at(fixture->world, at(fixture, 4, 3))));
    fixture_free(fixture);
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
        cmocka_unit_test(a_worker_shelters_from_an_enemy),
        cmocka_unit_test(a_worker_goes_near_a_camp_only_for_what_the_army_lacks),
        cmocka_unit_test(no_settler_is_built_with_an_enemy_at_the_gates),
        cmocka_unit_test(a_settler_counts_the_walk_round_a_range),
        cmocka_unit_test(a_scout_keeps_out_of_a_citys_range),
        cmocka_unit_test(a_distant_job_is_left_to_the_nearer_worker),
        cmocka_unit_test(workers_join_cities_by_road),
        cmocka_unit_test(a_persons_worker_taps_hides_first_and_then_waits_for_more_work),
        cmocka_unit_test(a_scout_takes_the_ruin_explores_everything_and_keeps_watch),
        cmocka_unit_test(a_scout_never_ends_a_turn_in_an_enemys_reach),
        cmocka_unit_test(a_great_person_builds_early_and_gives_late),
        cmocka_unit_test(a_site_in_the_way_of_a_wave_is_marked_down),
        cmocka_unit_test(a_second_worker_keeps_from_where_the_first_was_taken),
        cmocka_unit_test(advised_sites_are_legal_and_best_by_resources),
        cmocka_unit_test(a_settler_is_shown_the_site_that_it_was_built_for),
        cmocka_unit_test(a_city_that_a_wave_is_bound_for_is_not_advised_to_build_scouts),
        cmocka_unit_test(a_job_is_not_kept_for_a_worker_that_a_person_has_taken_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
