/* Waves on the march and at their targets. */
#include "support/wave_scenario.h"
#include "text/event_text.h"

#define WALL(gap)                                                                                  \
    "[map]\nrow = . . . . . . . . . . ^ ^ . . . . . . . . . . . .\n"                               \
    "row = . . . . . . . . . . ^ ^ . . . . . . . . . . . .\n"                                      \
    "row = . . . . . . . . . . ^ ^ . . . . . . . . . . . .\n"                                      \
    "row = . . . . . . . . . . ^ ^ . . . . . . . . . . . .\n"                                      \
    "row = . . . . . . . . . . ^ ^ . . . . . . . . . . . .\n"                                      \
    "row = . . . . . . . . . . ^ ^ . . . . . . . . . . . .\n"                                      \
    "row = . . . . . . . . . . " gap " . . . . . . . . . . . .\n"

#define KNOWN "explored = yes\n"

static int32_t apart(const Fixture *fixture, const char *one, const char *other)
{
    return distance(fixture->world, piece_named(fixture, one)->hex,
                    piece_named(fixture, other)->hex);
}

static void a_wave_arrives_about_when_it_said_and_takes_the_city(void **state)
{
    (void)state;
    Fixture *fixture = fixture_new(BATTLEFIELD HOST ALL_OUT);
    play_turns(fixture, 14);
    int32_t due = nth_event(fixture, EVENT_ATTACK_LAUNCHED, 0)->arrival;
    assert_in_range(first_change(fixture, WAVE_FIGHTING)->turn, due - 3, due + 1);
    assert_alder_falls_within(fixture, 2);
}

static void with_no_next_target_it_stays_in_the_city_that_it_took(void **state)
{
    (void)state;
    Fixture *fixture = fixture_new(BATTLEFIELD HOST ALL_OUT
                                   "target = 12,3\n[city brook]\nciv = blue\nat = 12,3\n");
    play_turns(fixture, 10);
    assert_int_equal(city_named(fixture, "brook")->civ, 1);
    assert_null(first_change(fixture, WAVE_RETURNING));
    assert_int_equal(count_events(fixture, EVENT_WAVE_ENDED), 1);
    fixture_free(fixture);
}

static void riders_keep_to_the_foot_and_archers_keep_behind(void **state)
{
    (void)state;
    Fixture *fixture = fixture_new(BATTLEFIELD RED("bows", "archer", 9, "18,3") RED(
        "foot", "warrior", 9, "19,3") RED("horse", "horseman", 9, "19,4") ALL_OUT);
    play_turns(fixture, 2);
    for (int32_t turn = 0; turn < 5; turn++) {
        play_turns(fixture, 1);
        Hex alder = at(fixture, 1, 3);
        assert_true(apart(fixture, "horse", "foot") <= 4 && apart(fixture, "bows", "foot") <= 4);
        assert_true(distance(fixture->world, piece_named(fixture, "bows")->hex, alder) >=
                    distance(fixture->world, piece_named(fixture, "horse")->hex, alder));
    }
    fixture_free(fixture);
}

static void a_straggler_does_not_hold_it_up(void **state)
{
    (void)state;
    Fixture *fixture = fixture_new(BATTLEFIELD RED("a", "swordsman", 30, "9,2") RED(
        "b", "swordsman", 30, "9,3") RED("late", "warrior", 9, "23,7") ALL_OUT);
    assert_alder_falls_within(fixture, 7);
}

static void it_fights_through_a_held_pass_and_goes_on(void **state)
{
    (void)state;
    Fixture *fixture =
        fixture_new(WALL(". .") TWO_CITIES KNOWN HOST ALL_OUT BLUE("plug", "warrior", 9, "10,6"));
    play_turns(fixture, 12);
    assert_null(piece_named(fixture, "plug"));
    assert_alder_falls_within(fixture, 12);
}

static void it_finds_a_pass_that_it_did_not_know_of(void **state)
{
    (void)state;
    assert_alder_falls_within(fixture_new(WALL(". .") TWO_CITIES HOST ALL_OUT), 18);
}

