/* Upkeep, debt, research, and what the length of a run does to costs. */
#include "support/rules_fixture.h"

static const City *alder(const Fixture *game)
{
    return city_named(game, "alder");
}

#define THREE_GROUPS                                                                               \
    BLUE("old", "warrior", "8,0")                                                                  \
    BLUE("few", "warrior", "8,2") "soldiers = 1\n" BLUE("new", "warrior", "8,4")

static void upkeep_is_paid_for_each_group_beyond_the_free_ones(void **state)
{
    (void)state;
    Fixture *game =
        board_new(REALM "buildings = mill\n[building mill]\nupkeep = 1\n" THREE_GROUPS BLUE(
            "worker", "worker", "8,6") "[economy]\nfree_groups = 1\n");
    Upkeep upkeep = civ_upkeep(game->world, civ_named(game, "blue"));
    assert_int_equal(upkeep.groups, 2);
    assert_int_equal(upkeep.buildings, 1);
    next_turns(game, 4);
    assert_int_equal(civ_named(game, "blue")->gold, 5);
    fixture_free(game);
}

static void in_debt_groups_fight_worse_and_then_the_newest_desert(void **state)
{
    (void)state;
    Fixture *game = board_new(REALM THREE_GROUPS RED(
        "foe", "warrior", "9,0") "[economy]\nfree_groups = 0\n[unit warrior]\nupkeep = 4\n");
    assert_int_equal(civ_named(game, "blue")->gold, -8);
    assert_int_equal(preview(game, "old", 9, 0).attacker.strength, 680);
    next_turns(game, 1);
    assert_non_null(piece_named(game, "new"));
    next_turns(game, 1);
    assert_null(piece_named(game, "new"));
    assert_non_null(piece_named(game, "few"));
    next_turns(game, 9);
    assert_non_null(piece_named(game, "old"));
    assert_int_equal(count_events(game, EVENT_DISBANDED), 2);
    fixture_free(game);
}

static void research_learns_what_leads_to_its_goal_and_wastes_nothing(void **state)
{
    (void)state;
    Fixture *game = board_new(
        REALM
        "size = 3\n[tech first]\ncost = 7\n[tech second]\ncost = 8\nera = 2\nrequires = first\n");
    const Civ *blue = civ_named(game, "blue");
    Command research = {.kind = COMMAND_RESEARCH, .subject = rule_named(game, KIND_TECH, "second")};
    order(game, research);
    next_turns(game, 4);
    assert_int_equal(nth_event(game, EVENT_TECH_LEARNED, 0)->turn, 3);
    assert_int_equal(nth_event(game, EVENT_TECH_LEARNED, 1)->turn, 5);
    assert_int_equal(blue->science, 0);
    assert_int_equal(blue->facts.era, 2);
    assert_refused(game, research, "already");
    fixture_free(game);
}

static void costs_scale_with_the_length_of_the_run(void **state)
{
    (void)state;
    Fixture *game = board_new(
        REALM "[game]\nsize = quick\n[size quick]\npace = 50%%\n[tech first]\ncost = 30\n");
    assert_int_equal(game->world->last_turn, 60);
    assert_int_equal(build_cost(game->world, to_build(game, "alder", "smithy").build), 10);
    assert_int_equal(tech_cost(game->world, rule_named(game, KIND_TECH, "first"), 0), 15);
    assert_int_equal(city_growth_cost(game->world, alder(game)), 500);
    fixture_free(game);
}

static void each_tech_beyond_the_usual_number_costs_more(void **state)
{
    (void)state;
    Fixture *game = board_new(REALM "[economy]\nusual_techs = 2\ntech_surcharge = 50%%\n"
                                    "[tech first]\ncost = 30\n");
    const int32_t costs[] = {30, 30, 45, 60};
    for (int32_t known = 0; known < COUNT_OF(costs); known++)
        assert_int_equal(tech_cost(game->world, rule_named(game, KIND_TECH, "first"), known),
                         costs[known]);
    fixture_free(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(upkeep_is_paid_for_each_group_beyond_the_free_ones),
        cmocka_unit_test(in_debt_groups_fight_worse_and_then_the_newest_desert),
        cmocka_unit_test(research_learns_what_leads_to_its_goal_and_wastes_nothing),
        cmocka_unit_test(each_tech_beyond_the_usual_number_costs_more),
        cmocka_unit_test(costs_scale_with_the_length_of_the_run),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
