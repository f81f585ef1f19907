/* When attacks launch, with which groups and at what. */
#include "game/military/attack_conditions.h"
#include "support/field_scenario.h"
#include "text/event_text.h"
#include "text/status_text.h"

/* Notes each launch as it happens: "raid@1.2:a,b". */
typedef struct {
    Fixture *fixture;
    Text launches;
} Log;

static void hear(void *context, const World *world, const Event *event)
{
    Log *log = context;
    ARRAY_PUSH(log->fixture->events, *event);
    if (event->kind != EVENT_ATTACK_LAUNCHED)
        return;
    text_add(&log->launches, "%s%s@%g", log->launches.length ? " " : "",
             attack_id(world->rules, event->subject), (double)event->clock / 1000);
    IdList groups = {0};
    assert_int_equal(wave_groups(world, civ_of(world, event->civ), event->wave, &groups),
                     event->amount);
    EACH_ID (id, groups)
        text_add(&log->launches, "%c%s", id_index ? ',' : ':',
                 tag_line(world, piece_of(world, id)->tag).text);
    ARRAY_FREE(groups);
}

static void expect_of(Fixture *fixture, int32_t turns, const char *launches)
{
    Log log = {.fixture = fixture};
    match_listen(fixture->match, (EventListener){hear, &log});
    play_turns(fixture, turns);
    assert_string_equal(text_string(&log.launches), launches);
    text_free(&log.launches);
    fixture_free(fixture);
}

static void expect(const char *ini, int32_t turns, const char *launches)
{
    expect_of(fixture_new(BATTLEFIELD "%s", ini), turns, launches);
}

#define M1 RED("m1", "warrior", 9, "19,1")
#define M2 RED("m2", "warrior", 9, "19,2")
#define M3 RED("m3", "warrior", 9, "19,3")
#define S1 RED("s1", "spearman", 9, "19,4")
#define A1 RED("a1", "archer", 9, "19,5")
#define A2 RED("a2", "archer", 9, "21,5")
#define H1 RED("h1", "horseman", 9, "21,4")

static void a_delay_of_ten_turns_ends_as_turn_eleven_begins(void **state)
{
    (void)state;
    expect(M1 ATTACK("raid") "delay = 10 turns\n", 10, "");
    expect(M1 ATTACK("raid") "delay = 10 turns\n", 11, "raid@600:m1");
}

static void a_launch_waits_for_the_next_check(void **state)
{
    (void)state;
    expect(M1 ATTACK("raid") "delay = 5s\n", 1, "raid@6:m1");
    expect(M1 ATTACK("raid") "delay = 59s\n", 2, "raid@60:m1");
}

static void only_a_repeating_attack_launches_again_at_the_next_check(void **state)
{
    (void)state;
    expect(M1 M2 M3 ATTACK("raid") "repeat = no\n", 2, "raid@0:m1");
    expect(M1 M2 M3 ATTACK("raid") "repeat = yes\n", 2, "raid@0:m1 raid@1.2:m2 raid@2.4:m3");
}

static void attacks_are_tried_in_file_order_once_a_check(void **state)
{
    (void)state;
    expect(M1 M2 M3 ATTACK("z") "repeat = yes\n" ATTACK("a") "repeat = yes\n", 1,
           "z@0:m1 a@0:m2 z@1.2:m3");
}

static void every_named_type_must_have_its_count(void **state)
{
    (void)state;
    expect(M1 M2 M3 A1 ATTACK("raid") "groups = 1 melee, 2 ranged\n", 2, "");
    expect(M1 M2 A1 A2 ATTACK("raid") "groups = 1 melee, 2 ranged, 0 mounted\n", 1,
           "raid@0:m1,a1,a2");
}

static void only_the_named_types_count_toward_soldiers(void **state)
{
    (void)state;
    expect(M1 A1 A2 ATTACK("raid") "groups = 1 melee, 0 ranged\nsoldiers = 10\n", 2, "");
}

static void a_shortfall_goes_round_the_named_types(void **state)
{
    (void)state;
    expect(M1 M2 M3 S1 A1 A2 ATTACK("raid") "groups = 1 ranged, 1 melee\nsoldiers = 19\n", 1,
           "raid@0:m1,m2,a1");
    expect(M1 M2 M3 S1 A1 A2 ATTACK("raid") "groups = 1 ranged, 1 melee\nsoldiers = 28\n", 1,
           "raid@0:m1,m2,a1,a2");
}

static void mixed_takes_each_type_in_turn_and_stops_in_mid_round(void **state)
{
    (void)state;
    expect(H1 A1 A2 S1 M1 M2 ATTACK("raid") "soldiers = 10\n", 1, "raid@0:s1,m1");
    expect(H1 A1 A2 M1 M2 M3 ATTACK("raid") "soldiers = 36\n", 1, "raid@0:h1,a1,m1,m2");
}