static void a_far_longer_way_than_it_announced_is_left_to_the_next_wave(void **state)
{
    (void)state;
#define WALL_ROW "row = . . . . . . . . . . ^ ^ . . . . . . . . . . . .\n"
#define WALL_ROWS WALL_ROW WALL_ROW WALL_ROW WALL_ROW WALL_ROW WALL_ROW
    for (int32_t repeats = 0; repeats <= 1; repeats++) {
        Fixture *fixture = fixture_new(
            WALL("^ ^") WALL_ROWS WALL_ROWS
            "row = . . . . . . . . . . . . . . . . . . . . . . . .\n" TWO_CITIES HOST ALL_OUT
            "repeat = %s\n[tactics]\npress_turns = 1\n",
            repeats ? "yes" : "no");
        play_turns(fixture, 16);
        assert_int_equal(first_change(fixture, WAVE_RETURNING) != NULL, repeats);
        fixture_free(fixture);
    }
}

static void it_embarks_if_it_must(void **state)
{
    (void)state;
    assert_alder_falls_within(fixture_new(WALL(", ,") TWO_CITIES "techs = sailing\n" HOST ALL_OUT),
                              24);
}

static void finding_that_there_is_no_route_it_goes_home(void **state)
{
    (void)state;
    Fixture *fixture = fixture_new(WALL("^ ^") TWO_CITIES HOST ALL_OUT);
    play_turns(fixture, 16);
    assert_non_null(first_change(fixture, WAVE_RETURNING));
    assert_int_equal(civ_named(fixture, "red")->waves.count, 0);
    fixture_free(fixture);
}

static void archers_alone_at_a_city_go_home_and_the_victim_is_told(void **state)
{
    (void)state;
    Fixture *fixture = fixture_new(BATTLEFIELD RED("bows", "archer", 40, "12,3") ALL_OUT);
    play_turns(fixture, 26);
    const Event *retreat = first_change(fixture, WAVE_RETURNING);
    assert_true(retreat->turn <=
                first_change(fixture, WAVE_FIGHTING)->turn + fixture->rules->tactics.raid_turns);
    assert_contains(event_line(fixture->world, retreat, 0).text, "going home");
    assert_true(event_importance(fixture->world, retreat, 0) >= NEWS_MAJOR);
    assert_int_equal(piece_named(fixture, "bows")->wave, 0);
    assert_true(distance(fixture->world, piece_named(fixture, "bows")->hex, at(fixture, 20, 3)) <=
                3);
    fixture_free(fixture);
}

static void when_its_target_is_gone_it_takes_the_next_then_goes_home(void **state)
{
    (void)state;
    Fixture *fixture = fixture_new(BATTLEFIELD HOST ALL_OUT
                                   "target = extractor\n[cities]\nhealth = 1000\n"
                                   "[hex 3,3]\nresource = iron\nimprovement = mine\n"
                                   "[hex 1,1]\nresource = hides\nimprovement = pasture\n");
    play_turns(fixture, 30);
    assert_int_equal(nth_event(fixture, EVENT_PILLAGED, 0)->at, at(fixture, 3, 3));
    assert_int_equal(nth_event(fixture, EVENT_PILLAGED, 1)->at, at(fixture, 1, 1));
    assert_int_equal(count_events(fixture, EVENT_WAVE_ENDED), 1);
    fixture_free(fixture);
}

static void it_hunts_one_group_after_another(void **state)
{
    (void)state;
    Fixture *fixture = fixture_new(BATTLEFIELD HOST ALL_OUT "target = nearest_group\n" BLUE(
        "near", "warrior", 9, "13,1") BLUE("far", "warrior", 9, "7,7"));
    play_turns(fixture, 14);
    assert_null(piece_named(fixture, "near"));
    assert_null(piece_named(fixture, "far"));
    assert_non_null(first_change(fixture, WAVE_RETURNING));
    fixture_free(fixture);
}

static void sent_to_a_hex_it_stands_on_it_and_comes_back(void **state)
{
    (void)state;
    Fixture *fixture =
        fixture_new(BATTLEFIELD RED("a", "warrior", 9, "19,3") ALL_OUT "target = 11,6\n");
    bool stood = false;
    for (int32_t turn = 0; turn < 14; turn++) {
        play_turns(fixture, 1);
        stood |= piece_named(fixture, "a")->hex == at(fixture, 11, 6);
    }
    assert_true(stood);
    assert_int_equal(count_events(fixture, EVENT_WAVE_ENDED), 1);
    fixture_free(fixture);
}

