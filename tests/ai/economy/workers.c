/* Workers and great people, under autobuild and under standing orders. */
#include "support/plain_scenario.h"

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

static void a_worker_that_walks_into_sight_of_an_enemy_still_gets_away(void **state)
{
    (void)state;
    Fixture *fixture = fixture_new(
        FIELD_OF_GRASS NO_MORE_CITIES RED
        "army = leather_only\n" BLUE "[hex 4,3]\nresource = hides\n" PIECE(
            "hand", "worker",
            "2,3") "[cities]\nsight = 1\n[group thug]\nciv = blue\nunit = warrior\nat = 6,3\n");
    play_turns(fixture, 1);
    assert_true(count_events(fixture, EVENT_MOVED) > 0);
    assert_true(distance(fixture->world, piece_named(fixture, "hand")->hex, at(fixture, 6, 3)) > 2);
    fixture_free(fixture);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_worker_shelters_from_an_enemy),
        cmocka_unit_test(a_worker_goes_near_a_camp_only_for_what_the_army_lacks),
        cmocka_unit_test(a_distant_job_is_left_to_the_nearer_worker),
        cmocka_unit_test(workers_join_cities_by_road),
        cmocka_unit_test(a_persons_worker_taps_hides_first_and_then_waits_for_more_work),
        cmocka_unit_test(a_great_person_builds_early_and_gives_late),
        cmocka_unit_test(a_second_worker_keeps_from_where_the_first_was_taken),
        cmocka_unit_test(a_job_is_not_kept_for_a_worker_that_a_person_has_taken_back),
        cmocka_unit_test(a_worker_that_walks_into_sight_of_an_enemy_still_gets_away),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
