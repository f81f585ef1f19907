/* The play screen as a whole: its first picture, the mouse, tips, messages and leaving it. */
#include "support/play_scenario.h"

#include <string.h>

static void the_first_screen_states_the_goal_and_gives_a_tip_only_once(void **state)
{
    (void)state;
    const Rules *rules = rules_with("");
    Setup setup = setup_default(rules, 1);
    Stage *stage = stage_of(match_of(rules, &setup), RUN_ONE_LIFE);
    assert_shows(stage, "Your goal");
    assert_shows(stage, "Beacon");
    assert_shows(stage, "Choose research");
    assert_shows(stage, "Tip: Move the cursor");
    stage_press(stage, "e<Enter>");
    assert_shows(stage, "Turn 2/");
    assert_hides(stage, "Tip: Move the cursor");
    stage_free(stage);
    rules_release(rules);
}

static void the_mouse_selects_aims_orders_and_presses_hints(void **state)
{
    (void)state;
    Stage *stage = stage_new(
        FIELD_OF_PLAY PIECE("bow", "blue", "archer",
                            "5,0") "[hex 6,0]\nresource = iron\n[hex 7,0]\nresource = hides\n");
    stage_click(stage, INPUT_CLICK, "Ar9");
    stage_click(stage, INPUT_CLICK, "Fe");
    assert_at(stage, "bow", 5, 0);
    stage_click(stage, INPUT_CLICK, "1 <");
    assert_at(stage, "bow", 6, 0);
    stage_click(stage, INPUT_RIGHT_CLICK, "Hd");
    assert_at(stage, "bow", 7, 0);
    stage_click(stage, INPUT_CLICK, "end turn");
    assert_int_equal(stage->game.world->turn, 2);
    stage_free(stage);
}

static void the_command_list_finds_an_action_that_has_no_key(void **state)
{
    (void)state;
    Stage *stage = stage_new(FIELD_OF_PLAY);
    stage_press(stage, ":zzz");
    assert_shows(stage, "No command matches");
    stage_press(stage, "<Enter><Ctrl-U>resi<Enter>");
    assert_shows(stage, "Resign?");
    stage_press(stage, "<Enter>");
    assert_true(stage->game.world->outcome.over);
    stage_free(stage);
}

static void a_scenario_message_names_a_key_that_then_closes_it_and_acts(void **state)
{
    (void)state;
    Stage *stage = stage_new(
        FIELD_OF_PLAY
        "[message hello]\nturn = 1\ntitle = Hello\ntext = Press {fortify} in {braces}.\n");
    assert_shows(stage, "Press f in {braces}.");
    stage_resize(stage, 120, 40);
    assert_shows(stage, "Turn 1");
    stage_press(stage, "f");
    assert_int_equal(hero(stage)->stance, STANCE_FORTIFY);
    assert_hides(stage, "{braces}");
    stage_press(stage, "O");
    assert_shows(stage, "{braces}");
    stage_free(stage);
}

static void a_practice_save_loads_by_name(void **state)
{
    (void)state;
    Stage *stage = stage_new(FIELD_OF_PLAY);
    stage_press(stage, "<F5>before<Enter>ee");
    assert_shows(stage, "Turn 3/");
    stage_press(stage, "<F9><Enter>");
    assert_shows(stage, "Turn 1/");
    stage_free(stage);
}

static void a_hang_up_inside_a_dialog_saves_the_turn_as_it_stands(void **state)
{
    (void)state;
    Stage *stage = stage_new(FIELD_OF_PLAY);
    stage_press(stage, "l<Enter>D");
    match_settle(stage->game.match);
    uint64_t hash = match_hash(stage->game.match);
    stage_send(stage, (Input){.kind = INPUT_QUIT});
    SavedList runs = run_list();
    Resumed resumed;
    assert_int_equal(runs.count, 1);
    assert_int_equal(run_resume(runs.items[0].id, false, &resumed, &(Line){""}), RESUME_DONE);
    assert_int_equal(match_hash(resumed.match), hash);
    resumed_free(&resumed);
    ARRAY_FREE(runs);
    stage_free(stage);
}

