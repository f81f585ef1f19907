/* A scenario's goals and messages, in play. */
#include "game/story/goals.h"
#include "support/check_messages.h"
#include "support/fixture.h"
#include "text/goal_text.h"

/* Blue is a person, with riders at 2,0; red does nothing. Lines may be added to [civ red]. */
#define VALLEY                                                                                     \
    NO_CAMPS "[unit horseman]\nname = Riders\nmoves = 20\nstrength = 200\n"                        \
             "[map]\nrow = . . . . . . . . . . . . . .\nrow = . . . . . . . . . . . . . .\n"       \
             "[city Alder]\nciv = blue\nat = 0,0\n[city Karth]\nciv = red\nat = 13,0\n"            \
             "[group riders]\nciv = blue\nunit = horseman\nat = 2,0\n"                             \
             "[civ blue]\ncontrol = human\ngold = 999\n[civ red]\ncontrol = idle\n"

enum { BLUE, RED };

static void assert_ends(Fixture *fixture, CivId winner, const char *goal, int32_t turn)
{
    const Outcome *outcome = &fixture->world->outcome;
    assert_true(outcome->over);
    assert_int_equal(outcome->winner, winner);
    assert_int_equal(outcome->objective, goal ? rule_named(fixture, KIND_GOAL, goal) : NONE);
    assert_int_equal(fixture->world->turn, turn);
    if (winner != NONE && goal)
        assert_string_equal(ending_of(fixture->world), "goal");
    fixture_free(fixture);
}

static void assert_reads(const Fixture *fixture, const char *words, const char *progress)
{
    assert_string_equal(objective_line(fixture->world, 0).text, words);
    assert_string_equal(objective_progress_line(fixture->world, 0, NONE,
                                                objective_task_progress(fixture->world, 0, NONE))
                            .text,
                        progress);
}

static void riders_do(Fixture *fixture, CommandKind kind, Hex hex)
{
    order(fixture, (Command){.kind = kind, .piece = piece_id(fixture, "riders"), .hex = hex});
}

static void surviving_wins_as_its_turn_ends(void **state)
{
    (void)state;
    Fixture *fixture = fixture_new(VALLEY "[goal live]\ntask = survive\nturn = 4");
    play_turns(fixture, 1);
    assert_reads(fixture, "Survive until turn 4", "3 turns to go");
    play_turns(fixture, 9);
    assert_ends(fixture, BLUE, "live", 4);
}

static void bringing_a_piece_to_a_hex_wins_at_once(void **state)
{
    (void)state;
    Fixture *fixture = fixture_new(VALLEY "[goal go]\ntask = reach\npiece = riders\nat = 6,0");
    order_move(fixture, "riders", 4, 0);
    assert_reads(fixture, "Bring the Riders to 6,0", "2 hexes away");
    order_move(fixture, "riders", 6, 0);
    assert_ends(fixture, BLUE, "go", 1);
}

static void a_missed_deadline_loses(void **state)
{
    (void)state;
    Fixture *fixture = fixture_new(VALLEY "[goal siege]\ntask = take\ncity = karth\nturn = 3");
    play_turns(fixture, 9);
    assert_reads(fixture, "Take Karth by turn 3", "failed");
    assert_ends(fixture, NONE, "siege", 3);
}

static void holding_starts_again_when_the_hex_is_left(void **state)
{
    (void)state;
    Fixture *fixture = fixture_new(VALLEY "[goal hill]\ntask = hold\nat = 2,0\nturns = 3");
    play_turns(fixture, 2);
    assert_reads(fixture, "Hold 2,0 for 3 turns", "2 of 3 turns");
    order_move(fixture, "riders", 3, 0);
    order_move(fixture, "riders", 2, 0);
    play_turns(fixture, 9);
    assert_ends(fixture, BLUE, "hill", 5);
}

static void a_kept_piece_loses_the_game_when_it_goes(void **state)
{
    (void)state;
    Fixture *fixture = fixture_new(VALLEY "[goal guard]\ntask = keep\npiece = riders");
    assert_true(story_allows_usual_victories(fixture->rules));
    play_turns(fixture, 2);
    riders_do(fixture, COMMAND_DISBAND, NONE);
    assert_ends(fixture, NONE, "guard", 3);
}

static void victory_needs_every_goal_and_a_met_one_stays_met(void **state)
{
    (void)state;
    Fixture *fixture = fixture_new(
        VALLEY "[camp a]\nat = 4,0\n[camp b]\nat = 6,0\n[hex 8,0]\nimprovement = farm\n"
               "[goal camps]\ntask = clear_camps\ncount = 2\n[goal pass]\ntask = reach\nat = 3,0\n"
               "[goal guard]\ntask = keep\ncity = alder\n[goal burn]\ntask = pillage\nat = 8,0");
    order_move(fixture, "riders", 3, 0);
    order_move(fixture, "riders", 4, 0);
    assert_reads(fixture, "Clear 2 camps", "1 of 2");
    order_move(fixture, "riders", 6, 0);
    order_move(fixture, "riders", 8, 0);
    assert_false(fixture->world->outcome.over);
    riders_do(fixture, COMMAND_PILLAGE, NONE);
    assert_ends(fixture, BLUE, "burn", 1);
}

