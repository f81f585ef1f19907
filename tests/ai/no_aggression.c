/* A skill with no aggression defends itself and clears camps, but attacks no other civilization. */
#include "support/fixture.h"

#define CALM "[skill calm]\nlike = master\naggression = 0%\n"

static bool is_a_blow_at_a_civ(const World *world, const Event *event)
{
    bool blow = event->kind == EVENT_COMBAT || event->kind == EVENT_SLAIN ||
                event->kind == EVENT_PILLAGED ||
                (event->kind == EVENT_CAPTURED && event->target.tag.born != event->civ);
    return blow && event->actor.unit != NONE && event->civ != barbarians_of(world) &&
           event->other != barbarians_of(world) && event->other != NONE;
}

static int32_t blows_at_civs(const Fixture *game, CivId by)
{
    int32_t blows = 0;
    EACH (const Event, event, game->events)
        blows += event->civ == by && is_a_blow_at_a_civ(game->world, event);
    return blows;
}

static void calm_warlords_clear_camps_and_leave_each_other_alone(void **state)
{
    (void)state;
    const Rules *rules = rules_with(CALM);
    int32_t camps = 0;
    for (uint64_t seed = 1; seed <= 3; seed++) {
        GameSetup setup = setup_default(rules, seed);
        for (CivId civ = 0; civ < setup.civs; civ++)
            setup.skills[civ] = rules_find(rules, KIND_SKILL, "calm");
        Fixture *game = fixture_of(rules, &setup);
        match_play_until(game->match, MAX_TURNS);
        for (CivId civ = 0; civ < setup.civs; civ++)
            assert_int_equal(blows_at_civs(game, civ), 0);
        assert_int_equal(count_events(game, EVENT_ATTACK_LAUNCHED), 0);
        assert_int_equal(count_events(game, EVENT_ASSAULT_ANNOUNCED), 0);
        camps += count_events(game, EVENT_CAMP_CLEARED);
        fixture_free(game);
    }
    assert_true(camps > 0);
    rules_release(rules);
}

static Fixture *neighbours(const char *more)
{
    return fixture_new(
        "%s" NO_CAMPS "[map]\nrow = ............\nrow = ............\n"
        "row = ............\n[civ dove]\nskill = calm\n[civ hawk]\ncontrol = script\n"
        "skill = novice\n"
        "[city nest]\nciv = dove\nat = 1,1\n[city crag]\nciv = hawk\nat = 11,1\n"
        "[group d1]\nciv = dove\nunit = swordsman\nat = 2,1\n"
        "[group d2]\nciv = dove\nunit = swordsman\nat = 2,0\n"
        "[group h1]\nciv = hawk\nunit = warrior\nat = 7,1\n%s",
        CALM, more);
}

static void it_strikes_a_wave_that_comes_for_it(void **state)
{
    (void)state;
    Fixture *game = neighbours("[attack swoop]\nciv = hawk\ntarget = nearest_city\n"
                               "soldiers = 1\ngroups = mixed\n");
    play_turns(game, 8);
    assert_true(blows_at_civs(game, 0) > 0);
    fixture_free(game);
}

static void its_waiting_attacks_say_why(void **state)
{
    (void)state;
    Fixture *game = neighbours("[attack raid]\nciv = dove\ntarget = nearest_city\n"
                               "soldiers = 1\ngroups = mixed\n");
    play_turns(game, 3);
    const Civ *dove = civ_named(game, "dove");
    assert_int_equal(count_events(game, EVENT_ATTACK_LAUNCHED), 0);
    assert_int_equal(attack_wait(game->world, dove, dove->attacks.items).reason, WAIT_SKILL);
    fixture_free(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(calm_warlords_clear_camps_and_leave_each_other_alone),
        cmocka_unit_test(it_strikes_a_wave_that_comes_for_it),
        cmocka_unit_test(its_waiting_attacks_say_why),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