static void a_small_window_says_what_it_needs_and_takes_no_orders(void **state)
{
    (void)state;
    Stage *stage = stage_new(FIELD_OF_PLAY);
    stage_resize(stage, 79, 24);
    assert_shows(stage, "needs 80x24");
    stage_press(stage, "e");
    stage_resize(stage, 1, 1);
    stage_resize(stage, 80, 24);
    assert_shows(stage, "Turn 1/");
    stage_free(stage);
}

static void a_tip_outlasts_a_turn_that_is_ended_at_once(void **state)
{
    (void)state;
    const Rules *rules = rules_with(NO_CAMPS "[start]\nunits = warrior\n");
    Setup setup = setup_default(rules, 1);
    Stage *stage = stage_of(match_new(rules, &setup, &(Line){""}), RUN_ONE_LIFE);
    stage_press(stage, "ee");
    assert_shows(stage, "Tip: Press Tab");
    stage_press(stage, "ee");
    assert_shows(stage, "Tip: Press Tab");
    stage_press(stage, "eeeeee");
    assert_hides(stage, "Tip: Press Tab");
    stage_free(stage);
    rules_release(rules);
}

static void no_part_of_a_journey_that_revealed_an_enemy_is_undone(void **state)
{
    (void)state;
    Stage *stage = stage_new(FIELD_OF_PLAY PIECE("foe", "red", "warrior", "6,0"));
    stage_press(stage, "llllllll<Enter>Z");
    assert_shows(stage, "nothing to undo");
    assert_int_equal(hero(stage)->stance, STANCE_GO);
    stage_free(stage);
}

static void without_colour_a_rivals_pieces_carry_its_initial(void **state)
{
    (void)state;
    Stage *stage = stage_new(
        NO_CAMPS "[map]\nrow = . . . . .\n[civ blue]\ncontrol = human\n"
                 "[civ karth]\ncontrol = idle\n[group ours]\nciv = blue\nunit = warrior\nat = 1,0\n"
                 "[group theirs]\nciv = karth\nunit = spearman\nsoldiers = 7\nat = 3,0\n");
    stage->ui.console.depth = DEPTH_NONE;
    stage_point(stage, 0, 0);
    assert_shows(stage, "KSp7");
    assert_hides(stage, "BWa9");
    for (int32_t x = 2; x <= 3; x++) {
        stage_point(stage, x, 0);
        assert_shows(stage, "\\K/");
    }
    stage_point(stage, 2, 0);
    stage_press(stage, "zz");
    assert_shows(stage, "<K");
    stage_press(stage, "<Esc><Esc>ll");
    assert_hides(stage, "Ww");
    stage_free(stage);
}

static void an_escorted_civilian_keeps_off_the_name_of_a_city(void **state)
{
    (void)state;
    Stage *stage = stage_new(FIELD_OF_PLAY HOME PIECE("mate", "blue", "warrior", "2,2")
                                 PIECE("folk", "blue", "settler", "2,2")
                                     PIECE("keep", "blue", "warrior", "1,1")
                                         PIECE("hand", "blue", "worker", "1,1"));
    assert_shows(stage, "*Alder");
    assert_shows(stage, "Wa9+w");
    stage_free(stage);
}

static void a_rush_is_offered_only_when_there_is_the_gold(void **state)
{
    (void)state;
    for (int32_t cost = 10; cost <= 1000; cost *= 100) {
        Stage *stage = stage_new(
            line_of("%s[building granary]\nrequires = none\ncost = %d\n",
                    "[map]\n" ROW ROW "[civ blue]\ncontrol = human\ngold = 500\n" HOME, cost)
                .text);
        assert_null(
            match_command(stage->game.match,
                          &(Command){COMMAND_BUILD, .build = build_building(rule_named(
                                                        &stage->game, KIND_BUILDING, "granary"))}));
        stage_press(stage, "c");
        assert_shows(stage, "rush: ");
        (cost == 10 ? assert_shows : assert_hides)(stage, "r rush ");
        stage_free(stage);
    }
}

