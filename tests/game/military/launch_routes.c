/* An attack launches only if it knows of a way to its target, or can hope for one. */
#include "game/military/attack_conditions.h"
#include "support/field_scenario.h"
#include "text/status_text.h"

#define ROW_WITH(middle) "row = . . . . . . . . . . " middle " . . . . . . . . . .\n"
#define WALL ROW_WITH("^ ^ ^ ^")
#define STRAIT ROW_WITH(", , , ,")
#define CUT_BY(row) "[map]\n" row row row row row row TWO_CITIES
#define RAID                                                                                       \
    RED("a", "swordsman", 9, "19,3")                                                               \
    RED("b", "swordsman", 9, "19,2") ATTACK("raid") "repeat = yes\nsoldiers = 18\n"
#define KNOWN "explored = yes\n"

static int32_t launches_in(const char *ini, int32_t turns)
{
    Fixture *fixture = fixture_new("%s", ini);
    play_turns(fixture, turns);
    int32_t launches = count_events(fixture, EVENT_ATTACK_LAUNCHED);
    fixture_free(fixture);
    return launches;
}

static void with_no_way_it_waits_and_says_why(void **state)
{
    (void)state;
    Fixture *fixture = fixture_new(CUT_BY(WALL) KNOWN RAID);
    play_turns(fixture, 10);
    const Civ *red = civ_named(fixture, "red");
    AttackWait wait = attack_wait(fixture->world, red, &red->attacks.items[0]);
    assert_int_equal(count_events(fixture, EVENT_ATTACK_LAUNCHED), 0);
    assert_string_equal(wait_line(fixture->world, &wait).text, "knows no way to its target");
    fixture_free(fixture);
}

static void it_sets_out_in_hope_until_it_has_seen_that_there_is_no_way(void **state)
{
    (void)state;
    assert_int_equal(launches_in(CUT_BY(WALL) RAID, 50), 1);
}

static void water_is_a_way_for_those_who_can_embark(void **state)
{
    (void)state;
    assert_int_equal(launches_in(CUT_BY(STRAIT) KNOWN RAID, 5), 0);
    assert_int_equal(launches_in(CUT_BY(STRAIT) KNOWN "techs = sailing\n" RAID, 5), 1);
}

static void a_planned_attack_waits_too(void **state)
{
    (void)state;
    Fixture *fixture = fixture_new(CUT_BY(WALL) "[civ green]\ncontrol = human\n" KNOWN
                                                "[city home]\nciv = green\nat = 5,0\n" GROUP_OF(
                                                    "green", "g", "warrior", 9, "6,0"));
    order(fixture, (Command){COMMAND_PLAN, .hex = at(fixture, 20, 3), .amount = ALL_SOLDIERS});
    play_turns(fixture, 5);
    assert_int_equal(count_events(fixture, EVENT_ATTACK_LAUNCHED), 0);
    fixture_free(fixture);
}

static void a_final_assault_with_no_way_is_not_announced(void **state)
{
    (void)state;
    Fixture *fixture =
        fixture_new(CUT_BY(WALL) KNOWN RAID "trigger = final\n[scenario]\nturns = 30\n");
    play_turns(fixture, 28);
    assert_int_equal(count_events(fixture, EVENT_ASSAULT_ANNOUNCED), 0);
    fixture_free(fixture);
}

static void it_takes_the_nearest_target_that_it_can_get_to(void **state)
{
    (void)state;
    Fixture *fixture =
        fixture_new("[map]\n" OPEN_ROW ROW_WITH("^ ^ ^ ^") ROW_WITH("^ . ^ ^")
                        WALL OPEN_ROW TWO_CITIES KNOWN RAID
                    "target = nearest_group\n" BLUE("walled_in", "warrior", 9, "11,2")
                        BLUE("far", "warrior", 9, "4,0"));
    play_turns(fixture, 1);
    assert_int_equal(nth_event(fixture, EVENT_ATTACK_LAUNCHED, 0)->at, at(fixture, 4, 0));
    fixture_free(fixture);
}

static void a_city_that_bars_the_only_way_is_taken_first(void **state)
{
    (void)state;
    Fixture *fixture = fixture_new("[map]\n" WALL WALL WALL OPEN_ROW WALL WALL TWO_CITIES KNOWN RAID
                                   "target = capital\n[city gate]\nciv = blue\nat = 13,3\n");
    play_turns(fixture, 1);
    assert_int_equal(nth_event(fixture, EVENT_ATTACK_LAUNCHED, 0)->at, at(fixture, 13, 3));
    fixture_free(fixture);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(with_no_way_it_waits_and_says_why),
        cmocka_unit_test(it_sets_out_in_hope_until_it_has_seen_that_there_is_no_way),
        cmocka_unit_test(water_is_a_way_for_those_who_can_embark),
        cmocka_unit_test(a_planned_attack_waits_too),
        cmocka_unit_test(a_final_assault_with_no_way_is_not_announced),
        cmocka_unit_test(it_takes_the_nearest_target_that_it_can_get_to),
        cmocka_unit_test(a_city_that_bars_the_only_way_is_taken_first),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
