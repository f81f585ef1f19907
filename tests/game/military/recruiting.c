/* The four army modes on their timers, and which unit a recruit is. */
#include "game/economy/gear_chain.h"
#include "support/field_scenario.h"

#include <string.h>

/* Each soldier so far, as his gear's initial and the second: "i60 l90". */
static Line equipped(const Fixture *fixture)
{
    Line all = line_of("%s", "");
    EACH (const Event, event, fixture->events)
        if (event->kind == EVENT_SOLDIER_EQUIPPED) {
            assert_int_equal(event->turn, event->clock / 60000 + 1);
            all = line_of("%s%s%c%g", all.text, *all.text ? " " : "", GEAR_NAMES[event->subject][0],
                          (double)event->clock / 1000);
        }
    return all;
}

static void expect(const char *orders, int32_t turns, const char *soldiers)
{
    Fixture *fixture = fixture_new(BATTLEFIELD "%s", orders);
    play_turns(fixture, turns);
    assert_string_equal(equipped(fixture).text, soldiers);
    fixture_free(fixture);
}

#define RATES(iron, leather) "iron_equip_rate = " iron "\nleather_equip_rate = " leather "\n"
#define STOCK(iron, leather) "iron_gear = " #iron "\nleather_gear = " #leather "\n"

/* The seconds at which each gear's timer is first due: "i20 l50". */
static void expect_timers(const char *orders, const char *timers)
{
    Fixture *fixture =
        fixture_new(BATTLEFIELD "iron_equip_rate = 20s\nleather_equip_rate = 50s\n%s", orders);
    Line all = line_of("%s", "");
    Clock due;
    for (Gear gear = 0; gear < GEAR_COUNT; gear++)
        if (equip_timer_due(fixture->world, civ_named(fixture, "red"), gear, &due))
            all = line_of("%s%s%c%d", all.text, *all.text ? " " : "", GEAR_NAMES[gear][0],
                          (int)(due / 1000));
    assert_string_equal(all.text, timers);
    fixture_free(fixture);
}

static void a_timer_is_told_under_the_gear_whose_rate_it_keeps(void **state)
{
    (void)state;
    expect_timers("army = iron_only\n" STOCK(0, 9), "i20");
    expect_timers("army = leather_only\n" STOCK(9, 9), "l50");
    expect_timers("army = iron_then_leather\n" STOCK(9, 9), "i20");
    expect_timers("army = iron_then_leather\n" STOCK(0, 9), "l50");
    expect_timers("army = iron_and_leather\n" STOCK(9, 9), "i20 l50");
}

static void the_first_soldier_comes_one_interval_in(void **state)
{
    (void)state;
    expect("army = leather_only\n" RATES("1s", "60s") STOCK(9, 9), 1, "");
    expect("army = leather_only\n" RATES("1s", "60s") STOCK(9, 9), 3, "l60 l120");
}

static void a_rate_need_not_divide_a_turn(void **state)
{
    (void)state;
    expect("army = iron_only\n" RATES("42.5s", "1s") STOCK(9, 9), 3, "i42.5 i85 i127.5 i170");
}

static void iron_only_stops_when_iron_runs_out(void **state)
{
    (void)state;
    expect("army = iron_only\n" RATES("30s", "30s") STOCK(2, 9), 4, "i30 i60");
}

static void iron_then_leather_shares_one_timer(void **state)
{
    (void)state;
    expect("army = iron_then_leather\n" RATES("20s", "50s") STOCK(2, 9), 3, "i20 i40 l90 l140");
}

static void iron_and_leather_keeps_two_timers_with_iron_first(void **state)
{
    (void)state;
    expect("army = iron_and_leather\n" RATES("60s", "60s") STOCK(9, 9), 3, "i60 l60 i120 l120");
    expect("army = iron_and_leather\n" RATES("70s", "45s") STOCK(9, 9), 3, "l45 i70 l90 l135 i140");
}

static void without_iron_its_timer_equips_leather(void **state)
{
    (void)state;
    expect("army = iron_and_leather\n" RATES("60s", "80s") STOCK(1, 9), 4,
           "i60 l80 l120 l160 l180");
}

static void a_timer_banks_nothing(void **state)
{
    (void)state;
    /* Half a gear a turn: the soldier due at 20 s waits for turn 2, and the next for turn 4. */
    Fixture *fixture = fixture_new(OPEN_MAP NO_CAMPS
                                   "[economy]\nleather_trickle = 0.5\n[civ red]\ncontrol = script\n"
                                   "army = leather_only\nleather_equip_rate = 20s\n"
                                   "[city karth]\nciv = red\nat = 20,3\nbuildings = barracks\n");
    play_turns(fixture, 6);
    assert_string_equal(equipped(fixture).text, "l60 l180 l300");
    fixture_free(fixture);
}

static void equipping_stops_at_max_soldiers(void **state)
{
    (void)state;
    expect("army = leather_only\nmax_soldiers = 11\n" RATES("10s", "10s") STOCK(0, 9)
               RED("old", "warrior", 9, "19,3"),
           3, "l10 l20");
}