static void all_takes_every_idle_group(void **state)
{
    (void)state;
    expect(M1 A1 H1 ATTACK("raid") "soldiers = all\n", 1, "raid@0:m1,a1,h1");
    expect(ATTACK("raid") "soldiers = all\n", 1, "");
}

static void up_to_takes_more_if_they_are_idle_and_waits_only_for_the_fewest(void **state)
{
    (void)state;
    expect(M1 ATTACK("raid") "soldiers = 10\nup_to = 27\n", 1, "");
    expect(M1 M2 ATTACK("raid") "soldiers = 10\nup_to = 27\n", 1, "raid@0:m1,m2");
    expect(M1 M2 M3 A1 ATTACK("raid") "soldiers = 10\nup_to = 27\n", 1, "raid@0:m1,m2,a1");
}

static void a_final_assault_goes_with_no_fewer_than_it_asks_for(void **state)
{
    (void)state;
#define LAST ATTACK("last") "trigger = final\ndelay = 1000 turns\n"
    expect(M1 M2 M3 LAST "soldiers = 27\n", 1, "last@0:m1,m2,m3");
    expect(M1 M2 M3 LAST "soldiers = 28\n", 3, "");
    expect(M1 M2 M3 LAST "groups = 1 melee, 1 ranged\n", 3, "");
}

static void ships_go_only_when_named(void **state)
{
    (void)state;
#define HARBOUR                                                                                    \
    "[map]\n" OPEN_ROW OPEN_ROW OPEN_ROW OPEN_ROW                                                  \
    "row = , , , , , , , , , , , , , , , , , , , , , , , ,\n" TWO_CITIES M1 RED("g", "galley", 5,  \
                                                                                "20,4")
    expect_of(fixture_new(HARBOUR ATTACK("raid") "soldiers = 10\n"), 1, "");
    expect_of(fixture_new(HARBOUR ATTACK("raid") "soldiers = all\n"), 1, "raid@0:m1");
    expect_of(fixture_new(HARBOUR ATTACK("raid") "groups = 1 naval\n"), 1, "raid@0:g");
}

static void the_unposted_go_first_then_the_back_line_from_last_to_first(void **state)
{
    (void)state;
    expect(POST("gate", "melee", "front", "18,3") POST("first", "melee", "back", "19,1")
               POST("last", "melee", "back", "19,2")
                   RED("guard", "warrior", 9,
                       "18,3") "post = gate\n" M1 "post = first\n" M2
                               "post = last\n" M3 ATTACK("raid") "repeat = yes\n",
           2, "raid@0:m3 raid@1.2:m2 raid@2.4:m1");
}

static void a_group_that_is_fighting_does_not_go(void **state)
{
    (void)state;
    Fixture *fixture = fixture_new(
        OPEN_MAP PLAIN_RULES "[civ blue]\ncontrol = human\n[civ red]\ncontrol = script\n"
                             "[city alder]\nciv = blue\nat = 1,3\n" BLUE("foe", "archer", 2, "17,1")
                                 M1 M2 ATTACK("raid"));
    order(fixture,
          (Command){COMMAND_ATTACK, .piece = piece_id(fixture, "foe"), .hex = at(fixture, 19, 1)});
    expect_of(fixture, 1, "raid@0:m2");
}

static void a_soldier_equipped_at_a_check_counts_in_it(void **state)
{
    (void)state;
    expect("army = leather_only\nleather_equip_rate = 12s\nleather_gear = 9\n" RED(
               "m1", "warrior", 7, "19,3") ATTACK("raid") "soldiers = 9\n",
           1, "raid@24:m1");
}

static void with_no_target_a_once_only_attack_is_kept(void **state)
{
    (void)state;
    Fixture *fixture = fixture_new(
        OPEN_MAP PLAIN_RULES "[civ blue]\ncontrol = script\nleather_gear = 1\narmy = leather_only\n"
                             "leather_equip_rate = 130s\n[civ red]\ncontrol = script\n"
                             "[city alder]\nciv = blue\nat = 1,3\nbuildings = barracks\n" GROUP_OF(
                                 "barbarians", "wild", "warrior", 1, "10,7")
                                 M1 ATTACK("raid") "target = nearest_group\n");
    expect_of(fixture, 3, "raid@120:m1");
}

#define SEATS(blue, green)                                                                         \
    OPEN_MAP PLAIN_RULES "[scenario]\npeacetime = 90s\n[civ blue]\ncontrol = " blue                \
                         "\n[civ green]\ncontrol = " green "\n[civ red]\ncontrol = script\n"       \
                         "[city alder]\nciv = blue\nat = 1,1\n[city elm]\nciv = green\nat = 8,6\n" \
                         "[city karth]\nciv = red\nat = 20,3\n" M1 ATTACK("raid")

