/* The play screen, by keys and clicks. */
#include "game/combat.h"
#include "game/victory.h"
#include "ui/field.h"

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

static void the_preview_is_the_fight_that_follows_a_walk(void **state)
{
    (void)state;
    Stage *stage = stage_new(FIELD_OF_PLAY PIECE(
        "foe", "red", "warrior", "5,2") "soldiers = 6\n" PIECE("mate", "blue", "warrior", "6,2"));
    stage_resize(stage, 160, 50);
    assert_shows(stage, "If you attack");
    assert_shows(stage, "flanking");
    assert_shows(stage, "Enter attack");
    char *preview = strdup(stage_text(stage));
    stage_press(stage, "<Enter>");
    const Piece *foe = piece_named(&stage->game, "foe");
    assert_contains(preview, line_of("They lose %d of 6, rest -%d%% health", 6 - foe->soldiers,
                                     FULL_HEALTH - foe->health)
                                 .text);
    assert_contains(preview, line_of("You lose %d of 9, rest -%d%% health",
                                     9 - hero(stage)->soldiers, FULL_HEALTH - hero(stage)->health)
                                 .text);
    assert_at(stage, "hero", 4, 2);
    free(preview);
    stage_free(stage);
}

static void ending_a_turn_asks_about_waste_but_not_about_idle_groups(void **state)
{
    (void)state;
    Stage *stage = stage_new(FIELD_OF_PLAY);
    stage_press(stage, "e");
    assert_int_equal(stage->game.world->turn, 2);
    stage_free(stage);

    stage = stage_new(FIELD_OF_PLAY HOME);
    stage_press(stage, "e");
    assert_shows(stage, "- Alder: choose a build");
    stage_press(stage, "<Esc>");
    assert_int_equal(stage->game.world->turn, 1);
    stage_press(stage, "e<Enter>");
    assert_int_equal(stage->game.world->turn, 2);
    stage_free(stage);
}

#define RAID                                                                                       \
    "[attack raid]\nciv = green\ndelay = 4 turns\ntarget = 1,1\nsoldiers = 9\ngroups = mixed\n"    \
    "[civ green]\nname = Green\ncontrol = script\nteam = 7\n" PIECE("raider", "green", "warrior",  \
                                                                    "11,0")

