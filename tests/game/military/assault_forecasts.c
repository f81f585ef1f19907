/* A final assault is announced truly, and revised or called off aloud. */
#include "support/field_scenario.h"
#include "text/event_text.h"
#include "view/incoming_attacks.h"
#include "world/primitive_edits.h"

/* Red's assault is due to set out in about turn 15. What follows adds to the attack. */
#define ASSAULT                                                                                    \
    "name = Karth\n[civ blue]\ncontrol = human\n[scenario]\nturns = 40\n"                          \
    "[tactics]\nassault_notice = 5 turns\n" ATTACK(                                                \
        "last") "trigger = final\ndelay = 12 turns\ntarget = capital\nagainst = blue\n"
#define TWO_REALMS                                                                                 \
    OPEN_MAP PLAIN_RULES "[city alder]\nciv = blue\nat = 1,3\n[city karth]\nciv = red\nat = "      \
                         "20,3\nbuildings = barracks\n[civ red]\ncontrol = script\n"
#define THREE_GROUPS                                                                               \
    RED("a", "warrior", 9, "19,2") RED("b", "warrior", 9, "19,3") RED("c", "warrior", 9, "19,4")

static const Event *last_event(const Fixture *fixture, EventKind kind)
{
    return nth_event(fixture, kind, count_events(fixture, kind) - 1);
}

static void play_until(Fixture *fixture, EventKind kind)
{
    while (count_events(fixture, kind) == 0 && fixture->world->turn < 38)
        play_turns(fixture, 1);
}

/* As the player's list of threats has them; 0 if it has no assault. */
static int32_t soldiers_listed(const Fixture *fixture)
{
    ThreatList threats = {0};
    threats_find(&threats, fixture->world, &match_state(fixture->match)->annals,
                 id_of_civ(fixture->world, civ_named(fixture, "blue")));
    assert_true(threats_of_kind(&threats, THREAT_ASSAULT) <= 1);
    const Threat *assault = first_threat(&threats, THREAT_ASSAULT);
    int32_t soldiers = assault ? assault->soldiers : 0;
    ARRAY_FREE(threats);
    return soldiers;
}

static void lose_group(Fixture *fixture, const char *id)
{
    piece_remove((World *)fixture->world, piece_id(fixture, id));
}

static void it_announces_those_that_it_has_and_not_those_that_it_would_like(void **state)
{
    (void)state;
    Fixture *fixture = fixture_new(TWO_REALMS ASSAULT "soldiers = 9\nup_to = 90\n" THREE_GROUPS);
    play_until(fixture, EVENT_ATTACK_LAUNCHED);
    const Event *told = nth_event(fixture, EVENT_ASSAULT_ANNOUNCED, 0);
    const Event *launch = nth_event(fixture, EVENT_ATTACK_LAUNCHED, 0);
    assert_int_equal(count_events(fixture, EVENT_ASSAULT_ANNOUNCED), 1);
    assert_int_equal(told->amount, 27);
    assert_int_equal(launch->amount, 27);
    assert_int_equal(launch->turn - told->turn, 5);
    assert_in_range(launch->arrival, told->arrival - 1, told->arrival + 1);
    assert_int_equal(soldiers_listed(fixture), 0);
    fixture_free(fixture);
}

static void it_counts_the_recruits_that_will_come_and_is_late_if_it_must_wait_for_them(void **state)
{
    (void)state;
    Fixture *fixture = fixture_new(TWO_REALMS "army = leather_only\nleather_equip_rate = 60s\n"
                                              "leather_gear = 50\n" ASSAULT "soldiers = 20\n");
    play_until(fixture, EVENT_ATTACK_LAUNCHED);
    const Event *told = nth_event(fixture, EVENT_ASSAULT_ANNOUNCED, 0);
    const Event *launch = nth_event(fixture, EVENT_ATTACK_LAUNCHED, 0);
    assert_int_equal(launch->turn, 21);
    assert_in_range(told->turn, 15, 17);
    assert_int_equal(told->amount, launch->amount);
    assert_in_range(launch->arrival, told->arrival - 2, told->arrival + 2);
    fixture_free(fixture);
}

static void one_that_can_never_be_raised_is_never_announced(void **state)
{
    (void)state;
    Fixture *fixture = fixture_new(TWO_REALMS ASSAULT "soldiers = 50\n" THREE_GROUPS);
    play_turns(fixture, 38);
    assert_int_equal(count_events(fixture, EVENT_ASSAULT_ANNOUNCED), 0);
    assert_int_equal(count_events(fixture, EVENT_ATTACK_LAUNCHED), 0);
    fixture_free(fixture);
}