static void peacetime_holds_only_with_two_human_seats(void **state)
{
    (void)state;
    expect_of(fixture_new(SEATS("human", "human")), 3, "raid@120:m1");
    expect_of(fixture_new(SEATS("human", "idle")), 1, "raid@0:m1");
}

static void expect_target(const char *ini, int32_t x, int32_t y)
{
    Fixture *fixture = fixture_new("%s", ini);
    play_turns(fixture, 1);
    assert_int_equal(nth_event(fixture, EVENT_ATTACK_LAUNCHED, 0)->at, at(fixture, x, y));
    fixture_free(fixture);
}

static void each_kind_of_target_is_the_nearest_of_its_kind(void **state)
{
    (void)state;
#define FAR_PARTY                                                                                  \
    BATTLEFIELD                                                                                    \
    "[city brook]\nciv = blue\nat = 14,1\n[hex 2,3]\nresource = iron\nimprovement = mine\n"        \
    "[hex 4,1]\nimprovement = farm\n" BLUE("near", "warrior", 1, "8,6")                            \
        BLUE("far", "warrior", 1, "18,6") RED("m", "warrior", 9, "5,6") ATTACK("raid")
    expect_target(FAR_PARTY "target = nearest_group\n", 8, 6);
    expect_target(FAR_PARTY "target = nearest_city\n", 1, 3);
    expect_target(FAR_PARTY "target = nearest_city_to_home\n", 14, 1);
    expect_target(FAR_PARTY "target = extractor\n", 2, 3);
    expect_target(FAR_PARTY "target = 11,7\n", 11, 7);
}

static void against_narrows_whose_things_are_targets(void **state)
{
    (void)state;
    expect_target(SEATS("human", "idle"), 8, 6);
    expect_target(SEATS("human", "idle") "against = human\n", 1, 1);
    expect_target(SEATS("idle", "idle") "against = blue\n", 1, 1);
    expect_target(SEATS("idle", "idle") "against = leader\n[city oak]\nciv = blue\nat = 1,6\n", 1,
                  1);
    expect_target(SEATS("idle\ntechs = bronze_working", "idle") "who_know = bronze_working\n", 1,
                  1);
    expect_target(SEATS("idle", "idle") "against = weakest\n" BLUE("host", "warrior", 9, "1,2"), 8,
                  6);
    expect_target(
        SEATS("idle", "idle") "against = weakest\n" GROUP_OF("green", "host", "warrior", 9, "8,7"),
        1, 1);
}

static void a_planned_attack_takes_the_groups_nearest_its_target(void **state)
{
    (void)state;
    Fixture *fixture =
        fixture_new(OPEN_MAP PLAIN_RULES
                    "[civ blue]\ncontrol = human\n[civ red]\ncontrol = idle\n[city karth]\nciv = "
                    "red\nat = 20,3\n" BLUE("old", "warrior", 9, "1,1")
                        BLUE("near", "archer", 9, "14,3") BLUE("next", "archer", 9, "12,3"));
    order(fixture, (Command){COMMAND_PLAN, .hex = at(fixture, 20, 3), .amount = 10});
    play_turns(fixture, 2);
    assert_int_equal(piece_named(fixture, "old")->wave, 0);
    assert_int_equal(nth_event(fixture, EVENT_ATTACK_LAUNCHED, 0)->amount, 18);
    fixture_free(fixture);
}

static int32_t waves_of_a_rival_with(const char *buildings)
{
    const Rules *rules = rules_with(
        line_of("[start]\nbuildings = %s\n[civ a]\ncontrol = auto\nwarlord = plain\n"
                "[warlord plain]\nattacks = now\nback_posts = 0%%\n[attack now]\nrepeat = yes\n"
                "[civ b]\ncontrol = idle\n",
                buildings)
            .text);
    GameSetup setup = setup_default(rules, 1);
    setup.civs = 2;
    setup.humans = 0;
    Fixture *fixture = fixture_of(rules, &setup);
    play_turns(fixture, 1);
    fixture->events.count = 0;
    play_turns(fixture, 8);
    int32_t waves = count_events(fixture, EVENT_ATTACK_LAUNCHED);
    fixture_free(fixture);
    rules_release(rules);
    return waves;
}

static void a_warlord_keeps_its_army_by_a_beacon_that_would_win(void **state)
{
    (void)state;
    assert_true(waves_of_a_rival_with("barracks") > 0);
    assert_int_equal(waves_of_a_rival_with("barracks, beacon"), 0);
}