static void turns_pass_until_a_wave_is_announced_as_a_threat(void **state)
{
    (void)state;
    Stage *stage = stage_new(FIELD_OF_PLAY HOME RAID);
    stage_press(stage, "ll<Enter>E<Enter>");
    assert_int_equal(stage->game.world->turn, 6);
    assert_shows(stage, "! Green sent 9 soldiers");
    assert_shows(stage, "Alder ~turn ");
    assert_shows(stage, "from E");
    assert_shows(stage, "you have no guard there");
    stage_press(stage, "E<Enter>R");
    assert_int_equal(stage->game.world->turn, 7);
    assert_shows(stage, "Last wave: 9, in turn 5");
    stage_press(stage, "<Esc>e");
    assert_shows(stage, "- Alder: undefended");
    stage_free(stage);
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

static void enemy_moves_are_played_back_and_a_key_skips_them(void **state)
{
    (void)state;
    Stage *stage = stage_new(FIELD_OF_PLAY "soldiers = 2\n" PIECE("far", "blue", "warrior", "0,0")
                                 PIECE("thug", "barbarians", "warrior", "5,2"));
    stage->timed_waits = 0;
    stage_press(stage, " e");
    assert_shows(stage, "any key skips");
    assert_shows(stage, "Wa2");
    assert_shows(stage, "wa9");
    stage_press(stage, "e");
    assert_int_equal(stage->game.world->turn, 2);
    assert_hides(stage, "any key skips");
    assert_hides(stage, "Wa2");
    stage_free(stage);
}

static void a_barbarian_says_what_it_wants(void **state)
{
    (void)state;
    Stage *stage = stage_new(FIELD_OF_PLAY "[camp den]\nat = 5,2\n" PIECE(
        "thug", "barbarians", "warrior", "5,2") "soldiers = 3\n");
    stage_press(stage, " e");
    stage_point(stage, 5, 2);
    assert_shows(stage, "Wants");
    assert_shows(stage, "guard");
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

static void each_group_that_can_gain_by_attacking_is_aimed_in_turn(void **state)
{
    (void)state;
    Stage *stage = stage_new(FIELD_OF_PLAY PIECE("bow", "blue", "archer", "3,1")
                                 PIECE("foe", "red", "warrior", "4,2") "soldiers = 7\n");
    stage_press(stage, "<Enter><Enter>");
    assert_true(hero(stage)->attacked && piece_named(&stage->game, "bow")->attacked);
    assert_shows(stage, "1 Your Archers");
    stage_press(stage, "e");
    assert_int_equal(stage->game.world->turn, 2);
    stage_free(stage);
}

static void a_garrison_is_not_aimed_out_of_its_city_unless_asked(void **state)
{
    (void)state;
    Stage *stage =
        stage_new(FIELD_OF_PLAY "[city alder]\nciv = blue\nat = 3,2\n[cities]\nrange = 1\n" PIECE(
            "foe", "red", "warrior", "5,2") "soldiers = 2\n");
    assert_hides(stage, "can attack");
    stage_press(stage, "<Esc>t");
    assert_shows(stage, "They lose all 2");
    assert_shows(stage, "Leaves alder unguarded");
    stage_free(stage);
}

static void danger_counts_the_enemies_that_could_strike_a_hex(void **state)
{
    (void)state;
    Stage *stage =
        stage_new(FIELD_OF_PLAY "soldiers = 1\n" PIECE("foe", "red", "warrior", "5,2")
                      PIECE("bow", "red", "archer", "4,1") "[unit archer]\nmoves = 2\nrange = 2\n");
    stage_press(stage, "h");
    assert_shows(stage, "Ends in reach of 1 enemy");
    stage_press(stage, "ll");
    assert_shows(stage, "Ends in reach of 2 enemies");
    stage_press(stage, "ho");
    assert_shows(stage, "| . | 1 >Wa1< 2 |Wa9| 2 |");
    stage_free(stage);
}

static void any_order_answers_the_question_about_waste(void **state)
{
    (void)state;
    Stage *stage = stage_new(FIELD_OF_PLAY PIECE("folk", "blue", "settler", "6,2"));
    stage_press(stage, "e");
    assert_shows(stage, "- Settler: found a city?");
    stage_press(stage, "F");
    assert_int_equal(civ_named(&stage->game, "blue")->facts.cities.count, 1);
    assert_int_equal(stage->game.world->turn, 1);
    stage_free(stage);
}

static void cities_left_on_science_are_offered_a_good_new_building_all_at_once(void **state)
{
    (void)state;
    Stage *stage = stage_new(NO_CAMPS "[map]\n" ROW ROW "[civ blue]\ncontrol = human\n" HOME
                                      "[city birch]\nname = Birch\nciv = blue\nat = 8,1\n"
                                      "[tech pottery]\ncost = 1\n[building granary]\nrequires = "
                                      "pottery\ncost = 4\neffects = food +9, production +9\n");
    Match *match = stage->game.match;
    for (CityId city = 0; city < 2; city++)
        assert_null(match_command(
            match, &(Command){COMMAND_BUILD, .city = city, .build = build_yield(BUILD_SCIENCE)}));
    assert_null(match_command(
        match,
        &(Command){COMMAND_RESEARCH, .subject = rule_named(&stage->game, KIND_TECH, "pottery")}));
    stage_press(stage, "<Esc>e");
    assert_shows(stage, "A new building is open");
    stage_press(stage, "<Tab><Esc><Tab>");
    assert_shows(stage, "- Birch: Granary");
    stage_press(stage, "<Enter>");
    assert_hides(stage, "A new building is open");
    EACH (const City, city, stage->game.world->cities) {
        assert_int_equal(city->queue.items[0].kind, BUILD_BUILDING);
        assert_int_equal(city->queue.items[1].kind, BUILD_SCIENCE);
    }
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

static void enemies_at_a_city_head_the_threats_and_hold_up_the_turn(void **state)
{
    (void)state;
    Stage *stage = stage_new(FIELD_OF_PLAY "[city far]\nname = Farby\nciv = blue\nat = 9,2\n" PIECE(
        "foe", "red", "warrior", "10,2"));
    stage_resize(stage, 100, 36);
    assert_shows(stage, "! 9 enemy soldiers at Farby");
    assert_shows(stage, "Wa9 red, 1 E of Farby");
    stage_press(stage, "e");
    assert_shows(stage, "Farby: undefended");
    stage_free(stage);
}

static void the_key_for_an_enemy_takes_up_a_group_that_can_attack_it(void **state)
{
    (void)state;
    Stage *stage = stage_new(FIELD_OF_PLAY PIECE("mate", "blue", "warrior", "9,2")
                                 PIECE("foe", "red", "warrior", "10,2"));
    select_at(stage, 3, 2);
    stage_press(stage, "t<Enter>");
    assert_at(stage, "hero", 3, 2);
    assert_true(piece_named(&stage->game, "mate")->attacked);
    stage_free(stage);
}

static void a_group_is_offered_an_attack_on_its_way_but_not_once_told_to_dig_in(void **state)
{
    (void)state;
    Stage *stage = stage_new(FIELD_OF_PLAY PIECE("foe", "red", "warrior", "6,1") "soldiers = 2\n");
    stage_press(stage, "llllllll<Enter>e");
    assert_int_equal(hero(stage)->stance, STANCE_GO);
    assert_shows(stage, "Enter attack");
    stage_press(stage, "f");
    assert_hides(stage, "can attack");
    stage_press(stage, "e");
    assert_int_equal(stage->game.world->turn, 3);
    stage_free(stage);
}

static void a_rivals_lit_beacon_is_told_of_everywhere(void **state)
{
    (void)state;
    Stage *stage = stage_new(FIELD_OF_PLAY HOME PIECE(
        "foe", "red", "warrior", "2,0") "[civ green]\ncontrol = script\n[city lamp]\nname = "
                                        "Lamp\nciv = green\nat = 10,1\nbuildings = beacon\n");
    stage_press(stage, "ee");
    assert_shows(stage, "Beacon in ");
    const char *screen = stage_text(stage), *beacon = strstr(screen, "! green's Beacon");
    assert_true(beacon && beacon < strstr(screen, "soldiers at Alder"));
    for (const char *const *key = WORDS("O", "<Esc>R"); *key; key++) {
        stage_press(stage, *key);
        assert_shows(stage, "Beacon is lit at Lamp, 9 hexes E of Alder");
    }
    stage_free(stage);
}

static void a_hopeless_attack_is_not_offered_and_is_asked_about(void **state)
{
    (void)state;
    Stage *stage =
        stage_new(FIELD_OF_PLAY "soldiers = 1\n" PIECE("foe", "red", "swordsman", "4,2"));
    stage_press(stage, "<Esc><Esc>t<Enter>");
    assert_shows(stage, "can attack it this turn, and live");
    select_at(stage, 3, 2);
    stage_press(stage, "l<Enter>");
    assert_shows(stage, "will all die");
    stage_press(stage, "<Esc>");
    assert_non_null(hero(stage));
    stage_free(stage);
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

static void an_enter_from_habit_after_a_go_to_does_not_fire_the_next_group(void **state)
{
    (void)state;
    Stage *stage = stage_new(FIELD_OF_PLAY PIECE("mate", "blue", "warrior", "9,2")
                                 PIECE("foe", "red", "warrior", "10,2") "soldiers = 2\n");
    select_at(stage, 3, 2);
    stage_press(stage, "llg<Enter>");
    assert_at(stage, "hero", 5, 2);
    assert_false(piece_named(&stage->game, "mate")->attacked);
    stage_press(stage, "<Enter>");
    assert_true(piece_named(&stage->game, "mate")->attacked);
    stage_free(stage);
}

static void a_shot_that_needs_a_step_says_that_it_ends_in_reach(void **state)
{
    (void)state;
    Stage *stage = stage_new(FIELD_OF_PLAY PIECE("bows", "blue", "archer", "8,2") PIECE(
        "eye", "blue", "scout", "11,0") PIECE("foe", "red", "warrior", "11,2"));
    select_at(stage, 8, 2);
    stage_press(stage, "lll");
    assert_shows(stage, "You lose nothing");
    assert_shows(stage, "Ends in reach of 1 enemy");
    stage_free(stage);
}

static void a_turn_ended_all_the_same_is_not_held_up_again(void **state)
{
    (void)state;
    Stage *stage = stage_new(FIELD_OF_PLAY HOME PIECE("hand", "blue", "worker", "5,2"));
    select_at(stage, 5, 2);
    stage_press(stage, "lll<Enter>ee");
    assert_int_equal(stage->game.world->turn, 2);
    stage_press(stage, "ee");
    assert_at(stage, "hand", 8, 2);
    assert_int_equal(stage->game.world->turn, 3);
    stage_free(stage);
}

static void the_goal_says_how_few_soldiers_the_rivals_must_have(void **state)
{
    (void)state;
    Stage *stage = stage_new(
        FIELD_OF_PLAY HOME PIECE("foe", "red", "warrior", "5,2") "[game]\nconquest_lead = 3\n");
    stage_resize(stage, 160, 50);
    stage_press(stage, "O");
    assert_shows(stage, "With your 9 soldiers, rivals must have 3");
    stage_free(stage);
}

static void a_rising_beacon_has_its_date_in_the_threats(void **state)
{
    (void)state;
    Stage *stage = stage_new(FIELD_OF_PLAY "[civ green]\ncontrol = human\ntechs = all\n[city "
                                           "lamp]\nname = Lamp\nciv = green\nat = 10,1\n");
    Build beacon = build_building(rule_named(&stage->game, KIND_BUILDING, "beacon"));
    stage_press(stage, "<Enter>e");
    const Civ *green = civ_named(&stage->game, "green");
    assert_null(match_command(stage->game.match,
                              &(Command){COMMAND_BUILD, id_of_civ(stage->game.world, green),
                                         .city = green->capital, .build = beacon}));
    stage_press(stage, "<Enter>e<Enter>e<Enter>e<Enter>");
    assert_shows(stage,
                 line_of("rising: wins ~turn %d", beacon_expected(stage->game.world, green)).text);
    stage_free(stage);
}

static void a_group_outside_a_besieged_city_holds_up_the_turn(void **state)
{
    (void)state;
    Stage *stage = stage_new(FIELD_OF_PLAY "soldiers = 1\n" HOME PIECE(
        "foe", "red", "swordsman", "3,1") PIECE("rear", "red", "archer", "5,1"));
    assert_shows(stage, "! 18 soldiers at Alder");
    assert_shows(stage, "The enemy is near this group");
    stage_press(stage, "e");
    assert_shows(stage, "- Warriors: enemy near");
    stage_press(stage, "fe");
    assert_hides(stage, "enemy near");
    stage_free(stage);
}

static void an_advance_that_throws_away_an_attack_is_asked_about(void **state)
{
    (void)state;
    Stage *stage =
        stage_new(FIELD_OF_PLAY PIECE("foe", "red", "warrior", "3,1") "soldiers = 2\n" PIECE(
            "far", "red", "archer", "8,2") PIECE("eye", "blue", "scout", "9,4"));
    select_at(stage, 3, 2);
    stage_press(stage, "lllll<Enter>");
    assert_shows(stage, "Give up an attack?");
    stage_press(stage, "<Esc><Enter>");
    assert_true(hero(stage)->attacked);
    stage_free(stage);
}

static void a_piece_that_arrives_says_that_the_turn_is_not_over(void **state)
{
    (void)state;
    Stage *stage = stage_new(FIELD_OF_PLAY PIECE("folk", "blue", "settler", "6,2"));
    stage_press(stage, "lll<Enter>ee");
    assert_shows(stage, "The turn is not over. A piece has arrived");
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

static void a_garrison_is_not_offered_a_close_trade(void **state)
{
    (void)state;
    Stage *stage = stage_new(FIELD_OF_PLAY HOME PIECE("keep", "blue", "warrior", "1,1")
                                 PIECE("foe", "red", "warrior", "0,1"));
    select_at(stage, 1, 1);
    stage_press(stage, "h");
    assert_shows(stage, "If you attack:");
    stage_press(stage, "e");
    assert_shows(stage, "Still undecided");
    assert_hides(stage, "can attack");
    stage_free(stage);
}

static void a_wave_planned_under_siege_warns_of_it_and_offers_to_pass_turns(void **state)
{
    (void)state;
    Stage *stage = stage_new(FIELD_OF_PLAY HOME PIECE("foe", "red", "warrior", "0,1"));
    stage_press(stage, "W");
    stage_point(stage, 14, 2);
    stage_press(stage, "<Enter>");
    assert_shows(stage, "Beware");
    stage_press(stage, "<Enter>");
    stage_press(stage, "E");
    assert_shows(stage, "E again to pass turns");
    stage_free(stage);
}

static void the_key_for_an_enemy_says_when_it_changes_hands_and_passes_over_scouts(void **state)
{
    (void)state;
    for (int32_t scouts = 0; scouts < 2; scouts++) {
        Stage *stage =
            stage_new(scouts ? FIELD_OF_PLAY PIECE("mate", "blue", "scout", "9,2")
                                   PIECE("foe", "red", "warrior", "10,2") "soldiers = 1\n"
                             : FIELD_OF_PLAY PIECE("mate", "blue", "warrior", "9,2")
                                   PIECE("foe", "red", "warrior", "10,2"));
        select_at(stage, 3, 2);
        stage_press(stage, "t");
        assert_shows(stage, scouts ? "Out of reach this turn" : "so your 9 Warriors are selected");
        stage_free(stage);
    }
}

static void a_rest_near_an_enemy_is_warned_of(void **state)
{
    (void)state;
    Stage *stage = stage_new(FIELD_OF_PLAY "health = 20\n" PIECE("foe", "red", "warrior", "5,2"));
    select_at(stage, 3, 2);
    stage_press(stage, "r");
    assert_shows(stage, "It rests near an enemy");
    stage_free(stage);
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

static void a_wave_at_a_city_is_one_threat_and_counts_its_dead(void **state)
{
    (void)state;
    Stage *stage = stage_new(FIELD_OF_PLAY HOME RAID);
    const World *world = stage->game.world;
    stage_resize(stage, 160, 50);
    while (world->turn < 20 && piece_named(&stage->game, "raider")->soldiers == 9)
        stage_press(stage, "e");
    assert_shows(
        stage,
        line_of("Green: all %d in sight", piece_named(&stage->game, "raider")->soldiers).text);
    assert_hides(stage, "soldiers at Alder");
    stage_free(stage);
}

static void new_scouts_stay_at_home_while_a_wave_is_nearly_due(void **state)
{
    (void)state;
    Stage *stage = stage_new(FIELD_OF_PLAY HOME RAID);
    const World *world = stage->game.world;
    const Civ *green = civ_named(&stage->game, "green"), *blue = civ_named(&stage->game, "blue");
    while (green->waves.count == 0 || green->waves.items[0].arrival - world->turn > 3) {
        assert_true(world->turn < 20);
        stage_press(stage, "e");
    }
    Command build = {COMMAND_BUILD, .city = blue->capital,
                     .build = build_unit(rule_named(&stage->game, KIND_UNIT, "scout"))};
    assert_null(match_command(stage->game.match, &build));
    assert_null(match_command(stage->game.match, &(Command){COMMAND_RUSH, .city = blue->capital}));
    const Piece *scout = piece_of(world, blue->facts.pieces.items[1]);
    for (int32_t turn = world->turn; world->turn < turn + 2;)
        stage_press(stage, "e");
    assert_int_equal(scout->unit, build.build.unit);
    assert_in_range(distance(world, scout->hex, at(&stage->game, 1, 1)), 0, 1);
    assert_int_equal(scout->stance, STANCE_NONE);
    stage_free(stage);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_screen_states_the_goal_and_gives_a_tip_only_once),
        cmocka_unit_test(the_preview_is_the_fight_that_follows_a_walk),
        cmocka_unit_test(each_group_that_can_gain_by_attacking_is_aimed_in_turn),
        cmocka_unit_test(a_garrison_is_not_aimed_out_of_its_city_unless_asked),
        cmocka_unit_test(danger_counts_the_enemies_that_could_strike_a_hex),
        cmocka_unit_test(any_order_answers_the_question_about_waste),
        cmocka_unit_test(ending_a_turn_asks_about_waste_but_not_about_idle_groups),
        cmocka_unit_test(turns_pass_until_a_wave_is_announced_as_a_threat),
        cmocka_unit_test(the_mouse_selects_aims_orders_and_presses_hints),
        cmocka_unit_test(enemy_moves_are_played_back_and_a_key_skips_them),
        cmocka_unit_test(a_barbarian_says_what_it_wants),
        cmocka_unit_test(the_command_list_finds_an_action_that_has_no_key),
        cmocka_unit_test(a_scenario_message_names_a_key_that_then_closes_it_and_acts),
        cmocka_unit_test(a_practice_save_loads_by_name),
        cmocka_unit_test(cities_left_on_science_are_offered_a_good_new_building_all_at_once),
        cmocka_unit_test(a_tip_outlasts_a_turn_that_is_ended_at_once),
        cmocka_unit_test(a_hang_up_inside_a_dialog_saves_the_turn_as_it_stands),
        cmocka_unit_test(enemies_at_a_city_head_the_threats_and_hold_up_the_turn),
        cmocka_unit_test(the_key_for_an_enemy_takes_up_a_group_that_can_attack_it),
        cmocka_unit_test(a_group_is_offered_an_attack_on_its_way_but_not_once_told_to_dig_in),
        cmocka_unit_test(a_rivals_lit_beacon_is_told_of_everywhere),
        cmocka_unit_test(a_hopeless_attack_is_not_offered_and_is_asked_about),
        cmocka_unit_test(no_part_of_a_journey_that_revealed_an_enemy_is_undone),
        cmocka_unit_test(without_colour_a_rivals_pieces_carry_its_initial),
        cmocka_unit_test(a_small_window_says_what_it_needs_and_takes_no_orders),
        cmocka_unit_test(an_enter_from_habit_after_a_go_to_does_not_fire_the_next_group),
        cmocka_unit_test(a_shot_that_needs_a_step_says_that_it_ends_in_reach),
        cmocka_unit_test(a_turn_ended_all_the_same_is_not_held_up_again),
        cmocka_unit_test(the_goal_says_how_few_soldiers_the_rivals_must_have),
        cmocka_unit_test(a_rising_beacon_has_its_date_in_the_threats),
        cmocka_unit_test(a_group_outside_a_besieged_city_holds_up_the_turn),
        cmocka_unit_test(an_advance_that_throws_away_an_attack_is_asked_about),
        cmocka_unit_test(a_piece_that_arrives_says_that_the_turn_is_not_over),
        cmocka_unit_test(an_escorted_civilian_keeps_off_the_name_of_a_city),
        cmocka_unit_test(a_rush_is_offered_only_when_there_is_the_gold),
        cmocka_unit_test(a_garrison_is_not_offered_a_close_trade),
        cmocka_unit_test(a_wave_planned_under_siege_warns_of_it_and_offers_to_pass_turns),
        cmocka_unit_test(the_key_for_an_enemy_says_when_it_changes_hands_and_passes_over_scouts),
        cmocka_unit_test(a_rest_near_an_enemy_is_warned_of),
        cmocka_unit_test(a_scout_moved_by_hand_says_how_to_set_it_exploring_again),
        cmocka_unit_test(a_wave_at_a_city_is_one_threat_and_counts_its_dead),
        cmocka_unit_test(new_scouts_stay_at_home_while_a_wave_is_nearly_due),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