static void a_pass_that_it_cannot_force_does_not_hold_it_for_ever(void **state)
{
    (void)state;
    Fixture *fixture = fixture_new(WALL(". .") TWO_CITIES KNOWN RED("a", "warrior", 3, "19,3")
                                       ALL_OUT BLUE("plug", "swordsman", 99, "10,6"));
    play_turns(fixture, 40);
    int32_t march = nth_event(fixture, EVENT_ATTACK_LAUNCHED, 0)->arrival - 1;
    assert_true(first_change(fixture, WAVE_RETURNING)->turn - 1 <= 2 * march);
    assert_int_equal(civ_named(fixture, "red")->waves.count, 0);
    fixture_free(fixture);
}

static void it_does_not_linger_by_a_group_that_it_dares_not_strike(void **state)
{
    (void)state;
    Fixture *fixture =
        fixture_new(BATTLEFIELD RED("a", "warrior", 3, "12,3") ALL_OUT
                    "target = nearest_group\n" BLUE("rock", "swordsman", 99, "10,3"));
    play_turns(fixture, 2 + fixture->world->rules->tactics.raid_turns);
    assert_non_null(first_change(fixture, WAVE_RETURNING));
    fixture_free(fixture);
}

static void it_announces_and_takes_a_city_that_stands_in_its_way(void **state)
{
    (void)state;
    Fixture *fixture = fixture_new(WALL(". .") TWO_CITIES KNOWN HOST ALL_OUT
                                   "target = capital\n[city brook]\nciv = blue\nat = 8,5\n");
    play_turns(fixture, 24);
    assert_int_equal(first_change(fixture, WAVE_MARCHING)->at, at(fixture, 8, 5));
    assert_int_equal(nth_event(fixture, EVENT_CITY_TAKEN, 0)->at, at(fixture, 8, 5));
    assert_int_equal(nth_event(fixture, EVENT_CITY_TAKEN, 1)->at, at(fixture, 1, 3));
    fixture_free(fixture);
}

static void it_burns_the_supply_that_it_passes(void **state)
{
    (void)state;
    Fixture *fixture = fixture_new(BATTLEFIELD RED("a", "swordsman", 3, "19,3") ALL_OUT
                                   "target = capital\n"
                                   "[city brook]\nciv = blue\nat = 11,7\n"
                                   "[hex 11,5]\nresource = iron\nimprovement = mine\n"
                                   "[hex 10,5]\nimprovement = farm\n");
    play_turns(fixture, 8);
    assert_int_equal(count_events(fixture, EVENT_PILLAGED), 1);
    assert_int_equal(nth_event(fixture, EVENT_PILLAGED, 0)->at, at(fixture, 11, 5));
    fixture_free(fixture);
}

static void the_strong_go_first_through_a_pass(void **state)
{
    (void)state;
    Fixture *fixture = fixture_new(WALL("n n") TWO_CITIES KNOWN RED("weak", "warrior", 2, "12,6")
                                       RED("bows", "archer", 9, "13,6")
                                           RED("strong", "swordsman", 9, "15,6") ALL_OUT);
    Hex alder = at(fixture, 1, 3);
    play_turns(fixture, 7);
    int32_t ahead = distance(fixture->world, piece_named(fixture, "strong")->hex, alder);
    assert_true(ahead < 9);
    assert_true(ahead <= distance(fixture->world, piece_named(fixture, "weak")->hex, alder));
    assert_true(ahead <= distance(fixture->world, piece_named(fixture, "bows")->hex, alder));
    fixture_free(fixture);
}

static void it_goes_round_a_pass_that_it_cannot_force(void **state)
{
    (void)state;
#define RIDGE "row = . . . . . . . . . . ^ ^ . . . . . . . . . . . .\n"
    Fixture *fixture = fixture_new(
        "[map]\n" RIDGE RIDGE RIDGE OPEN_ROW RIDGE RIDGE RIDGE OPEN_ROW TWO_CITIES KNOWN HOST
            ALL_OUT BLUE("plug", "man_at_arms", 99, "10,3") "[tactics]\nmarch_slack = 400%%\n");
    assert_alder_falls_within(fixture, 26);
}

