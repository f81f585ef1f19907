/* The shipped scenarios and mods load with no warning, and do what they say. */
#include "store/files/scenario_and_mod_list.h"
#include "support/mission_games.h"
#include "support/save_round_trips.h"
#include "support/temp_home.h"

#define DATA SOURCE_DIR "/data"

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
        Fixture *fixture = game_on(load_or_fail(&(RuleSources){DATA, .scenario = scenario->path}));
        play_turns(fixture, fixture->world->last_turn);
        assert_true(fixture->world->outcome.over);
        assert_int_equal(nth_event(fixture, EVENT_MESSAGE, 0)->turn, 1);
        assert_string_not_equal(scenario->description, "");
        fixture_free(fixture);
    }
    content_list_free(&listing);
}

/* surveys/scenarios measures how often; this only keeps a change of rules from spoiling one. */
static void a_master_can_win_each_mission_an_idler_cannot_and_a_save_resumes(void **state)
{
    (void)state;
    enum { TRIES = 4 };
    RuleSources sources = {DATA, .campaign = DATA "/campaigns/salt_road/campaign.ini"};
    const Rules *campaign = load_or_fail(&sources);
    const TextList *missions = &rules_campaign(campaign)->missions;
    for (int32_t place = 0; place < missions->count; place++) {
        const Rules *rules = mission_or_fail(&sources, campaign, place, NULL);
        bool won = false;
        for (uint64_t seed = 1; seed <= TRIES && !won; seed++) {
            Match *played = play_mission(rules, seed, "master");
            won = player_has_won(played);
            match_free(played);
        }
        Match *idled = play_mission(rules, 1, NULL);
        Line why = line_of("%s", won ? "an idle player wins it" : "a master loses it");
        if (!won || player_has_won(idled) ||
            !resume_trial(rules, (uint64_t)place, 20, &(SavePoint){0}, &why))
            fail_now("%s: %s", missions->items[place], why.text);
        match_free(idled);
        rules_release(rules);
    }
    rules_release(campaign);
}

static void the_mods_work_together(void **state)
{
    (void)state;
    ContentList listing = list_mods(DATA);
    TextList mods = {0};
    EACH (const ContentEntry, mod, listing.entries)
        ARRAY_PUSH(mods, mod->path);
    assert_true(mods.count >= 2);
    Fixture *fixture = game_on(load_or_fail(&(RuleSources){DATA, mods, NULL}));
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
    Fixture *fixture = game_on(load_or_fail(&(RuleSources){DATA, {&mod, 1, 0}, "king.ini"}));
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
        SCRATCH_TEST(a_master_can_win_each_mission_an_idler_cannot_and_a_save_resumes),
        SCRATCH_TEST(the_mods_work_together),
        SCRATCH_TEST(the_elephant_king_sends_elephants),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
