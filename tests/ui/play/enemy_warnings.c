/* What the play screen tells of enemies: their moves, wishes, waves and Beacons. */
#include "game/score_and_beacon.h"
#include "support/play_scenario.h"

#include <string.h>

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

static void enemies_at_a_city_head_the_threats_and_hold_up_the_turn(void **state)
{
    (void)state;
    Stage *stage = stage_new(FIELD_OF_PLAY "[city far]\nname = Farby\nciv = blue\nat = 9,2\n" PIECE(
        "foe", "red", "warrior", "10,2"));
    stage_resize(stage, 100, 36);
    assert_shows(stage, "! 9 soldiers near Farby");
    assert_shows(stage, "Wa9 red, 1 E of Farby");
    stage_press(stage, "e");
    assert_shows(stage, "Farby: undefended");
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
    assert_true(beacon && beacon < strstr(screen, "soldiers near Alder"));
    for (const char *const *key = WORDS("O", "<Esc>R"); *key; key++) {
        stage_press(stage, *key);
        assert_shows(stage, "Beacon is lit at Lamp, 9 hexes E of Alder");
    }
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
    Stage *stage =
        stage_new(FIELD_OF_PLAY
                  "[civ green]\ncontrol = human\ntechs = all\n[city "
                  "lamp]\nname = Lamp\nciv = green\nat = 10,1\n[building beacon]\ncost = 100\n");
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

static void a_rest_near_an_enemy_is_warned_of(void **state)
{
    (void)state;
    Stage *stage = stage_new(FIELD_OF_PLAY "health = 20\n" PIECE("foe", "red", "warrior", "5,2"));
    select_at(stage, 3, 2);
    stage_press(stage, "r");
    assert_shows(stage, "It rests near an enemy");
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
        line_of("Green: all %d sighted", piece_named(&stage->game, "raider")->soldiers).text);
    assert_hides(stage, "soldiers near Alder");
    stage_free(stage);
}

static void a_wave_that_is_killed_to_a_man_is_no_threat_at_once(void **state)
{
    (void)state;
    Stage *stage =
        stage_new(FIELD_OF_PLAY HOME
                  "[civ green]\ncontrol = script\nteam = 7\n[attack raid]\nciv = green\ntarget = "
                  "1,1\nsoldiers = 1\n" PIECE("raider", "green", "archer", "5,2") "soldiers = 1\n");
    stage_press(stage, "cgee");
    assert_shows(stage, "! green");
    assert_shows(stage, "They lose all 1");
    stage_press(stage, "<Enter>");
    assert_null(piece_named(&stage->game, "raider"));
    assert_hides(stage, "! green");
    stage_free(stage);
}

static void a_persons_own_beacon_is_offered_dated_and_counted_down(void **state)
{
    (void)state;
    Stage *stage =
        stage_new(FIELD_OF_PLAY HOME "[building beacon]\ncost = 8\n[game]\nbeacon_turns = 10\n");
    stage_resize(stage, 100, 36);
    assert_shows(stage, "A Beacon at Alder could");
    assert_null(match_command(
        stage->game.match,
        &(Command){COMMAND_BUILD, 0,
                   .city = id_of_city(stage->game.world, city_named(&stage->game, "alder")),
                   .build = build_building(rule_named(&stage->game, KIND_BUILDING, "beacon"))}));
    stage_press(stage, "<Esc>e");
    assert_shows(stage, "The Beacon at Alder wins");
    while (!civ_of(stage->game.world, 0)->beacon_lit)
        stage_press(stage, "e");
    assert_shows(stage, "Hold Alder through turn");
    int32_t left =
        beacon_due(stage->game.world, civ_of(stage->game.world, 0)) - stage->game.world->turn + 1;
    assert_shows(stage, line_of("Win in %d", left).text);
    stage_free(stage);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(enemy_moves_are_played_back_and_a_key_skips_them),
        cmocka_unit_test(a_barbarian_says_what_it_wants),
        cmocka_unit_test(danger_counts_the_enemies_that_could_strike_a_hex),
        cmocka_unit_test(enemies_at_a_city_head_the_threats_and_hold_up_the_turn),
        cmocka_unit_test(a_rivals_lit_beacon_is_told_of_everywhere),
        cmocka_unit_test(the_goal_says_how_few_soldiers_the_rivals_must_have),
        cmocka_unit_test(a_rising_beacon_has_its_date_in_the_threats),
        cmocka_unit_test(a_wave_planned_under_siege_warns_of_it_and_offers_to_pass_turns),
        cmocka_unit_test(a_rest_near_an_enemy_is_warned_of),
        cmocka_unit_test(a_wave_at_a_city_is_one_threat_and_counts_its_dead),
        cmocka_unit_test(a_wave_that_is_killed_to_a_man_is_no_threat_at_once),
        cmocka_unit_test(a_persons_own_beacon_is_offered_dated_and_counted_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
