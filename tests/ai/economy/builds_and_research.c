/* Autobuild's choices of what to build and learn, up to the Beacon. */
#include "ai/economy/effect_values.h"
#include "support/autobuild_scenario.h"

#include <string.h>

static bool knows(const Fixture *fixture, const char *tech)
{
    return civ_knows(civ_named(fixture, "red"), rule_named(fixture, KIND_TECH, tech));
}

static int32_t pieces_built(const Fixture *fixture, const char *unit)
{
    int32_t count = 0;
    EACH (const Event, event, fixture->events)
        count += event->kind == EVENT_PIECE_BUILT &&
                 event->actor.unit == rule_named(fixture, KIND_UNIT, unit);
    return count;
}

static void an_attack_that_names_horsemen_gets_the_tech_and_the_horses(void **state)
{
    (void)state;
    Fixture *fixture =
        fixture_new(CHAIN_RULES VALLEY SUPPLIED WORKER PASTURE
                    "[hex 0,2]\nresource = horses\n"
                    "[attack charge]\nciv = red\ngroups = 1 mounted\ntarget = 4,4\n");
    play_turns(fixture, 5);
    assert_true(civ_has_horses(fixture->world, civ_named(fixture, "red")));
    play_turns(fixture, 25);
    assert_int_equal(count_events(fixture, EVENT_ATTACK_LAUNCHED), 1);
    fixture_free(fixture);
}

static void an_attack_that_names_engines_has_them_built(void **state)
{
    (void)state;
    Fixture *fixture = fixture_new(CHAIN_RULES VALLEY SUPPLIED
                                   "techs = mathematics\n" PASTURE "[unit catapult]\ncost = 40\n"
                                   "[attack batter]\nciv = red\ngroups = 2 siege\ntarget = 4,4\n");
    play_turns(fixture, 20);
    assert_int_equal(pieces_built(fixture, "catapult"), 2);
    assert_int_equal(count_events(fixture, EVENT_ATTACK_LAUNCHED), 1);
    fixture_free(fixture);
}

static void it_learns_to_embark_first_when_its_enemy_is_overseas(void **state)
{
    (void)state;
    Fixture *fixture = fixture_new(
        NO_CAMPS
        "[map]\nrow = . . . , , , . . .\nrow = . . . , , , . . .\n" RED
        "explored = yes\n[civ blue]\ncontrol = idle\n[city karth]\nciv = red\nat = 1,0\n[city "
        "alder]\nciv = blue\nat = 7,0\n");
    play_turns(fixture, 15);
    assert_int_equal(nth_event(fixture, EVENT_TECH_LEARNED, 0)->subject,
                     rule_named(fixture, KIND_TECH, "sailing"));
    fixture_free(fixture);
}

static void its_warlords_techs_come_first_unless_they_are_far_off(void **state)
{
    (void)state;
    for (int32_t far = 0; far <= 1; far++) {
        Fixture *fixture =
            fixture_new(CHAIN_RULES VALLEY RED "warlord = odd\n[warlord odd]\ntechs = trivia\n"
                                               "[tech trivia]\ncost = %d\n",
                        far ? 4000 : 40);
        play_turns(fixture, 15);
        assert_int_equal(nth_event(fixture, EVENT_TECH_LEARNED, 0)->subject ==
                             rule_named(fixture, KIND_TECH, "trivia"),
                         !far);
        fixture_free(fixture);
    }
}

static void only_one_city_begins_a_unique_building(void **state)
{
    (void)state;
    Fixture *fixture =
        fixture_new(CHAIN_RULES VALLEY SUPPLIED PASTURE
                    "[city far]\nciv = red\nat = 10,2\nsize = 4\n"
                    "[building marvel]\ncost = 60\nunique = yes\neffects = production +90\n");
    play_turns(fixture, 1);
    BuildingId marvel = rule_named(fixture, KIND_BUILDING, "marvel");
    assert_int_equal(city_named(fixture, "karth")->queue.items[0].building, marvel);
    assert_int_not_equal(city_named(fixture, "far")->queue.items[0].building, marvel);
    fixture_free(fixture);
}