static void a_prisoner_is_rescued_by_taking_it_back(void **state)
{
    (void)state;
    Fixture *fixture = fixture_new(VALLEY "[group smith]\nciv = barbarians\nunit = worker\n"
                                          "at = 4,0\n[goal free]\ntask = rescue\npiece = smith");
    order_move(fixture, "riders", 4, 0);
    assert_ends(fixture, BLUE, "free", 1);
}

static void destroying_a_side_takes_all_its_groups(void **state)
{
    (void)state;
    Fixture *fixture = fixture_new(VALLEY "[group foe]\nciv = red\nunit = warrior\nsoldiers = 1\n"
                                          "at = 3,0\n[goal rout]\ntask = destroy\nenemy = red");
    assert_reads(fixture, "Destroy every group of red", "1 group left");
    riders_do(fixture, COMMAND_ATTACK, at(fixture, 3, 0));
    assert_ends(fixture, BLUE, "rout", 1);
}

#define RED_MINE "[hex 12,0]\nresource = iron\nimprovement = mine\n"

static void burning_the_only_mine_cuts_off_iron(void **state)
{
    (void)state;
    Fixture *fixture = fixture_new(VALLEY RED_MINE "[goal cut]\ntask = cut_iron\nenemy = red");
    assert_reads(fixture, "Cut off the iron of red", "1 working mine left");
    order_move(fixture, "riders", 9, 0);
    order_move(fixture, "riders", 12, 0);
    riders_do(fixture, COMMAND_PILLAGE, NONE);
    assert_ends(fixture, BLUE, "cut", 1);
}

static void a_deposit_is_exhausted_by_working_it(void **state)
{
    (void)state;
    Fixture *fixture =
        fixture_new(VALLEY "[cities]\neffects = iron_work +5\n[hex 1,0]\nresource = iron\n"
                           "deposit = 1\nimprovement = mine\n[goal dig]\ntask = exhaust\nat = 1,0");
    play_turns(fixture, 9);
    assert_ends(fixture, BLUE, "dig", nth_event(fixture, EVENT_DEPOSIT_EXHAUSTED, 0)->turn);
}

static void counted_events_can_spell_defeat(void **state)
{
    (void)state;
    Fixture *fixture = fixture_new(VALLEY "[goal still]\ntask = count\nevent = moved\nby = blue\n"
                                          "at = 5,0\nradius = 1\ncount = 2\nresult = defeat");
    order_move(fixture, "riders", 3, 0);
    order_move(fixture, "riders", 4, 0);
    assert_string_equal(objective_progress_line(fixture->world, 0, NONE,
                                                objective_task_progress(fixture->world, 0, NONE))
                            .text,
                        "1 of 2");
    order_move(fixture, "riders", 5, 0);
    assert_ends(fixture, NONE, "still", 1);
}

static void a_later_goal_opens_only_after_its_first(void **state)
{
    (void)state;
    Fixture *fixture = fixture_new(VALLEY "[goal home]\ntask = reach\nat = 2,0\nafter = look\n"
                                          "[goal look]\ntask = find\nat = 7,0\nresult = nothing");
    play_turns(fixture, 1);
    assert_false(objective_is_shown(fixture->world, 0, BLUE));
    order_move(fixture, "riders", 6, 0);
    assert_true(objective_is_shown(fixture->world, 0, BLUE));
    assert_false(objective_is_shown(fixture->world, 0, RED));
    order_move(fixture, "riders", 2, 0);
    assert_ends(fixture, BLUE, "home", 2);
}

static void a_rival_can_win_by_its_own_goal(void **state)
{
    (void)state;
    Fixture *fixture = fixture_new(VALLEY "[goal wait]\nciv = red\ntask = survive\nturn = 2\n"
                                          "result = instant_victory");
    play_turns(fixture, 9);
    assert_ends(fixture, RED, "wait", 2);
}

static void a_rival_that_fails_leaves_the_player_to_endure(void **state)
{
    (void)state;
    Fixture *fixture = fixture_new(VALLEY "[scenario]\nturns = 5\n[goal host]\nciv = red\n"
                                          "task = muster\ncount = 50\nturn = 2");
    play_turns(fixture, 9);
    assert_string_equal(ending_of(fixture->world), "endurance");
    assert_ends(fixture, BLUE, NULL, 5);
}