static void a_scout_moved_by_hand_says_how_to_set_it_exploring_again(void **state)
{
    (void)state;
    Stage *stage = stage_new(NO_CAMPS "[map]\n" ROW ROW ROW "[civ blue]\ncontrol = human\n" PIECE(
        "eye", "blue", "scout", "0,1"));
    assert_null(match_command(stage->game.match,
                              &(Command){COMMAND_STANCE, .piece = piece_id(&stage->game, "eye"),
                                         .stance = STANCE_EXPLORE}));
    stage_press(stage, "e");
    Point eye = hex_point(stage->game.world->grid, piece_named(&stage->game, "eye")->hex);
    select_at(stage, eye.x, eye.y);
    stage_press(stage, "h<Enter>");
    assert_shows(stage, "x has it explore by itself");
    stage_free(stage);
}

static void the_resources_in_view_are_named_below_the_map(void **state)
{
    (void)state;
    Stage *stage =
        stage_new(FIELD_OF_PLAY "[hex 5,1]\nresource = iron\n[hex 15,0]\nresource = wheat\n");
    assert_shows(stage, "Fe Iron");
    assert_hides(stage, "Wheat");
    stage_point(stage, 14, 1);
    assert_shows(stage, " Wheat ");
    stage_free(stage);
}

static void a_narrow_bar_names_the_research_in_full(void **state)
{
    (void)state;
    const Rules *rules = rules_with("");
    Setup setup = setup_default(rules, 1);
    Stage *stage = stage_of(match_new(rules, &setup, &(Line){""}), RUN_PRACTICE);
    stage_press(stage, "<Esc>");
    for (TechId tech = 0; tech < rules->techs.count; tech++) {
        if (!tech_is_open(rules, civ_of(stage->game.world, 0), tech))
            continue;
        assert_null(
            match_command(stage->game.match, &(Command){COMMAND_RESEARCH, 0, .subject = tech}));
        stage_resize(stage, 80, 24);
        assert_shows(stage, line_of("%s in ", rules->techs.items[tech].about.name).text);
    }
    stage_free(stage);
    rules_release(rules);
}

static void a_message_has_help_and_is_still_there_after_it(void **state)
{
    (void)state;
    Stage *stage = stage_new(FIELD_OF_PLAY);
    stage_press(stage, ":save under<Enter>a/b<Enter>?");
    assert_shows(stage, "It asks nothing of you");
    stage_press(stage, "<Esc>");
    assert_shows(stage, "Not saved");
    stage_free(stage);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_screen_states_the_goal_and_gives_a_tip_only_once),
        cmocka_unit_test(the_mouse_selects_aims_orders_and_presses_hints),
        cmocka_unit_test(the_command_list_finds_an_action_that_has_no_key),
        cmocka_unit_test(a_scenario_message_names_a_key_that_then_closes_it_and_acts),
        cmocka_unit_test(a_practice_save_loads_by_name),
        cmocka_unit_test(a_tip_outlasts_a_turn_that_is_ended_at_once),
        cmocka_unit_test(a_hang_up_inside_a_dialog_saves_the_turn_as_it_stands),
        cmocka_unit_test(no_part_of_a_journey_that_revealed_an_enemy_is_undone),
        cmocka_unit_test(without_colour_a_rivals_pieces_carry_its_initial),
        cmocka_unit_test(a_small_window_says_what_it_needs_and_takes_no_orders),
        cmocka_unit_test(an_escorted_civilian_keeps_off_the_name_of_a_city),
        cmocka_unit_test(a_rush_is_offered_only_when_there_is_the_gold),
        cmocka_unit_test(a_scout_moved_by_hand_says_how_to_set_it_exploring_again),
        cmocka_unit_test(the_resources_in_view_are_named_below_the_map),
        cmocka_unit_test(a_narrow_bar_names_the_research_in_full),
        cmocka_unit_test(a_message_has_help_and_is_still_there_after_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