static void a_wave_that_is_held_up_is_expected_later(void **state)
{
    (void)state;
    Fixture *fixture = fixture_new(WALL(". .") TWO_CITIES KNOWN RED("a", "warrior", 3, "19,3")
                                       ALL_OUT BLUE("plug", "swordsman", 99, "10,6"));
    play_turns(fixture, 12);
    assert_true(civ_named(fixture, "red")->waves.items[0].arrival >
                most(fixture->world->turn, nth_event(fixture, EVENT_ATTACK_LAUNCHED, 0)->arrival));
    fixture_free(fixture);
}

static void autobuild_calls_a_wave_back_to_its_beset_capital(void **state)
{
    (void)state;
#define BESET(control)                                                                             \
    OPEN_MAP PLAIN_RULES                                                                           \
        "[city alder]\nciv = blue\nat = 1,3\n[city karth]\nciv = red\nat = 20,3\n"                 \
        "[civ blue]\ncontrol = idle\n[civ red]\ncontrol = " control                                \
        "\n" RED("a", "warrior", 9, "14,3") ALL_OUT BLUE("host", "swordsman", 40, "22,3")
    Fixture *realm = fixture_new(BESET("auto")), *script = fixture_new(BESET("script"));
    play_turns(realm, 2);
    play_turns(script, 2);
    assert_non_null(first_change(realm, WAVE_RETURNING));
    assert_null(first_change(script, WAVE_RETURNING));
    fixture_free(realm);
    fixture_free(script);
}

static void the_head_of_a_long_column_waits_for_its_tail_before_it_storms(void **state)
{
    (void)state;
    Fixture *fixture =
        fixture_new(BATTLEFIELD RED("head", "knight", 20, "4,3") RED("a", "warrior", 20, "6,3")
                        RED("b", "warrior", 20, "7,3") RED("c", "warrior", 20, "8,3") ALL_OUT
                    "[tactics]\ngather_turns = 0\n[cities]\nhealth = 400\n");
    while (city_named(fixture, "alder")->struck == 0 && fixture->world->turn <= 4)
        play_turns(fixture, 1);
    assert_true(city_named(fixture, "alder")->struck > 0);
    assert_true(apart(fixture, "head", "a") <= 2 && apart(fixture, "head", "b") <= 2 &&
                apart(fixture, "head", "c") <= 2);
    fixture_free(fixture);
}

/* Red marches on Brook, which green takes from blue long before it can get there. */
static void expect_turn_to(const char *orders, const char *city, const char *victim)
{
    Fixture *fixture =
        fixture_new(BATTLEFIELD HOST ALL_OUT
                    "%s[city brook]\nciv = blue\nat = 7,6\n[civ green]\ncontrol = script\n"
                    "[group thief]\nciv = green\nunit = knight\nsoldiers = 60\nat = 6,6\n"
                    "[attack theft]\nciv = green\ntarget = 7,6\n",
                    orders);
    play_turns(fixture, 3);
    assert_int_equal(nth_event(fixture, EVENT_ATTACK_LAUNCHED, 0)->at, at(fixture, 7, 6));
    assert_int_equal(nth_event(fixture, EVENT_CITY_TAKEN, 0)->at, at(fixture, 7, 6));
    const Wave *wave = &civ_named(fixture, "red")->waves.items[0];
    assert_int_equal(wave->target, city_named(fixture, city)->hex);
    assert_string_equal(civ_of(fixture->world, wave->victim)->id, victim);
    int32_t told = 0;
    EACH (const Event, event, fixture->events)
        told += event->kind == EVENT_WAVE_CHANGED && event->wave == wave->serial &&
                event->at == wave->target && event_importance(fixture->world, event, wave->victim);
    assert_int_equal(told, 1);
    fixture_free(fixture);
}

static void when_its_target_changes_hands_it_tells_the_new_owner_or_turns_away(void **state)
{
    (void)state;
    expect_turn_to("target = nearest_city\n", "brook", "green");
    expect_turn_to("target = 7,6\n", "brook", "green");
    expect_turn_to("target = nearest_city\nagainst = blue\n", "alder", "blue");
}

