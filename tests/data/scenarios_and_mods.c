/* The shipped scenarios and mods load with no warning, and do what they say. */
#include "rules/warnings/warnings.h"
#include "store/files/scenario_and_mod_list.h"
#include "support/temp_home.h"

#define DATA SOURCE_DIR "/data"

static const Rules *load_cleanly(RuleSources sources)
{
    ErrorReport report = {0};
    const Rules *rules = rules_load(&sources, &report);
    if (rules)
        warn_of_impossible(rules, &report);
    if (report.problems.count > 0)
        fail_now("%s", report.problems.items[0].line.text);
    return rules;
}

/* Seed 1, with the AI in every seat. */
static Fixture *game_on(const Rules *rules)
{
    GameSetup setup = setup_default(rules, 1);
    Fixture *fixture = fixture_of(rules, &setup);
    rules_release(rules);
    return fixture;
}

static void every_scenario_tells_its_story_and_ends(void **state)
{
    (void)state;
    ContentList listing = list_scenarios(DATA);
    assert_true(listing.entries.count >= 6);
    EACH (const ContentEntry, scenario, listing.entries) {
        Fixture *fixture = game_on(load_cleanly((RuleSources){DATA, .scenario = scenario->path}));
        play_turns(fixture, fixture->world->last_turn);
        assert_true(fixture->world->outcome.over);
        assert_int_equal(nth_event(fixture, EVENT_MESSAGE, 0)->turn, 1);
        assert_string_not_equal(scenario->description, "");
        fixture_free(fixture);
    }
    content_list_free(&listing);
}

static void the_mods_work_together(void **state)
{
    (void)state;
    ContentList listing = list_mods(DATA);
    TextList mods = {0};
    EACH (const ContentEntry, mod, listing.entries)
        ARRAY_PUSH(mods, mod->path);
    assert_true(mods.count >= 2);
    Fixture *fixture = game_on(load_cleanly((RuleSources){DATA, mods, NULL}));
    play_turns(fixture, 10);
    fixture_free(fixture);
    ARRAY_FREE(mods);
    content_list_free(&listing);
}

static void the_elephant_king_sends_elephants(void **state)
{
    (void)state;
    scratch_put("king.ini", "[civ king]\nwarlord = elephant_king\n");
    const char *mod = DATA "/mods/elephants";
    Fixture *fixture = game_on(load_cleanly((RuleSources){DATA, {&mod, 1, 0}, "king.ini"}));
    AttackId raid = rule_named(fixture, KIND_ATTACK, "tusk_raid");
    play_turns(fixture, 50);
    int32_t raids = 0;
    EACH (const Event, event, fixture->events)
        raids += event->kind == EVENT_ATTACK_LAUNCHED && event->civ == 0 && event->subject == raid;
    assert_int_equal(raids, 1);
    fixture_free(fixture);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(every_scenario_tells_its_story_and_ends),
        SCRATCH_TEST(the_mods_work_together),
        SCRATCH_TEST(the_elephant_king_sends_elephants),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
