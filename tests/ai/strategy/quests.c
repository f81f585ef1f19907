/* The AI plays each kind of goal, and an idle seat meets none of them. */
#include "support/mission_games.h"

#define ROW "row = . . . . . f . . . . . . . . . . . .\n"
#define FIELD_AND_ARMY                                                                             \
    NO_CAMPS "spawn_progress = 0\n[scenario]\nturns = 40\n[map]\n" ROW ROW ROW ROW ROW             \
             "[unit swordsman]\nstrength = 40\nupkeep = 0\n[civ blue]\ncontrol = human\n"          \
             "[group swords]\nciv = blue\nunit = swordsman\nat = 0,2\n"                            \
             "[group more]\nciv = blue\nunit = swordsman\nat = 1,1\n"                              \
             "[civ red]\ncontrol = idle\n[city karth]\nciv = red\nat = 16,2\n"                     \
             "[hex 14,2]\nresource = iron\nimprovement = mine\n"
#define CAPTIVE "[camp c]\nat = 9,4\n[group heir]\nciv = barbarians\nunit = worker\nat = 9,4\n"
#define GUARD "[group guard]\nciv = red\nunit = warrior\nat = 10,0\n"

static void each_task_is_carried_out(void **state)
{
    (void)state;
    static const char *const GOALS[] = {
        "task = reach\nat = 11,4\n",
        "task = reach\nat = 11,4\npiece = more\nturn = 12\n",
        "task = hold\nat = 8,0\nturns = 5\n",
        "task = find\ncity = karth\n",
        "task = take\ncity = karth\n",
        "task = pillage\nat = 14,2\n",
        "task = cut_iron\nenemy = red\n",
        "task = destroy\npiece = guard\n" GUARD,
        "task = destroy\nenemy = red\n" GUARD,
        "task = count\nevent = pillaged\nby = blue\n",
        "task = clear_camps\n[camp c]\nat = 9,4\n",
        "task = rescue\npiece = heir\n" CAPTIVE,
        "task = reach\npiece = heir\nat = 0,0\n" CAPTIVE,
        "task = reach\nat = 9,0\n[goal back]\ntask = reach\nat = 0,4\n[trigger t]\ngoal = g\nopen "
        "= back\n",
    };
    for (int32_t i = 0; i < COUNT_OF(GOALS); i++) {
        Text ini = {0};
        text_add(&ini, FIELD_AND_ARMY "[goal g]\n%s", GOALS[i]);
        const Rules *rules = rules_with(ini.bytes);
        Match *played = play_mission(rules, 1, "master"), *idled = play_mission(rules, 1, NULL);
        if (!player_has_won(played) || player_has_won(idled))
            fail_now("%s", GOALS[i]);
        assert_int_equal(goal_lost_at(match_world(played)), NONE);
        assert_int_equal(goal_lost_at(match_world(idled)), 0);
        match_free(played);
        match_free(idled);
        rules_release(rules);
        text_free(&ini);
    }
}

static void a_goal_for_all_is_won_by_whichever_seat_meets_it(void **state)
{
    (void)state;
    Fixture *fixture = fixture_new(
        FIELD_AND_ARMY "[civ green]\n[group racers]\nciv = green\nunit = swordsman\nat = 5,4\n"
                       "[goal g]\nciv = all\ntask = reach\nat = 9,0\nresult = instant_victory\n");
    play_turns(fixture, 10);
    assert_int_equal(fixture->world->outcome.winner, 2);
    fixture_free(fixture);
}

static void a_wave_marches_on_the_city_that_it_names(void **state)
{
    (void)state;
    Fixture *fixture = fixture_new(
        FIELD_AND_ARMY
        "[city near]\nciv = blue\nat = 8,4\n[city far]\nciv = blue\nat = 2,0\n"
        "[civ green]\ncontrol = script\n[group host]\nciv = green\nunit = swordsman\nat = 11,4\n"
        "[attack a]\nciv = green\ntarget = far\n");
    play_turns(fixture, 1);
    assert_int_equal(civ_named(fixture, "green")->waves.items[0].target, at(fixture, 2, 0));
    fixture_free(fixture);
}

static void a_wave_stays_at_its_hex_for_as_long_as_it_is_told(void **state)
{
    (void)state;
    Fixture *fixture = fixture_new(
        FIELD_AND_ARMY
        "[civ green]\ncontrol = script\n[group host]\nciv = green\nunit = swordsman\nat = 12,4\n"
        "[attack a]\nciv = green\ntarget = 7,0\nstay = 20 turns\n");
    play_turns(fixture, 8);
    for (int32_t turn = 0; turn < 12; turn++) {
        play_turns(fixture, 1);
        assert_int_equal(piece_named(fixture, "host")->hex, at(fixture, 7, 0));
    }
    play_turns(fixture, 10);
    assert_int_not_equal(piece_named(fixture, "host")->hex, at(fixture, 7, 0));
    fixture_free(fixture);
}

static void ground_wounds_without_killing_and_the_ai_does_not_rest_on_it(void **state)
{
    (void)state;
    Fixture *fixture = fixture_new(
        FIELD_AND_ARMY
        "[terrain forest]\nwounds = 40%%\n"
        "[group lost]\nname = The Lost\nciv = blue\nunit = swordsman\nat = 5,0\n"
        "[civ green]\n[group wise]\nciv = green\nunit = swordsman\nat = 5,4\nhealth = 50\n");
    play_turns(fixture, 2);
    assert_int_equal(piece_named(fixture, "lost")->health, 60);
    play_turns(fixture, 3);
    assert_int_equal(piece_named(fixture, "lost")->health, 1);
    assert_string_equal(piece_name(fixture->world, piece_named(fixture, "lost")), "The Lost");
    assert_true(piece_named(fixture, "wise")->health >= 50);
    fixture_free(fixture);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_task_is_carried_out),
        cmocka_unit_test(a_goal_for_all_is_won_by_whichever_seat_meets_it),
        cmocka_unit_test(a_wave_marches_on_the_city_that_it_names),
        cmocka_unit_test(a_wave_stays_at_its_hex_for_as_long_as_it_is_told),
        cmocka_unit_test(ground_wounds_without_killing_and_the_ai_does_not_rest_on_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