static void expect_wait(const char *ini, const char *why)
{
    Fixture *fixture = fixture_new("%s", ini);
    const Civ *red = civ_named(fixture, "red");
    AttackWait wait = attack_wait(fixture->world, red, &red->attacks.items[0]);
    assert_contains(wait_line(fixture->world, &wait).text, why);
    fixture_free(fixture);
}

static void a_waiting_attack_says_why(void **state)
{
    (void)state;
    expect_wait(BATTLEFIELD RED("a", "warrior", 9, "19,3") ATTACK("raid") "range = 17\n",
                "has no target");
    expect_wait(BATTLEFIELD RED("a", "warrior", 9, "19,3") ATTACK("raid") "range = 18\n",
                "ready to launch");
    expect_wait(BATTLEFIELD
                "army = leather_only\nleather_equip_rate = 60s\nleather_gear = 20\n" M1 RED(
                    "few", "warrior", 2, "19,2") ATTACK("raid") "soldiers = 18\n",
                "needs 18 soldiers, has 11; about 7 turns at this rate");
    expect_wait(BATTLEFIELD M1 ATTACK("raid") "groups = 2 mounted\n",
                "needs 2 Mounted groups, has 0; none are coming");
    expect_wait(BATTLEFIELD M1 ATTACK("raid") "delay = 4 turns\n", "waits 4 turns for its time");
    expect_wait(BATTLEFIELD M1 ATTACK("raid") "target = extractor\n", "has no target");
    expect_wait(SEATS("human", "human"), "waits 2 turns for peacetime");
}

static void the_victim_is_told_who_how_many_from_where_and_when(void **state)
{
    (void)state;
    Fixture *fixture =
        fixture_new(BATTLEFIELD "name = Karth\n" M1 M2 ATTACK("raid") "soldiers = 18\n");
    play_turns(fixture, 1);
    const Event *launch = nth_event(fixture, EVENT_ATTACK_LAUNCHED, 0);
    assert_true(event_importance(fixture->world, launch, 0) >= NEWS_MAJOR);
    assert_string_equal(
        event_line(fixture->world, launch, 0).text,
        line_of("Karth sent 18 soldiers from the east, due about turn %d, against %s.",
                launch->arrival, city_named(fixture, "alder")->name)
            .text);
    assert_in_range(launch->arrival, 9, 14);
    fixture_free(fixture);
}

static void on_islands_every_realm_can_embark_from_the_start(void **state)
{
    (void)state;
    const Rules *rules = rules_with("");
    GameSetup setup = setup_default(rules, 1);
    setup.map = rules_find(rules, KIND_MAP_TYPE, "islands");
    Fixture *fixture = fixture_of(rules, &setup);
    for (CivId civ = 0; civ < barbarians_of(fixture->world); civ++)
        assert_true(id_list_has(&civ_of(fixture->world, civ)->techs,
                                rules_find(rules, KIND_TECH, "sailing")));
    fixture_free(fixture);
    rules_release(rules);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_delay_of_ten_turns_ends_as_turn_eleven_begins),
        cmocka_unit_test(a_launch_waits_for_the_next_check),
        cmocka_unit_test(only_a_repeating_attack_launches_again_at_the_next_check),
        cmocka_unit_test(attacks_are_tried_in_file_order_once_a_check),
        cmocka_unit_test(every_named_type_must_have_its_count),
        cmocka_unit_test(only_the_named_types_count_toward_soldiers),
        cmocka_unit_test(a_shortfall_goes_round_the_named_types),
        cmocka_unit_test(mixed_takes_each_type_in_turn_and_stops_in_mid_round),
        cmocka_unit_test(all_takes_every_idle_group),
        cmocka_unit_test(up_to_takes_more_if_they_are_idle_and_waits_only_for_the_fewest),
        cmocka_unit_test(a_final_assault_goes_with_no_fewer_than_it_asks_for),
        cmocka_unit_test(ships_go_only_when_named),
        cmocka_unit_test(the_unposted_go_first_then_the_back_line_from_last_to_first),
        cmocka_unit_test(a_group_that_is_fighting_does_not_go),
        cmocka_unit_test(a_soldier_equipped_at_a_check_counts_in_it),
        cmocka_unit_test(with_no_target_a_once_only_attack_is_kept),
        cmocka_unit_test(peacetime_holds_only_with_two_human_seats),
        cmocka_unit_test(each_kind_of_target_is_the_nearest_of_its_kind),
        cmocka_unit_test(against_narrows_whose_things_are_targets),
        cmocka_unit_test(a_planned_attack_takes_the_groups_nearest_its_target),
        cmocka_unit_test(a_warlord_keeps_its_army_by_a_beacon_that_would_win),
        cmocka_unit_test(a_waiting_attack_says_why),
        cmocka_unit_test(the_victim_is_told_who_how_many_from_where_and_when),
        cmocka_unit_test(on_islands_every_realm_can_embark_from_the_start),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
