/* Autobuild's choices for a realm: cities, research, gold and the Beacon. */
#include "ai/autobuild/worth.h"
#include "autobuild/valley.h"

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

#define SUPPLIED "buildings = barracks, tannery\n" RED "army = leather_only\n"
#define PASTURE HIDES "improvement = pasture\n"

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
    Fixture *fixture =
        fixture_new(NO_CAMPS "[map]\nrow = . . . , , , . . .\nrow = . . . , , , . . .\n" RED
                             "[civ blue]\ncontrol = idle\n[city karth]\nciv = red\nat = 1,0\n[city "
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
        Fixture *fixture = fixture_new(
            CHAIN_RULES VALLEY SUPPLIED
            "techs = all\n" PASTURE
            "[civ blue]\ncontrol = idle\n[city alder]\nciv = blue\nat = 13,2\n"
            "[game]\nbeacon_turns = 10\n[building beacon]\ncost = 100\n[scenario]\nturns = %d\n",
            roomy ? 40 : 12);
        match_play_until(fixture->match, 40);
        assert_int_equal(count_events(fixture, EVENT_BEACON_BEGUN), roomy);
        assert_int_equal(fixture->world->outcome.victory == VICTORY_BEACON, roomy);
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
    BuildingId beacon = rule_named(fixture, KIND_BUILDING, "beacon");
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

static void it_climbs_out_of_debt_and_stays_out(void **state)
{
    (void)state;
    Fixture *fixture = fixture_new(
        NO_CAMPS
        "[economy]\nfree_groups = 0\n[unit warrior]\nupkeep = 6\n[unit axeman]\nupkeep = 1\n[unit "
        "archer]\nupkeep = 1\n[unit spearman]\nupkeep = 1\n" VALLEY SUPPLIED PASTURE
        "[group a]\nciv = red\nunit = warrior\nat = 1,1\n[group b]\nciv = red\nunit = "
        "warrior\nat = 1,2\n"
        "[group c]\nciv = red\nunit = warrior\nat = 1,3\n");
    play_turns(fixture, 5);
    for (int32_t turn = 0; turn < 40; turn++) {
        play_turns(fixture, 1);
        assert_true(civ_named(fixture, "red")->gold >= 0);
    }
    assert_true(civ_soldiers(fixture->world, civ_named(fixture, "red")) > 0);
    fixture_free(fixture);
}

static void spare_gold_rushes_a_workshop_and_upgrades_a_group(void **state)
{
    (void)state;
    Fixture *fixture =
        fixture_new(CHAIN_RULES "review = 1 turn\n" VALLEY "buildings = barracks\n" RED
                                "army = leather_only\ngold = 1000\ntechs = bronze_working\n" PASTURE
                                "[group old]\nciv = red\nunit = warrior\nat = 2,2\n");
    play_turns(fixture, 1);
    assert_true(has_built(fixture, "tannery"));
    assert_int_not_equal(piece_named(fixture, "old")->unit,
                         rule_named(fixture, KIND_UNIT, "warrior"));
    fixture_free(fixture);
}

static void a_hoard_buys_what_production_would_not_repay(void **state)
{
    (void)state;
    for (int32_t rich = 0; rich <= 1; rich++) {
        Fixture *fixture =
            fixture_new(CHAIN_RULES "scout = 0\nworker = 0\n" VALLEY SUPPLIED "gold = %d\n" PASTURE
                                    "[building statue]\ncost = 150\neffects = borders +10%%\n",
                        rich ? 5000 : 0);
        play_turns(fixture, 2);
        assert_int_equal(has_built(fixture, "statue"), rich);
        fixture_free(fixture);
    }
}

static void a_scenarios_rates_are_never_quickened(void **state)
{
    (void)state;
    Fixture *fixture =
        fixture_new(CHAIN_RULES VALLEY SUPPLIED "gold = 1000\nleather_gear = 40\n" PASTURE);
    play_turns(fixture, 20);
    assert_int_equal(count_events(fixture, EVENT_SOLDIER_EQUIPPED), 19);
    fixture_free(fixture);
}

/* The most soldiers a turn, in percent of its first rates, that a civilization ever orders. */
static int32_t quickest_ordered(const char *ini, CivId id)
{
    const Rules *rules = rules_with(line_of("[start]\nleather_gear = 90\n%s", ini).text);
    Setup setup = setup_default(rules, 1);
    Fixture *fixture = fixture_of(rules, &setup);
    const Duration *ordered = civ_of(fixture->world, id)->orders.rates.rates;
    const Duration set = ordered[GEAR_LEATHER];
    int32_t quickest = 100;
    for (int32_t turn = 0; turn < 20; turn++) {
        play_turns(fixture, 1);
        assert_true(ordered[GEAR_LEATHER] <= set);
        quickest = most(quickest, set * 100 / ordered[GEAR_LEATHER]);
    }
    fixture_free(fixture);
    rules_release(rules);
    return quickest;
}

static void spare_gear_quickens_the_rates_as_far_as_the_data_allows(void **state)
{
    (void)state;
#define PLAIN_WARLORD "[civ a]\ncontrol = human\n[civ b]\nwarlord = plain\n[warlord plain]\n"
    assert_int_equal(quickest_ordered("[autobuild]\nquickest = 150%\n", 0), 150);
    assert_int_equal(quickest_ordered(PLAIN_WARLORD, 1), 100);
    assert_int_equal(quickest_ordered(PLAIN_WARLORD "quickest = 120%\n", 1), 120);
}

static void advice_gives_its_reason_and_changes_nothing(void **state)
{
    (void)state;
    Fixture *fixture = fixture_new(
        CHAIN_RULES VALLEY
        "buildings = barracks\n"
        "[civ red]\ncontrol = human\narmy = leather_only\nleather_equip_rate = 60s\n" WORKER
            PASTURE);
    await_orders(fixture);
    uint64_t hash = match_hash(fixture->match);
    BuildAdvice advice =
        advise_build(fixture->world, mind_of(fixture, "red"), city_named(fixture, "karth"));
    assert_int_equal(advice.build.building, rule_named(fixture, KIND_BUILDING, "tannery"));
    assert_contains(advice.why.text, "calls for 1.2 leather gear a turn, and the workshops make 0");
    TechId tech =
        advise_research(fixture->world, mind_of(fixture, "red"), civ_named(fixture, "red"));
    assert_true(tech_is_open(fixture->rules, civ_named(fixture, "red"), tech));
    assert_true(match_hash(fixture->match) == hash);
    fixture_free(fixture);
}

static void advice_prefers_any_useful_building_to_making_gold(void **state)
{
    (void)state;
    Fixture *fixture = fixture_new(
        CHAIN_RULES
        "scout = 0\nworker = 0\n" VALLEY
        "buildings = barracks\n[civ red]\ncontrol = human\nexplored = yes\n"
        "[scenario]\nturns = 100\n[building statue]\ncost = 150\neffects = borders +10%%\n");
    await_orders(fixture);
    BuildAdvice advice =
        advise_build(fixture->world, mind_of(fixture, "red"), city_named(fixture, "karth"));
    assert_int_equal(advice.build.building, rule_named(fixture, KIND_BUILDING, "statue"));
    fixture_free(fixture);
}

static void the_first_advice_of_a_run_is_to_build_something(void **state)
{
    (void)state;
    const Rules *rules = rules_with("");
    for (uint64_t seed = 1; seed <= 40; seed++) {
        Setup setup = setup_default(rules, seed);
        setup.map = (MapTypeId)(seed % (uint64_t)rules->map_types.count);
        Fixture *fixture = fixture_of(rules, &setup);
        const World *world = fixture->world;
        BuildAdvice advice =
            advise_build(world, &match_state(fixture->match)->rivals.items[0].realm,
                         city_of(world, civ_of(world, 0)->capital));
        if (build_cost(world, advice.build) == 0)
            fail_now("seed %d: %s", (int)seed, advice.why.text);
        fixture_free(fixture);
    }
    rules_release(rules);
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
    Outlook outlook;
    outlook_take(&outlook, fixture->world, mind_of(fixture, "red"), civ_named(fixture, "red"));
    for (EffectKind kind = 0; kind < EFFECT_COUNT; kind++) {
        Effects effects = {&(Effect){kind, NONE, 100}, 1, effect_bit(kind)};
        bool by_yields = (kind >= EFFECT_GROWTH && kind <= EFFECT_LEARNING) ||
                         kind == EFFECT_UPKEEP || kind == EFFECT_EXTRACTION ||
                         (kind >= EFFECT_IMPROVEMENT_FOOD && kind <= EFFECT_TERRAIN_GOLD);
        if ((by_yields ? appraise_effects(&outlook, NULL, &effects).total
                       : fixture->rules->autobuild.worths[kind]) == 0)
            fail_now("'%s' is worth nothing", EFFECT_WORDS[kind].name);
    }
    fixture_free(fixture);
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
        cmocka_unit_test(it_climbs_out_of_debt_and_stays_out),
        cmocka_unit_test(spare_gold_rushes_a_workshop_and_upgrades_a_group),
        cmocka_unit_test(a_hoard_buys_what_production_would_not_repay),
        cmocka_unit_test(a_scenarios_rates_are_never_quickened),
        cmocka_unit_test(spare_gear_quickens_the_rates_as_far_as_the_data_allows),
        cmocka_unit_test(advice_gives_its_reason_and_changes_nothing),
        cmocka_unit_test(advice_prefers_any_useful_building_to_making_gold),
        cmocka_unit_test(the_first_advice_of_a_run_is_to_build_something),
        cmocka_unit_test(every_effect_has_a_worth),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