static void a_hunt_that_has_turned_on_a_city_in_its_way_keeps_to_it(void **state)
{
    (void)state;
    Fixture *fixture = fixture_new(
        WALL(". .") TWO_CITIES KNOWN HOST ALL_OUT
        "target = nearest_group\n[cities]\nhealth = 250\n[city brook]\nciv = blue\nat = 8,5\n" BLUE(
            "keep", "warrior", 9, "1,3"));
    play_turns(fixture, 24);
    const Event *taken = nth_event(fixture, EVENT_CITY_TAKEN, 0);
    assert_int_equal(taken->at, at(fixture, 8, 5));
    for (const Event *event = fixture->events.items; event < taken; event++)
        if (event->kind == EVENT_WAVE_CHANGED)
            assert_int_equal(event->at, taken->at);
    fixture_free(fixture);
}

/* Short sieges make for a short allowance, which ranges of mountains then use up. */
static void on_a_generated_map_no_detours_keep_it_marching_for_ever(void **state)
{
    (void)state;
    const Rules *rules = rules_with("[game]\nmap = highlands\n[tactics]\nsiege_turns = 3\n");
    GameSetup setup = setup_default(rules, 2);
    Match *match = match_of(rules, &setup);
    const World *world = match_world(match);
    int32_t cut_short = 0;
    for (int32_t turn = 1; match_play_until(match, turn) == MATCH_RUNNING; turn++)
        for (CivId civ = 0; civ < barbarians_of(world); civ++)
            EACH (const Wave, wave, civ_of(world, civ)->waves) {
                const Route *route =
                    rival_route(&match_state(match)->rivals.items[civ], wave->serial);
                if (!route || wave->state != WAVE_MARCHING || route->reason == REASON_DEFENDS)
                    continue;
                assert_true(turn < route->last_turn);
                cut_short += route->deadline > route->last_turn;
            }
    assert_true(cut_short > 0);
    match_free(match);
    rules_release(rules);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_wave_arrives_about_when_it_said_and_takes_the_city),
        cmocka_unit_test(with_no_next_target_it_stays_in_the_city_that_it_took),
        cmocka_unit_test(riders_keep_to_the_foot_and_archers_keep_behind),
        cmocka_unit_test(a_straggler_does_not_hold_it_up),
        cmocka_unit_test(it_fights_through_a_held_pass_and_goes_on),
        cmocka_unit_test(it_finds_a_pass_that_it_did_not_know_of),
        cmocka_unit_test(a_far_longer_way_than_it_announced_is_left_to_the_next_wave),
        cmocka_unit_test(it_embarks_if_it_must),
        cmocka_unit_test(on_a_generated_map_no_detours_keep_it_marching_for_ever),
        cmocka_unit_test(finding_that_there_is_no_route_it_goes_home),
        cmocka_unit_test(archers_alone_at_a_city_go_home_and_the_victim_is_told),
        cmocka_unit_test(when_its_target_is_gone_it_takes_the_next_then_goes_home),
        cmocka_unit_test(it_hunts_one_group_after_another),
        cmocka_unit_test(sent_to_a_hex_it_stands_on_it_and_comes_back),
        cmocka_unit_test(a_pass_that_it_cannot_force_does_not_hold_it_for_ever),
        cmocka_unit_test(it_does_not_linger_by_a_group_that_it_dares_not_strike),
        cmocka_unit_test(it_announces_and_takes_a_city_that_stands_in_its_way),
        cmocka_unit_test(it_burns_the_supply_that_it_passes),
        cmocka_unit_test(the_strong_go_first_through_a_pass),
        cmocka_unit_test(it_goes_round_a_pass_that_it_cannot_force),
        cmocka_unit_test(a_wave_that_is_held_up_is_expected_later),
        cmocka_unit_test(autobuild_calls_a_wave_back_to_its_beset_capital),
        cmocka_unit_test(the_head_of_a_long_column_waits_for_its_tail_before_it_storms),
        cmocka_unit_test(when_its_target_changes_hands_it_tells_the_new_owner_or_turns_away),
        cmocka_unit_test(a_hunt_that_has_turned_on_a_city_in_its_way_keeps_to_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
