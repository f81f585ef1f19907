/* The play screen as a whole: its first picture, the mouse, tips, messages and leaving it. */
#include "support/play_scenario.h"

#include <string.h>

static void the_first_screen_states_the_goal_and_gives_a_tip_only_once(void **state)
{
    (void)state;
    const Rules *rules = rules_with("");
    GameSetup setup = setup_default(rules, 1);
    HeadlessPlay *play = headless_play_of(match_of(rules, &setup), RUN_ONE_LIFE);
    assert_shows(play, "Your goal");
    assert_shows(play, "Beacon");
    assert_shows(play, "Choose research");
    assert_shows(play, "Tip: Move the cursor");
    headless_play_press(play, "e<Enter>");
    assert_shows(play, "Turn 2/");
    assert_hides(play, "Tip: Move the cursor");
    headless_play_free(play);
    rules_release(rules);
}

static void the_mouse_selects_aims_orders_and_presses_hints(void **state)
{
    (void)state;
    HeadlessPlay *play = headless_play_new(
        FIELD_OF_PLAY PIECE("bow", "blue", "archer",
                            "5,0") "[hex 6,0]\nresource = iron\n[hex 7,0]\nresource = hides\n");
    headless_play_click(play, INPUT_CLICK, "Ar9");
    headless_play_click(play, INPUT_CLICK, "Fe");
    assert_at(play, "bow", 5, 0);
    headless_play_click(play, INPUT_CLICK, "1 <");
    assert_at(play, "bow", 6, 0);
    headless_play_click(play, INPUT_RIGHT_CLICK, "Hd");
    assert_at(play, "bow", 7, 0);
    headless_play_click(play, INPUT_CLICK, "end turn");
    assert_int_equal(play->game.world->turn, 2);
    headless_play_free(play);
}

static void the_command_list_finds_an_action_that_has_no_key(void **state)
{
    (void)state;
    HeadlessPlay *play = headless_play_new(FIELD_OF_PLAY);
    headless_play_press(play, ":zzz");
    assert_shows(play, "No command matches");
    headless_play_press(play, "<Enter><Ctrl-U>resi<Enter>");
    assert_shows(play, "Resign?");
    headless_play_press(play, "<Enter>");
    assert_true(play->game.world->outcome.over);
    headless_play_free(play);
}

static void a_scenario_message_names_a_key_that_then_closes_it_and_acts(void **state)
{
    (void)state;
    HeadlessPlay *play = headless_play_new(
        FIELD_OF_PLAY
        "[message hello]\nturn = 1\ntitle = Hello\ntext = Press {fortify} in {braces}.\n");
    assert_shows(play, "Press f in {braces}.");
    headless_play_resize(play, 120, 40);
    assert_shows(play, "Turn 1");
    headless_play_press(play, "f");
    assert_int_equal(hero(play)->stance, STANCE_FORTIFY);
    assert_hides(play, "{braces}");
    headless_play_press(play, "O");
    assert_shows(play, "{braces}");
    headless_play_free(play);
}

static void a_practice_save_loads_by_name(void **state)
{
    (void)state;
    HeadlessPlay *play = headless_play_new(FIELD_OF_PLAY);
    headless_play_press(play, "<F5>before<Enter>ee");
    assert_shows(play, "Turn 3/");
    headless_play_press(play, "<F9><Enter>");
    assert_shows(play, "Turn 1/");
    headless_play_free(play);
}

static void a_hang_up_inside_a_dialog_saves_the_turn_as_it_stands(void **state)
{
    (void)state;
    HeadlessPlay *play = headless_play_new(FIELD_OF_PLAY);
    headless_play_press(play, "l<Enter>D");
    match_commit_commands(play->game.match);
    uint64_t hash = match_hash(play->game.match);
    headless_play_send(play, (Input){.kind = INPUT_QUIT});
    SaveList runs = run_list();
    OpenRun resumed;
    assert_int_equal(runs.count, 1);
    assert_int_equal(run_resume(runs.items[0].id, false, &resumed, &(Line){""}), RESUME_DONE);
    assert_int_equal(match_hash(resumed.match), hash);
    open_run_free(&resumed);
    ARRAY_FREE(runs);
    headless_play_free(play);
}