static void assert_message(const Fixture *fixture, int32_t index, const char *id, int32_t turn)
{
    const Event *event = nth_event(fixture, EVENT_MESSAGE, index);
    assert_int_equal(event->subject, rule_named(fixture, KIND_MESSAGE, id));
    assert_int_equal(event->turn, turn);
}

static void messages_come_once_on_their_turn_or_after_another(void **state)
{
    (void)state;
    Fixture *fixture = fixture_new(VALLEY "[message next]\ntext = b\nafter = third\n"
                                          "[message later]\ntext = c\nafter = third\ndelay = 2\n"
                                          "[message third]\ntext = a\nturn = 3\nto = red\n"
                                          "[message hello]\ntext = d");
    play_turns(fixture, 9);
    assert_int_equal(count_events(fixture, EVENT_MESSAGE), 4);
    assert_message(fixture, 0, "hello", 1);
    assert_message(fixture, 1, "third", 3);
    assert_message(fixture, 2, "next", 3);
    assert_message(fixture, 3, "later", 5);
    assert_int_equal(nth_event(fixture, EVENT_MESSAGE, 1)->witnesses, civ_bit(RED));
    fixture_free(fixture);
}

static void a_message_waits_for_its_very_event_or_goal(void **state)
{
    (void)state;
    Fixture *fixture =
        fixture_new(VALLEY "[message there]\ntext = a\nevent = moved\npiece = riders\nat = 4,0\n"
                           "[message never]\ntext = b\nevent = moved\nby = red\n"
                           "[goal far]\ntask = reach\nat = 6,0\nresult = nothing\n"
                           "[message praise]\ntext = c\ngoal = far");
    order_move(fixture, "riders", 3, 0);
    play_turns(fixture, 1);
    order_move(fixture, "riders", 4, 0);
    play_turns(fixture, 1);
    order_move(fixture, "riders", 6, 0);
    assert_int_equal(count_events(fixture, EVENT_MESSAGE), 2);
    assert_message(fixture, 0, "there", 2);
    assert_message(fixture, 1, "praise", 3);
    fixture_free(fixture);
}

static void every_event_of_a_story_is_one_of_the_game(void **state)
{
    (void)state;
    for (const char *const *name = STORY_EVENTS; *name; name++)
        assert_int_not_equal(names_find(EVENT_NAMES, *name), NONE);
}

static void reaching_the_gate_of_an_allys_city_is_reaching_it(void **state)
{
    (void)state;
    Fixture *fixture = fixture_new(
        NO_CAMPS "[map]\nrow = . . . . . . . .\n[civ blue]\ncontrol = human\nteam = 1\n"
                 "[civ green]\ncontrol = idle\nteam = 1\n[city elm]\nciv = green\nat = 6,0\n"
                 "[group herald]\nciv = blue\nunit = worker\nat = 3,0\n"
                 "[goal visit]\ntask = reach\npiece = herald\ncity = elm");
    play_turns(fixture, 1);
    order_move(fixture, "herald", 6, 0);
    assert_ends(fixture, BLUE, "visit", 2);
}

static void a_launch_is_about_each_group_of_its_wave(void **state)
{
    (void)state;
    Fixture *fixture = fixture_new(
        NO_CAMPS "[map]\nrow = . . . . . . . . . .\n[civ blue]\ncontrol = human\n"
                 "[civ red]\ncontrol = script\n[city elm]\nciv = blue\nat = 0,0\n"
                 "[group sent]\nciv = red\nunit = warrior\nat = 8,0\n"
                 "[group left]\nciv = red\nunit = warrior\nat = 9,0\n[attack a]\nciv = red\n"
                 "[message no]\nevent = attack_launched\npiece = left\ntext = x\n"
                 "[message yes]\nevent = attack_launched\npiece = sent\ntext = x");
    play_turns(fixture, 2);
    assert_int_equal(count_events(fixture, EVENT_MESSAGE), 1);
    assert_int_equal(nth_event(fixture, EVENT_MESSAGE, 0)->subject,
                     rule_named(fixture, KIND_MESSAGE, "yes"));
    fixture_free(fixture);
}

static void the_end_of_a_wave_is_about_each_group_still_in_it(void **state)
{
    (void)state;
    const char *ini = NO_CAMPS
        "[map]\nrow = . . . . . . . . . .\n[civ blue]\ncontrol = human\n"
        "[civ red]\ncontrol = script\ngold = 500\n[city elm]\nciv = blue\nat = 0,0\n"
        "[group sent]\nciv = red\nunit = warrior\nat = 8,0\n"
        "[group left]\nciv = red\nunit = warrior\nat = 9,0\n[attack a]\nciv = red\ntarget = 5,0\n"
        "[message no]\nevent = wave_ended\npiece = left\ntext = x\n"
        "[message yes]\nevent = wave_ended\npiece = sent\ntext = x";
    assert_int_equal(report_of(ini).problems.count, 0);
    Fixture *fixture = fixture_new("%s", ini);
    play_turns(fixture, 20);
    assert_int_equal(count_events(fixture, EVENT_MESSAGE), 1);
    assert_int_equal(nth_event(fixture, EVENT_MESSAGE, 0)->subject,
                     rule_named(fixture, KIND_MESSAGE, "yes"));
    fixture_free(fixture);
}