static void a_city_grows_early_and_builds_at_the_end(void **state)
{
    (void)state;
    for (int32_t late = 0; late <= 1; late++) {
        Fixture *fixture = fixture_new(
            CHAIN_RULES VALLEY SUPPLIED PASTURE "[scenario]\nturns = %d\n", late ? 5 : 100);
        play_turns(fixture, 1);
        assert_int_equal(city_named(fixture, "karth")->focus, late ? FOCUS_PRODUCTION : FOCUS_FOOD);
        fixture_free(fixture);
    }
}

static void a_mods_building_is_researched_and_built_only_if_it_is_good(void **state)
{
    (void)state;
    Fixture *fixture =
        fixture_new(CHAIN_RULES VALLEY SUPPLIED PASTURE
                    "[tech step]\ncost = 20\n[tech marvel]\ncost = 20\nrequires = step\n"
                    "[building marvel]\ncost = 20\nrequires = marvel\neffects = production +20\n"
                    "[building folly]\ncost = 5\nupkeep = 9\neffects = food +1\n");
    play_turns(fixture, 16);
    assert_true(knows(fixture, "marvel") && has_built(fixture, "marvel"));
    assert_false(has_built(fixture, "folly"));
    fixture_free(fixture);
}

static void it_builds_a_beacon_only_in_time_to_win(void **state)
{
    (void)state;
    for (int32_t roomy = 0; roomy <= 1; roomy++) {
        Fixture *fixture =
            fixture_new(CHAIN_RULES VALLEY SUPPLIED
                        "techs = all\n" PASTURE
                        "[civ blue]\ncontrol = idle\n[city alder]\nciv = blue\nat = 13,2\n"
                        "[game]\nbeacon_turns = 10\n[building beacon_base]\ncost = 20\n[building "
                        "beacon_tower]\ncost = 20\n"
                        "[building beacon]\ncost = 60\n[scenario]\nturns = %d\n",
                        roomy ? 40 : 12);
        match_play_until(fixture->match, 40);
        assert_int_equal(count_events(fixture, EVENT_WONDER_BEGUN), roomy);
        assert_int_equal((strcmp(ending_of(fixture->world), "beacon") == 0), roomy);
        fixture_free(fixture);
    }
}

static void the_beacon_rises_in_the_city_that_could_build_fastest(void **state)
{
    (void)state;
    Fixture *fixture = fixture_new(
        NO_CAMPS
        "[map]\nrow = . . . . . . . . n . n n\nrow = . . . . . . . . n . n n\n"
        "row = . . . . . . . . n . n n\n[terrain hills]\nproduction = 3\n[building beacon]\ncost = "
        "300\n"
        "[scenario]\nturns = 100\n" RED "techs = all\n"
        "[city karth]\nciv = red\nat = 1,1\nsize = 4\nbuildings = barracks\n"
        "[city crag]\nciv = red\nat = 9,1\nsize = 4\n[autobuild]\nworth_beacon = 100000\n");
    play_turns(fixture, 1);
    BuildingId beacon = rule_named(fixture, KIND_BUILDING, "beacon_base");
    assert_int_not_equal(city_named(fixture, "karth")->queue.items[0].building, beacon);
    assert_int_equal(city_named(fixture, "crag")->queue.items[0].building, beacon);
    assert_int_equal(city_named(fixture, "crag")->focus, FOCUS_PRODUCTION);
    fixture_free(fixture);
}

#define LANE "row = p p p p p p p p p p p p p p p p p p p p\n"

static void it_raises_walls_when_a_wave_is_announced(void **state)
{
    (void)state;
    for (int32_t attacked = 0; attacked <= 1; attacked++) {
        Fixture *fixture = fixture_new(
            CHAIN_RULES "[map]\n" LANE LANE LANE LANE
                        "[city karth]\nciv = red\nat = 2,2\nsize = 4\n" SUPPLIED
                        "techs = masonry, pottery, barter\ngold = 0\n" WORKER PASTURE
                        "[building walls]\ncost = 20\n[building market]\ncost = 20\n[building "
                        "granary]\ncost = 20\n"
                        "[civ blue]\ncontrol = script\n[city alder]\nciv = blue\nat = 19,2\n"
                        "[group host]\nciv = blue\nunit = warrior\nat = 19,2\n"
                        "[attack storm]\nciv = blue\ntarget = nearest_city\nsoldiers = %d\n",
            attacked ? 1 : 500);
        play_turns(fixture, 6);
        assert_int_equal(count_events(fixture, EVENT_ATTACK_LAUNCHED), attacked);
        assert_int_equal(city_named(fixture, "karth")->struck, 0);
        assert_int_equal(has_built(fixture, "walls"), attacked);
        fixture_free(fixture);
    }
}