static void losses_are_told_as_a_revision(void **state)
{
    (void)state;
    Fixture *fixture = fixture_new(TWO_REALMS ASSAULT "soldiers = 9\nup_to = 90\n" THREE_GROUPS);
    play_until(fixture, EVENT_ASSAULT_ANNOUNCED);
    assert_int_equal(soldiers_listed(fixture), 27);
    lose_group(fixture, "a");
    play_turns(fixture, 1);
    const Event *revision = last_event(fixture, EVENT_ASSAULT_ANNOUNCED);
    assert_true(revision->revised);
    assert_contains(event_line(fixture->world, revision, revision->other).text,
                    "Karth's final assault is now due about turn 28: some 18 soldiers");
    assert_int_equal(soldiers_listed(fixture), 18);
    play_until(fixture, EVENT_ATTACK_LAUNCHED);
    assert_int_equal(last_event(fixture, EVENT_ATTACK_LAUNCHED)->amount, 18);
    assert_int_equal(count_events(fixture, EVENT_ASSAULT_ANNOUNCED), 2);
    fixture_free(fixture);
}

static void one_that_can_no_longer_be_raised_is_called_off(void **state)
{
    (void)state;
    Fixture *fixture = fixture_new(TWO_REALMS ASSAULT "soldiers = 27\n" THREE_GROUPS);
    play_until(fixture, EVENT_ASSAULT_ANNOUNCED);
    lose_group(fixture, "a");
    play_turns(fixture, 1);
    const Event *off = nth_event(fixture, EVENT_ASSAULT_CALLED_OFF, 0);
    assert_int_equal(event_importance(fixture->world, off, off->other), NEWS_EPIC);
    assert_string_equal(event_line(fixture->world, off, off->other).text,
                        "Karth's final assault is called off.");
    assert_int_equal(soldiers_listed(fixture), 0);
    play_turns(fixture, 15);
    assert_int_equal(count_events(fixture, EVENT_ASSAULT_CALLED_OFF), 1);
    assert_int_equal(count_events(fixture, EVENT_ASSAULT_ANNOUNCED), 1);
    fixture_free(fixture);
}

static void a_rush_on_a_beacon_takes_the_place_of_an_assault_that_is_not_yet_announced(void **state)
{
    (void)state;
    Fixture *fixture = fixture_new(TWO_REALMS ASSAULT "soldiers = 9\n" THREE_GROUPS ATTACK(
        "rush") "trigger = beacon\ntarget = beacon\nsoldiers = 90\n[game]\nbeacon_turns = 35\n"
                "[civ green]\ncontrol = script\n[city lamp]\nciv = green\nat = 12,7\nbuildings = "
                "beacon\n");
    play_turns(fixture, 30);
    assert_int_equal(count_events(fixture, EVENT_ASSAULT_ANNOUNCED), 0);
    assert_int_equal(count_events(fixture, EVENT_ATTACK_LAUNCHED), 0);
    fixture_free(fixture);
}

static void one_that_is_off_by_the_end_of_its_first_turn_is_never_heard_of(void **state)
{
    (void)state;
    Fixture *fixture = fixture_new(TWO_REALMS ASSAULT "soldiers = 27\n" THREE_GROUPS);
    const Attack *attack = civ_named(fixture, "red")->attacks.items;
    match_set_controllers(fixture->match, civ_bit(0) | civ_bit(1), CONTROLLER_PERSON);
    for (await_orders(fixture); !attack->announced; await_orders(fixture))
        order(fixture, (Command){COMMAND_END_TURN});
    lose_group(fixture, "a");
    play_turns(fixture, 2);
    assert_int_equal(count_events(fixture, EVENT_ASSAULT_ANNOUNCED), 0);
    assert_int_equal(count_events(fixture, EVENT_ASSAULT_CALLED_OFF), 0);
    fixture_free(fixture);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_announces_those_that_it_has_and_not_those_that_it_would_like),
        cmocka_unit_test(
            it_counts_the_recruits_that_will_come_and_is_late_if_it_must_wait_for_them),
        cmocka_unit_test(one_that_can_never_be_raised_is_never_announced),
        cmocka_unit_test(losses_are_told_as_a_revision),
        cmocka_unit_test(one_that_can_no_longer_be_raised_is_called_off),
        cmocka_unit_test(
            a_rush_on_a_beacon_takes_the_place_of_an_assault_that_is_not_yet_announced),
        cmocka_unit_test(one_that_is_off_by_the_end_of_its_first_turn_is_never_heard_of),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