static void a_small_window_says_what_it_needs_and_takes_no_orders(void **state)
{
    (void)state;
    HeadlessPlay *play = headless_play_new(FIELD_OF_PLAY);
    headless_play_resize(play, 79, 24);
    assert_shows(play, "needs 80x24");
    headless_play_press(play, "e");
    headless_play_resize(play, 1, 1);
    headless_play_resize(play, 80, 24);
    assert_shows(play, "Turn 1/");
    headless_play_free(play);
}

static void a_tip_outlasts_a_turn_that_is_ended_at_once(void **state)
{
    (void)state;
    const Rules *rules = rules_with(NO_CAMPS "[start]\nunits = warrior, settler\n");
    GameSetup setup = setup_default(rules, 1);
    HeadlessPlay *play = headless_play_of(match_new(rules, &setup, &(Line){""}), RUN_ONE_LIFE);
    headless_play_press(play, "ee");
    assert_shows(play, "Tip: Good city sites");
    headless_play_press(play, "ee");
    assert_shows(play, "Tip: Good city sites");
    headless_play_press(play, "eeeeee");
    assert_hides(play, "Tip: Good city sites");
    headless_play_free(play);
    rules_release(rules);
}

static void the_advisers_choose_for_a_turn_that_is_ended_undecided(void **state)
{
    (void)state;
    const Rules *rules = rules_with(NO_CAMPS);
    GameSetup setup = setup_default(rules, 1);
    HeadlessPlay *play = headless_play_of(match_of(rules, &setup), RUN_PRACTICE);
    const World *world = play->game.world;
    headless_play_press(play, "e");
    assert_shows(play, "advisers");
    assert_int_equal(civ_of(world, 0)->research, NONE);
    headless_play_press(play, "e");
    assert_int_not_equal(civ_of(world, 0)->research, NONE);
    assert_int_equal(city_of(world, civ_of(world, 0)->capital)->queue.count, 1);
    headless_play_free(play);
    rules_release(rules);
}

static void no_part_of_a_journey_that_revealed_an_enemy_is_undone(void **state)
{
    (void)state;
    HeadlessPlay *play = headless_play_new(FIELD_OF_PLAY PIECE("foe", "red", "warrior", "6,0"));
    headless_play_press(play, "llllllll<Enter>Z");
    assert_shows(play, "nothing to undo");
    assert_int_equal(hero(play)->stance, STANCE_GO);
    headless_play_free(play);
}

static void without_colour_a_rivals_pieces_carry_its_initial(void **state)
{
    (void)state;
    HeadlessPlay *play = headless_play_new(
        NO_CAMPS "[map]\nrow = . . . . .\n[civ blue]\ncontrol = human\n"
                 "[civ karth]\ncontrol = idle\n[group ours]\nciv = blue\nunit = warrior\nat = 1,0\n"
                 "[group theirs]\nciv = karth\nunit = spearman\nsoldiers = 7\nat = 3,0\n");
    play->ui.console.depth = DEPTH_NONE;
    headless_play_point(play, 0, 0);
    assert_shows(play, "KSp7");
    assert_hides(play, "BWa9");
    for (int32_t x = 2; x <= 3; x++) {
        headless_play_point(play, x, 0);
        assert_shows(play, "\\K/");
    }
    headless_play_point(play, 2, 0);
    headless_play_press(play, "zz");
    assert_shows(play, "<K");
    headless_play_press(play, "<Esc><Esc>ll");
    assert_hides(play, "Ww");
    headless_play_free(play);
}

