/* Scouts: where they go, what they keep from, and when none is built. */
#include "support/plain_scenario.h"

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
            advise_build(fixture->world, &(const AutobuildMind){0}, city_named(fixture, "karth"))
                .build;
        assert_int_equal(build.unit == rule_named(fixture, KIND_UNIT, "scout"), !attacked);
        fixture_free(fixture);
    }
}

static void a_scout_finds_the_city_within_a_border_and_a_skilled_one_stays_to_watch(void **state)
{
    (void)state;
    for (int32_t scouts = 0; scouts <= 1; scouts++) {
        Fixture *fixture =
            fixture_new(FIELD_OF_GRASS NO_MORE_CITIES RED
                        "skill = own\n[skill own]\nscouts = %d\n" BLUE
                        "[city alder]\nciv = blue\nat = 14,3\n" PIECE("eyes", "scout", "2,3"),
                        scouts);
        play_turns(fixture, 65);
        assert_true(civ_explored(fixture->world, 0, at(fixture, 14, 3)));
        assert_int_equal(distance_to(fixture, piece_named(fixture, "eyes")->hex, 14, 3) == 3,
                         scouts);
        fixture_free(fixture);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_scout_keeps_out_of_a_citys_range),
        cmocka_unit_test(a_scout_takes_the_ruin_explores_everything_and_keeps_watch),
        cmocka_unit_test(a_scout_never_ends_a_turn_in_an_enemys_reach),
        cmocka_unit_test(a_city_that_a_wave_is_bound_for_is_not_advised_to_build_scouts),
        cmocka_unit_test(a_scout_finds_the_city_within_a_border_and_a_skilled_one_stays_to_watch),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
