/* What autobuild advises a person to build and learn. */
#include "support/autobuild_scenario.h"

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
    for (uint64_t seed = 4101; seed < 4161; seed++) {
        GameSetup setup = setup_default(rules, seed);
        setup_choose_size(&setup, rules, (SizeId)(seed % (uint64_t)rules->sizes.count));
        setup.map = (MapTypeId)(seed / 4 % (uint64_t)rules->map_types.count);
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

static void a_site_that_a_persons_settler_holds_is_not_advised_again(void **state)
{
    (void)state;
    for (int32_t held = 0; held <= 1; held++) {
        Fixture *fixture =
            fixture_new(NO_CAMPS "[map]\nrow = , , , , , , , ,\nrow = , . . . . . . ,\nrow = , . . "
                                 ". . . . ,\nrow = , , , , , , , ,\n"
                                 "[city karth]\nciv = red\nat = 1,1\nsize = 3\n[civ red]\ncontrol "
                                 "= human\nexplored = yes\n"
                                 "[autobuild]\nsettler = 10000\nfirst_barracks = 0\nworker = "
                                 "0\nhexes_per_city = 5\nsite_least = "
                                 "1\n[group folk]\nciv = red\nunit = settler\nat = %d,1\n",
                        held ? 5 : 1);
        await_orders(fixture);
        Build build =
            advise_build(fixture->world, mind_of(fixture, "red"), city_named(fixture, "karth"))
                .build;
        assert_int_equal(build.unit == rule_named(fixture, KIND_UNIT, "settler"), !held);
        fixture_free(fixture);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(advice_gives_its_reason_and_changes_nothing),
        cmocka_unit_test(advice_prefers_any_useful_building_to_making_gold),
        cmocka_unit_test(the_first_advice_of_a_run_is_to_build_something),
        cmocka_unit_test(a_site_that_a_persons_settler_holds_is_not_advised_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