/* Fails when an effect is added to the vocabulary and autobuild is not told what it is worth. */
static void every_effect_has_a_worth(void **state)
{
    (void)state;
    Fixture *fixture = fixture_new(
        CHAIN_RULES
        "[map]\nrow = . . . . . , . .\nrow = . . . . . , . .\nrow = . . . . . , . .\n"
        "[city karth]\nciv = red\nat = 2,1\nsize = 4\nbuildings = barracks\n"
        "[civ red]\ncontrol = auto\narmy = iron_and_leather\n[hex 1,1]\nresource = "
        "hides\nimprovement = pasture\n"
        "[hex 3,1]\nresource = iron\ndeposit = 500\nimprovement = mine\n[warlord wide]\n");
    NeedsForecast forecast;
    forecast_needs(&forecast, fixture->world, mind_of(fixture, "red"), civ_named(fixture, "red"),
                   best_skill(fixture->rules));
    for (EffectKind kind = 0; kind < EFFECT_COUNT; kind++) {
        Effects effects = {&(Effect){kind, NONE, kind == EFFECT_CITY_LIMIT ? 4 : 100}, 1,
                           effect_bit(kind)};
        bool by_yields = (kind >= EFFECT_GROWTH && kind <= EFFECT_LEARNING) ||
                         kind == EFFECT_UPKEEP || kind == EFFECT_EXTRACTION ||
                         kind == EFFECT_CITY_LIMIT ||
                         (kind >= EFFECT_IMPROVEMENT_FOOD && kind <= EFFECT_TERRAIN_GOLD);
        if ((by_yields ? appraise_effects(&forecast, NULL, &effects).total
                       : fixture->rules->autobuild.worths[kind]) == 0)
            fail_now("'%s' is worth nothing", EFFECT_INFO[kind].name);
    }
    fixture_free(fixture);
}

static void only_a_racer_learns_the_beacons_tech_before_all_else(void **state)
{
    (void)state;
    for (int32_t races = 0; races <= 1; races++) {
        Fixture *fixture = fixture_new(
            CHAIN_RULES "review = 1 turn\nworth_beacon = 1\n" VALLEY SUPPLIED
                        "skill = own\n" PASTURE "[skill own]\nraces = %s\n[civ blue]\ncontrol = "
                        "idle\n[city alder]\nciv = blue\nat = 13,2\n"
                        "[tech lamp]\ncost = 80\n[building beacon]\nneeds = none\nrequires = "
                        "lamp\ncost = 200\n[scenario]\nturns = 100\n",
            races ? "yes" : "no");
        play_turns(fixture, 20);
        assert_int_equal(nth_event(fixture, EVENT_TECH_LEARNED, 0)->subject ==
                             rule_named(fixture, KIND_TECH, "lamp"),
                         races);
        fixture_free(fixture);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_attack_that_names_horsemen_gets_the_tech_and_the_horses),
        cmocka_unit_test(an_attack_that_names_engines_has_them_built),
        cmocka_unit_test(it_learns_to_embark_first_when_its_enemy_is_overseas),
        cmocka_unit_test(its_warlords_techs_come_first_unless_they_are_far_off),
        cmocka_unit_test(only_one_city_begins_a_unique_building),
        cmocka_unit_test(a_city_grows_early_and_builds_at_the_end),
        cmocka_unit_test(a_mods_building_is_researched_and_built_only_if_it_is_good),
        cmocka_unit_test(it_builds_a_beacon_only_in_time_to_win),
        cmocka_unit_test(the_beacon_rises_in_the_city_that_could_build_fastest),
        cmocka_unit_test(it_raises_walls_when_a_wave_is_announced),
        cmocka_unit_test(every_effect_has_a_worth),
        cmocka_unit_test(only_a_racer_learns_the_beacons_tech_before_all_else),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