static void no_barracks_means_no_soldiers(void **state)
{
    (void)state;
    Fixture *fixture =
        fixture_new(OPEN_MAP PLAIN_RULES "[city karth]\nciv = red\nat = 20,3\n"
                                         "[civ red]\ncontrol = script\n" STOCK(9, 9));
    play_turns(fixture, 3);
    assert_string_equal(equipped(fixture).text, "");
    assert_int_equal(gear_chain(fixture->world, civ_named(fixture, "red"), GEAR_IRON).bottleneck,
                     BOTTLENECK_BARRACKS);
    fixture_free(fixture);
}

static const char *unit_of_recruit(const Fixture *fixture, int32_t index)
{
    UnitId unit = nth_event(fixture, EVENT_SOLDIER_EQUIPPED, index)->actor.unit;
    return fixture->rules->units.items[unit].about.id;
}

static void recruits_go_to_posts_then_attacks_then_an_even_mix(void **state)
{
    (void)state;
    Fixture *fixture = fixture_new(
        BATTLEFIELD "techs = archery, bronze_working\narmy = leather_only\n" RATES("5s", "5s")
            STOCK(0, 15) POST("tower", "ranged", "front", "20,3")
                ATTACK("raid") "delay = 50 turns\ngroups = 1 anti_horse\nsoldiers = 3\n");
    play_turns(fixture, 2);
    for (int32_t i = 0; i < 15; i++)
        assert_string_equal(unit_of_recruit(fixture, i), i < 9    ? "archer"
                                                         : i < 12 ? "spearman"
                                                                  : "axeman");
    fixture_free(fixture);
}

static void a_recruit_joins_a_thin_group_at_home_and_none_abroad(void **state)
{
    (void)state;
    Fixture *fixture = fixture_new(BATTLEFIELD "army = leather_only\n" RATES("10s", "10s") STOCK(
        0, 3) RED("away", "warrior", 2, "10,3") RED("home", "warrior", 7, "19,3"));
    play_turns(fixture, 1);
    assert_int_equal(piece_named(fixture, "away")->soldiers, 2);
    assert_int_equal(piece_named(fixture, "home")->soldiers, 9);
    assert_int_equal(group_at(fixture->world, at(fixture, 20, 3))->soldiers, 1);
    fixture_free(fixture);
}

static void a_person_equips_on_the_same_timers(void **state)
{
    (void)state;
    Fixture *fixture = fixture_new(
        OPEN_MAP PLAIN_RULES "[city karth]\nciv = red\nat = 20,3\nbuildings = barracks\n"
                             "[civ red]\ncontrol = human\narmy = iron_only\n" RATES("60s", "60s")
                                 STOCK(9, 9));
    play_turns(fixture, 1);
    EquipOrders orders = civ_named(fixture, "red")->orders;
    orders.rates.army = ARMY_IRON_AND_LEATHER;
    orders.rates.rates[GEAR_LEATHER] = 90000;
    order(fixture, (Command){COMMAND_EQUIP, .orders = &orders});
    play_turns(fixture, 3);
    assert_string_equal(equipped(fixture).text, "i60 i120 l150 i180");
    orders.rates.rates[GEAR_IRON] = fixture->rules->equip.fastest_rate - 1;
    assert_non_null(try_order(fixture, (Command){COMMAND_EQUIP, .orders = &orders}));
    fixture_free(fixture);
}

static void iron_waits_while_only_leather_gives_the_types_that_are_wanted(void **state)
{
    (void)state;
    Fixture *fixture =
        fixture_new(OPEN_MAP PLAIN_RULES "[civ blue]\ncontrol = human\ntechs = archery\n"
                                         "iron_gear = 9\nleather_gear = 9\n[city alder]\nciv = "
                                         "blue\nat = 1,3\nbuildings = barracks\n");
    EquipOrders orders = civ_named(fixture, "blue")->orders;
    for (TypeId type = 0; type < fixture->rules->types.count; type++)
        orders.shares[type] = type == rule_named(fixture, KIND_GROUP_TYPE, "ranged");
    order(fixture, (Command){COMMAND_EQUIP, .orders = &orders});
    int32_t before = count_events(fixture, EVENT_SOLDIER_EQUIPPED);
    play_turns(fixture, 3);
    assert_int_equal(nth_event(fixture, EVENT_SOLDIER_EQUIPPED, before)->subject, GEAR_LEATHER);
    fixture_free(fixture);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_soldier_comes_one_interval_in),
        cmocka_unit_test(a_rate_need_not_divide_a_turn),
        cmocka_unit_test(iron_only_stops_when_iron_runs_out),
        cmocka_unit_test(a_timer_is_told_under_the_gear_whose_rate_it_keeps),
        cmocka_unit_test(iron_then_leather_shares_one_timer),
        cmocka_unit_test(iron_and_leather_keeps_two_timers_with_iron_first),
        cmocka_unit_test(without_iron_its_timer_equips_leather),
        cmocka_unit_test(a_timer_banks_nothing),
        cmocka_unit_test(equipping_stops_at_max_soldiers),
        cmocka_unit_test(no_barracks_means_no_soldiers),
        cmocka_unit_test(recruits_go_to_posts_then_attacks_then_an_even_mix),
        cmocka_unit_test(a_recruit_joins_a_thin_group_at_home_and_none_abroad),
        cmocka_unit_test(a_person_equips_on_the_same_timers),
        cmocka_unit_test(iron_waits_while_only_leather_gives_the_types_that_are_wanted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
