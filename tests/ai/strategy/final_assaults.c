/* Final assaults: their timing, their haste, and the Beacons that turn them. */
#include "support/wave_scenario.h"

#define FINAL                                                                                      \
    ALL_OUT "against = blue\ntrigger = final\ndelay = 4 turns\ntarget = "                          \
            "capital\n[scenario]\nturns = 40\n"

static void a_final_assault_allows_for_the_long_way_round(void **state)
{
    (void)state;
    Fixture *open = fixture_new(BATTLEFIELD HOST FINAL);
    Fixture *rough = fixture_new(BATTLEFIELD "explored = yes\n" HOST FINAL
                                             "[terrain grassland]\nmove_cost = 2\n");
    play_turns(open, 38);
    play_turns(rough, 38);
    assert_true(nth_event(rough, EVENT_ATTACK_LAUNCHED, 0)->turn + 5 <
                nth_event(open, EVENT_ATTACK_LAUNCHED, 0)->turn);
    assert_in_range(first_change(open, WAVE_FIGHTING)->turn, 33, 37);
    assert_in_range(first_change(rough, WAVE_FIGHTING)->turn, 33, 37);
    fixture_free(open);
    fixture_free(rough);
}

static void a_final_assault_that_repeats_stops_when_no_more_can_arrive(void **state)
{
    (void)state;
    Fixture *fixture =
        fixture_new(BATTLEFIELD "leather_gear = 500\nleather_equip_rate = 10s\n" ALL_OUT
                                "trigger = final\nrepeat = yes\npause = 4 turns\ndelay = 10 turns\n"
                                "[scenario]\nturns = 40\n[cities]\nhealth = 10000\n");
    play_turns(fixture, 39);
    int32_t launches = count_events(fixture, EVENT_ATTACK_LAUNCHED);
    assert_true(launches >= 2);
    assert_true(nth_event(fixture, EVENT_ATTACK_LAUNCHED, launches - 1)->turn < 30);
    fixture_free(fixture);
}

static void a_final_assault_turns_on_a_beacon_that_would_win_first(void **state)
{
    (void)state;
    Fixture *fixture = fixture_new(BATTLEFIELD HOST FINAL
                                   "[civ green]\ncontrol = script\n"
                                   "[city lamp]\nciv = green\nat = 12,7\nbuildings = beacon\n"
                                   "[game]\nbeacon_turns = 36\n");
    play_turns(fixture, 36);
    assert_int_equal(nth_event(fixture, EVENT_ATTACK_LAUNCHED, 0)->at, at(fixture, 1, 3));
    assert_int_equal(nth_event(fixture, EVENT_CITY_TAKEN, 0)->at, at(fixture, 12, 7));
    fixture_free(fixture);
}

static void a_beacon_that_it_cannot_get_to_does_not_turn_it(void **state)
{
    (void)state;
    Fixture *fixture =
        fixture_new("[map]\n" OPEN_ROW OPEN_ROW OPEN_ROW OPEN_ROW OPEN_ROW OPEN_ROW
                    "row = . . . . . . . . . . ^ ^ ^ ^ ^ . . . . . . . . .\n"
                    "row = . . . . . . . . . . ^ ^ . ^ ^ . . . . . . . . .\n" TWO_CITIES HOST FINAL
                    "[civ green]\ncontrol = script\ntechs = all\n[city lamp]\nciv = green\nat = "
                    "12,7\nbuildings = beacon\n"
                    "[game]\nbeacon_turns = 38\n");
    assert_alder_falls_within(fixture, 38);
}

static void a_final_assault_is_never_a_handful(void **state)
{
    (void)state;
    Fixture *fixture =
        fixture_new(BATTLEFIELD RED("a", "warrior", 2, "19,3") FINAL "[tactics]\nleast_wave = 3\n");
    play_turns(fixture, 38);
    assert_int_equal(count_events(fixture, EVENT_ATTACK_LAUNCHED), 0);
    fixture_free(fixture);
}

static void a_final_assault_that_is_late_presses_on_where_another_wave_gives_up(void **state)
{
    (void)state;
    for (int32_t final = 0; final <= 1; final++) {
        Fixture *fixture = fixture_new(BATTLEFIELD HOST ALL_OUT
                                       "target = capital\n%s[scenario]\nturns = 40\n"
                                       "[tactics]\nsiege_turns = 1 turn\n[cities]\nhealth = 2000\n",
                                       final ? "trigger = final\ndelay = 38 turns\n" : "");
        play_turns(fixture, 20);
        assert_non_null(first_change(fixture, WAVE_FIGHTING));
        assert_int_equal(first_change(fixture, WAVE_RETURNING) == NULL, final);
        fixture_free(fixture);
    }
}

static void a_beacon_too_late_to_win_draws_no_rush(void **state)
{
    (void)state;
    for (int32_t in_time = 0; in_time <= 1; in_time++) {
        Fixture *fixture = fixture_new(
            BATTLEFIELD HOST ALL_OUT
            "trigger = beacon\ntarget = beacon\n"
            "[civ green]\ncontrol = script\n[city lamp]\nciv = green\nat = 8,6\nbuildings = "
            "beacon\n[scenario]\nturns = 40\n[game]\nbeacon_turns = %d\n",
            in_time ? 30 : 50);
        play_turns(fixture, 4);
        assert_int_equal(count_events(fixture, EVENT_ATTACK_LAUNCHED), in_time);
        fixture_free(fixture);
    }
}

static void only_a_rush_waits_for_the_beacon_to_be_lit(void **state)
{
    (void)state;
    for (int32_t rush = 0; rush <= 1; rush++) {
        Fixture *fixture = fixture_new(
            BATTLEFIELD HOST ALL_OUT
            "delay = 2 turns\ntarget = 10,6\n%s"
            "[civ green]\ncontrol = human\ntechs = all\n[city lamp]\nciv = green\nat = 10,6\n"
            "[building beacon]\nneeds = none\ncost = 250\n",
            rush ? "trigger = beacon\n" : "");
        order(fixture,
              (Command){COMMAND_BUILD,
                        .city = id_of_city(fixture->world, city_named(fixture, "lamp")),
                        .build = build_building(rule_named(fixture, KIND_BUILDING, "beacon"))});
        play_turns(fixture, 12);
        assert_int_equal(nth_event(fixture, EVENT_ATTACK_LAUNCHED, 0)->arrival > 15, rush);
        assert_int_equal(first_change(fixture, WAVE_FIGHTING) == NULL, rush);
        fixture_free(fixture);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_final_assault_allows_for_the_long_way_round),
        cmocka_unit_test(a_final_assault_that_repeats_stops_when_no_more_can_arrive),
        cmocka_unit_test(a_final_assault_turns_on_a_beacon_that_would_win_first),
        cmocka_unit_test(a_beacon_that_it_cannot_get_to_does_not_turn_it),
        cmocka_unit_test(a_final_assault_is_never_a_handful),
        cmocka_unit_test(a_final_assault_that_is_late_presses_on_where_another_wave_gives_up),
        cmocka_unit_test(a_beacon_too_late_to_win_draws_no_rush),
        cmocka_unit_test(only_a_rush_waits_for_the_beacon_to_be_lit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