static void an_escorted_civilian_keeps_off_the_name_of_a_city(void **state)
{
    (void)state;
    HeadlessPlay *play = headless_play_new(
        FIELD_OF_PLAY HOME PIECE("mate", "blue", "warrior", "2,2")
            PIECE("folk", "blue", "settler", "2,2") PIECE("keep", "blue", "warrior", "1,1")
                PIECE("hand", "blue", "worker", "1,1"));
    assert_shows(play, "*Alder");
    assert_shows(play, "Wa9+w");
    headless_play_free(play);
}

static void a_rush_is_offered_only_when_there_is_the_gold(void **state)
{
    (void)state;
    for (int32_t cost = 10; cost <= 1000; cost *= 100) {
        HeadlessPlay *play = headless_play_new(
            line_of("%s[building granary]\nrequires = none\ncost = %d\n",
                    "[map]\n" ROW ROW "[civ blue]\ncontrol = human\ngold = 500\n" HOME, cost)
                .text);
        assert_null(
            match_command(play->game.match,
                          &(Command){COMMAND_BUILD, .build = build_building(rule_named(
                                                        &play->game, KIND_BUILDING, "granary"))}));
        headless_play_press(play, "c");
        assert_shows(play, "rush: ");
        (cost == 10 ? assert_shows : assert_hides)(play, "r rush ");
        headless_play_free(play);
    }
}

static void a_scout_moved_by_hand_says_how_to_set_it_exploring_again(void **state)
{
    (void)state;
    HeadlessPlay *play = headless_play_new(
        NO_CAMPS "[map]\n" ROW ROW ROW
                 "[civ blue]\ncontrol = human\n" PIECE("eye", "blue", "scout", "0,1"));
    assert_null(match_command(play->game.match,
                              &(Command){COMMAND_STANCE, .piece = piece_id(&play->game, "eye"),
                                         .stance = STANCE_EXPLORE}));
    headless_play_press(play, "e");
    Point eye = hex_point(play->game.world->grid, piece_named(&play->game, "eye")->hex);
    select_at(play, eye.x, eye.y);
    headless_play_press(play, "h<Enter>");
    assert_shows(play, "x has it explore by itself");
    headless_play_free(play);
}

static void the_resources_in_view_are_named_below_the_map(void **state)
{
    (void)state;
    HeadlessPlay *play = headless_play_new(
        FIELD_OF_PLAY "[hex 5,1]\nresource = iron\n[hex 15,0]\nresource = wheat\n");
    assert_shows(play, "Fe Iron");
    assert_hides(play, "Wheat");
    headless_play_point(play, 14, 1);
    assert_shows(play, " Wheat ");
    headless_play_free(play);
}

static void a_narrow_bar_names_the_research_in_full(void **state)
{
    (void)state;
    const Rules *rules = rules_with("");
    GameSetup setup = setup_default(rules, 1);
    HeadlessPlay *play = headless_play_of(match_new(rules, &setup, &(Line){""}), RUN_PRACTICE);
    headless_play_press(play, "<Esc>");
    for (TechId tech = 0; tech < rules->techs.count; tech++) {
        if (!tech_is_open(rules, civ_of(play->game.world, 0), tech))
            continue;
        assert_null(
            match_command(play->game.match, &(Command){COMMAND_RESEARCH, 0, .subject = tech}));
        headless_play_resize(play, 80, 24);
        assert_shows(play, line_of("%s in ", rules->techs.items[tech].about.name).text);
    }
    headless_play_free(play);
    rules_release(rules);
}

static void a_message_has_help_and_is_still_there_after_it(void **state)
{
    (void)state;
    HeadlessPlay *play = headless_play_new(FIELD_OF_PLAY);
    headless_play_press(play, ":save under<Enter>a/b<Enter>?");
    assert_shows(play, "It asks nothing of you");
    headless_play_press(play, "<Esc>");
    assert_shows(play, "Not saved");
    headless_play_free(play);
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
        cmocka_unit_test(the_advisers_choose_for_a_turn_that_is_ended_undecided),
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
