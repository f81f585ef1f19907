/* What autobuild does with debt, spare gold and spare gear. */
#include "support/autobuild_scenario.h"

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
        fixture_new(CHAIN_RULES "review = 1 turn\nworker = 0\n" VALLEY "buildings = barracks\n" RED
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
    GameSetup setup = setup_default(rules, 1);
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
#define PLAIN_WARLORD                                                                              \
    "[civ a]\ncontrol = human\n[civ b]\nskill = veteran\nwarlord = plain\n[warlord plain]\n"
    assert_int_equal(quickest_ordered("[autobuild]\nquickest = 150%\nslowest = 100%\n", 0), 150);
    assert_int_equal(quickest_ordered(PLAIN_WARLORD, 1), 100);
    assert_int_equal(quickest_ordered(PLAIN_WARLORD "quickest = 120%\n", 1), 120);
}

static void only_a_skill_that_eases_takes_a_warlord_below_its_rates(void **state)
{
    (void)state;
    for (int32_t eases = 0; eases <= 1; eases++) {
        const Rules *rules = rules_with(line_of(NO_CAMPS PLAIN_WARLORD
                                                "quickest = 200%%\n[skill veteran]\neases = %s\n",
                                                eases ? "yes" : "no")
                                            .text);
        GameSetup setup = setup_default(rules, 1);
        Fixture *fixture = fixture_of(rules, &setup);
        const Duration *ordered = civ_of(fixture->world, 1)->orders.rates.rates;
        const Duration set = ordered[GEAR_LEATHER];
        play_turns(fixture, 2);
        assert_int_equal(ordered[GEAR_LEATHER] > set, eases);
        fixture_free(fixture);
        rules_release(rules);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_climbs_out_of_debt_and_stays_out),
        cmocka_unit_test(spare_gold_rushes_a_workshop_and_upgrades_a_group),
        cmocka_unit_test(a_hoard_buys_what_production_would_not_repay),
        cmocka_unit_test(a_scenarios_rates_are_never_quickened),
        cmocka_unit_test(spare_gear_quickens_the_rates_as_far_as_the_data_allows),
        cmocka_unit_test(only_a_skill_that_eases_takes_a_warlord_below_its_rates),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