static void clearing_a_camp_is_done_to_the_barbarians(void **state)
{
    (void)state;
    Fixture *fixture = fixture_new(VALLEY "[camp den]\nat = 5,0\n[goal raze]\ntask = count\n"
                                          "event = camp_cleared\nenemy = barbarians");
    order_move(fixture, "riders", 5, 0);
    assert_ends(fixture, BLUE, "raze", 1);
}

static void a_goal_opens_in_time_though_written_before_its_opener(void **state)
{
    (void)state;
    Fixture *fixture = fixture_new(VALLEY "[goal stay]\ntask = hold\nat = 2,0\nturn = 3\n"
                                          "after = live\n[goal live]\ntask = survive\nturn = 3");
    play_turns(fixture, 9);
    assert_ends(fixture, BLUE, "live", 3);
}

static void a_goal_for_all_is_won_by_whoever_meets_it_on_a_generated_map(void **state)
{
    (void)state;
    Fixture *fixture = fixture_new("[civ blue]\ncontrol = human\n[civ red]\ncontrol = auto\n"
                                   "[goal found]\nciv = all\ntask = count\nevent = city_founded\n"
                                   "by = self\nresult = instant_victory");
    play_turns(fixture, 40);
    CivId founder = nth_event(fixture, EVENT_CITY_FOUNDED, 0)->civ;
    assert_int_equal(objective_of(fixture->world, 0, founder).heard, 1);
    assert_int_equal(objective_of(fixture->world, 0, BLUE).heard, 0);
    assert_ends(fixture, founder, "found", nth_event(fixture, EVENT_CITY_FOUNDED, 0)->turn);
}

static void a_condition_can_be_aimed_at_things_drawn_in_play(void **state)
{
    (void)state;
    Fixture *fixture = fixture_new(VALLEY "[goal go]\ntask = reach\nat = 12,1");
    const GoalCondition *reach = &fixture->rules->objectives.items[0].condition;
    Aim aim = {BLUE, NONE, at(fixture, 5, 0), piece_named(fixture, "riders")->tag.serial, 0};
    assert_int_equal(condition_progress(fixture->world, reach, aim, 0).figure, 3);
    order_move(fixture, "riders", 5, 0);
    assert_true(condition_progress(fixture->world, reach, aim, 0).holds);
    aim.owner = RED;
    assert_false(condition_progress(fixture->world, reach, aim, 0).holds);
    fixture_free(fixture);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(surviving_wins_as_its_turn_ends),
        cmocka_unit_test(bringing_a_piece_to_a_hex_wins_at_once),
        cmocka_unit_test(a_missed_deadline_loses),
        cmocka_unit_test(holding_starts_again_when_the_hex_is_left),
        cmocka_unit_test(a_kept_piece_loses_the_game_when_it_goes),
        cmocka_unit_test(victory_needs_every_goal_and_a_met_one_stays_met),
        cmocka_unit_test(a_prisoner_is_rescued_by_taking_it_back),
        cmocka_unit_test(destroying_a_side_takes_all_its_groups),
        cmocka_unit_test(burning_the_only_mine_cuts_off_iron),
        cmocka_unit_test(a_deposit_is_exhausted_by_working_it),
        cmocka_unit_test(counted_events_can_spell_defeat),
        cmocka_unit_test(a_later_goal_opens_only_after_its_first),
        cmocka_unit_test(a_rival_can_win_by_its_own_goal),
        cmocka_unit_test(a_rival_that_fails_leaves_the_player_to_endure),
        cmocka_unit_test(messages_come_once_on_their_turn_or_after_another),
        cmocka_unit_test(a_message_waits_for_its_very_event_or_goal),
        cmocka_unit_test(every_event_of_a_story_is_one_of_the_game),
        cmocka_unit_test(reaching_the_gate_of_an_allys_city_is_reaching_it),
        cmocka_unit_test(a_launch_is_about_each_group_of_its_wave),
        cmocka_unit_test(the_end_of_a_wave_is_about_each_group_still_in_it),
        cmocka_unit_test(clearing_a_camp_is_done_to_the_barbarians),
        cmocka_unit_test(a_goal_opens_in_time_though_written_before_its_opener),
        cmocka_unit_test(a_goal_for_all_is_won_by_whoever_meets_it_on_a_generated_map),
        cmocka_unit_test(a_condition_can_be_aimed_at_things_drawn_in_play),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
