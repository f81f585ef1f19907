/* What the play screen tells of enemies: their moves, wishes, waves and Beacons. */
#include "game/score.h"
#include "game/victory.h"
#include "support/play_scenario.h"
#include "view/incoming_attacks.h"
#include "world/primitive_edits.h"

#include <string.h>

static void enemy_moves_are_played_back_and_a_key_skips_them(void **state)
{
    (void)state;
    HeadlessPlay *play = headless_play_new(FIELD_OF_PLAY "soldiers = 2\n" PIECE(
        "far", "blue", "warrior", "0,0") PIECE("thug", "barbarians", "warrior", "5,2"));
    play->timed_waits = 0;
    headless_play_press(play, " e");
    assert_shows(play, "any key skips");
    assert_shows(play, "Wa2");
    assert_shows(play, "wa9");
    headless_play_press(play, "e");
    assert_int_equal(play->game.world->turn, 2);
    assert_hides(play, "any key skips");
    assert_hides(play, "Wa2");
    headless_play_free(play);
}

static void a_barbarian_says_what_it_wants(void **state)
{
    (void)state;
    HeadlessPlay *play = headless_play_new(FIELD_OF_PLAY "[camp den]\nat = 5,2\n" PIECE(
        "thug", "barbarians", "warrior", "5,2") "soldiers = 3\n");
    headless_play_press(play, " e");
    headless_play_point(play, 5, 2);
    assert_shows(play, "Wants");
    assert_shows(play, "guard");
    headless_play_free(play);
}

static void danger_counts_the_enemies_that_could_strike_a_hex(void **state)
{
    (void)state;
    HeadlessPlay *play = headless_play_new(
        FIELD_OF_PLAY "soldiers = 1\n" PIECE("foe", "red", "warrior", "5,2")
            PIECE("bow", "red", "archer", "4,1") "[unit archer]\nmoves = 2\nrange = 2\n");
    headless_play_press(play, "h");
    assert_shows(play, "Ends in reach of 1 enemy");
    headless_play_press(play, "ll");
    assert_shows(play, "Ends in reach of 2 enemies");
    headless_play_press(play, "ho");
    assert_shows(play, "| . | 1 >Wa1< 2 |Wa9| 2 |");
    headless_play_free(play);
}

static void enemies_at_a_city_head_the_threats_and_hold_up_the_turn(void **state)
{
    (void)state;
    HeadlessPlay *play = headless_play_new(
        FIELD_OF_PLAY
        "[cities]\ndefenders = 0\n[city far]\nname = Farby\nciv = blue\nat = 9,2\n" PIECE(
            "foe", "red", "warrior", "10,2"));
    headless_play_resize(play, 100, 36);
    assert_shows(play, "! 9 soldiers near Farby");
    assert_shows(play, "Wa9 red, 1 E of Farby");
    headless_play_press(play, "e");
    assert_shows(play, "Farby: undefended");
    headless_play_free(play);
}

static void a_rivals_lit_beacon_is_told_of_everywhere(void **state)
{
    (void)state;
    HeadlessPlay *play = headless_play_new(FIELD_OF_PLAY HOME PIECE(
        "foe", "red", "warrior", "2,0") "[civ green]\ncontrol = script\n[city lamp]\nname = "
                                        "Lamp\nciv = green\nat = 10,1\nbuildings = beacon\n");
    headless_play_press(play, "ee");
    assert_shows(play, "Lose in 10");
    headless_play_press(play, "<Enter>");
    const char *screen = headless_play_text(play), *beacon = strstr(screen, "! green's Beacon");
    assert_true(beacon && beacon < strstr(screen, "soldiers near Alder"));
    for (const char *const *key = WORDS("O", "<Esc>R"); *key; key++) {
        headless_play_press(play, *key);
        assert_shows(play, "Beacon at Lamp, 9 hexes E of Alder, wins");
    }
    headless_play_free(play);
}

static void the_goal_gives_each_victorys_needs_but_no_secret_figure(void **state)
{
    (void)state;
    HeadlessPlay *play = headless_play_new(
        FIELD_OF_PLAY HOME PIECE("foe", "red", "warrior", "5,2") "[game]\nconquest_lead = 3\n");
    headless_play_resize(play, 160, 50);
    headless_play_press(play, "O");
    assert_shows(play, "3% of the soldiers of all rivals");
    assert_shows(play, "You: 0 of 3 stages");
    assert_null(strstr(headless_play_text(play), "9 of "));
    headless_play_free(play);
}

static void a_rising_beacon_has_its_date_in_the_threats(void **state)
{
    (void)state;
    HeadlessPlay *play =
        headless_play_new(FIELD_OF_PLAY "[civ green]\ncontrol = human\ntechs = all\n[city "
                                        "lamp]\nname = Lamp\nciv = green\nat = 10,1\n[building "
                                        "beacon]\nneeds = none\ncost = 100\n");
    Build beacon = build_building(rule_named(&play->game, KIND_BUILDING, "beacon"));
    headless_play_press(play, "<Enter>e");
    const Civ *green = civ_named(&play->game, "green");
    assert_null(match_command(play->game.match,
                              &(Command){COMMAND_BUILD, id_of_civ(play->game.world, green),
                                         .city = green->capital, .build = beacon}));
    headless_play_press(play, "<Enter>e<Enter>e<Enter>e<Enter>");
    assert_shows(play,
                 line_of("rising: wins ~turn %d", expected_win_turn(play->game.world, green)).text);
    headless_play_free(play);
}

static void a_wave_planned_under_siege_warns_of_it_and_offers_to_pass_turns(void **state)
{
    (void)state;
    HeadlessPlay *play =
        headless_play_new(FIELD_OF_PLAY HOME PIECE("foe", "red", "warrior", "0,1"));
    headless_play_press(play, "W");
    headless_play_point(play, 14, 2);
    headless_play_press(play, "<Enter>");
    assert_shows(play, "Beware");
    headless_play_press(play, "<Enter>");
    headless_play_press(play, "E");
    assert_shows(play, "E again to pass turns");
    headless_play_free(play);
}

static void a_rest_near_an_enemy_is_warned_of(void **state)
{
    (void)state;
    HeadlessPlay *play =
        headless_play_new(FIELD_OF_PLAY "health = 20\n" PIECE("foe", "red", "warrior", "5,2"));
    select_at(play, 3, 2);
    headless_play_press(play, "r");
    assert_shows(play, "It rests near an enemy");
    headless_play_free(play);
}

static void a_wave_at_a_city_is_one_threat_and_counts_its_dead(void **state)
{
    (void)state;
    HeadlessPlay *play =
        headless_play_new(FIELD_OF_PLAY HOME RAID "[cities]\nhealth = 110\narmy_strength = 50%\n");
    const World *world = play->game.world;
    headless_play_resize(play, 160, 50);
    while (world->turn < 20 && piece_named(&play->game, "raider")->soldiers == 9)
        headless_play_press(play, "e");
    assert_shows(
        play, line_of("Green: all %d sighted", piece_named(&play->game, "raider")->soldiers).text);
    assert_hides(play, "soldiers near Alder");
    headless_play_free(play);
}

static void a_wave_that_is_killed_to_a_man_is_no_threat_at_once(void **state)
{
    (void)state;
    HeadlessPlay *play = headless_play_new(
        FIELD_OF_PLAY HOME
        "[civ green]\ncontrol = script\nskill = novice\nteam = 7\n[attack raid]\nciv = "
        "green\ntarget = "
        "1,1\nsoldiers = 1\n" PIECE(
            "raider", "green", "archer",
            "5,2") "soldiers = 1\n[unit archer]\nmoves = 1\n" PIECE("riders", "blue", "horseman",
                                                                    "4,1"));
    headless_play_press(play, "cgee");
    assert_shows(play, "! green");
    assert_shows(play, "They lose all 1");
    headless_play_press(play, "<Enter>");
    assert_null(piece_named(&play->game, "raider"));
    assert_hides(play, "! green");
    headless_play_free(play);
}

static void a_persons_own_beacon_is_offered_dated_and_counted_down(void **state)
{
    (void)state;
    HeadlessPlay *play = headless_play_new(
        FIELD_OF_PLAY HOME
        "[building beacon]\nneeds = none\ncost = 24\n[game]\nbeacon_turns = 10\n");
    headless_play_resize(play, 100, 36);
    assert_shows(play, "A Beacon at Alder could");
    assert_null(match_command(
        play->game.match,
        &(Command){COMMAND_BUILD, 0,
                   .city = id_of_city(play->game.world, city_named(&play->game, "alder")),
                   .build = build_building(rule_named(&play->game, KIND_BUILDING, "beacon"))}));
    headless_play_press(play, "<Esc>e");
    assert_shows(play, "Your Beacon at Alder would");
    while (!civ_of(play->game.world, 0)->claim_since)
        headless_play_press(play, "e");
    assert_shows(play, "Your Beacon at Alder wins");
    int32_t left =
        claim_win_turn(play->game.world, civ_of(play->game.world, 0)) - play->game.world->turn + 1;
    assert_shows(play, line_of("Win in %d", left).text);
    headless_play_free(play);
}

static void a_battered_city_comes_before_a_larger_siege(void **state)
{
    (void)state;
    HeadlessPlay *play = headless_play_new(
        FIELD_OF_PLAY HOME "[city far]\nname = Farby\nciv = blue\nat = 9,2\n" PIECE(
            "foe", "red", "warrior", "10,2") "soldiers = 2\n" PIECE("host", "red", "warrior",
                                                                    "0,1"));
    World *world = (World *)play->game.world;
    edit_city(world, id_of_city(world, city_named(&play->game, "far")))->health = 20;
    headless_play_resize(play, 120, 40);
    headless_play_press(play, "f");
    const char *screen = headless_play_text(play), *battered = strstr(screen, "its health is");
    assert_true(battered && strstr(screen, "near Farby") < battered &&
                battered < strstr(screen, "near Alder"));
    headless_play_free(play);
}

static void the_fall_of_a_realm_is_told_in_a_caption_that_takes_no_key(void **state)
{
    (void)state;
    HeadlessPlay *play = headless_play_new(
        FIELD_OF_PLAY HOME
        "[cities]\nhealth = 5\n[civ green]\ncontrol = idle\n[city glen]\nname = Glen\nciv = "
        "green\nat = 9,0\n" PIECE("sword", "blue", "man_at_arms", "8,0"));
    select_at(play, 8, 0);
    headless_play_press(play, "l<Enter>");
    assert_shows(play, "News");
    assert_shows(play, "Glen");
    headless_play_press(play, "O");
    assert_shows(play, "How to win");
    headless_play_free(play);
}

static void a_turn_that_may_lose_the_capital_is_not_ended_by_its_usual_key(void **state)
{
    (void)state;
#define FRAIL "[cities]\nhealth = 5\n"
#define STORMERS PIECE("a", "red", "man_at_arms", "2,1") PIECE("b", "red", "man_at_arms", "0,1")
    HeadlessPlay *play = headless_play_new(FIELD_OF_PLAY HOME FRAIL STORMERS);
    assert_shows(play, "it may fall next turn");
    headless_play_press(play, "eeee");
    assert_shows(play, "Your capital may fall");
    assert_int_equal(play->game.world->turn, 1);
    headless_play_press(play, "<Enter>");
    assert_int_equal(play->game.world->turn, 2);
    headless_play_free(play);
    play = headless_play_new(FIELD_OF_PLAY HOME FRAIL PIECE("a", "red", "crossbowman", "2,1"));
    assert_hides(play, "may fall");
    headless_play_free(play);
}

static void no_blow_by_hand_takes_a_whole_capital(void **state)
{
    (void)state;
    HeadlessPlay *play =
        headless_play_new(FIELD_OF_PLAY "[cities]\nheavy_blow = 40\nheavy_share = 0%\n" PIECE(
            "host", "blue", "man_at_arms", "13,2") "soldiers = 99\n");
    int32_t whole = city_named(&play->game, "karth")->health;
    select_at(play, 13, 2);
    headless_play_press(play, "l<Enter>");
    assert_int_equal(city_named(&play->game, "karth")->health, whole - 40);
    headless_play_free(play);
}

static void a_wave_at_another_city_than_its_target_is_said_to_be_there(void **state)
{
    (void)state;
    HeadlessPlay *play = headless_play_new(FIELD_OF_PLAY HOME RAID
                                           "[city far]\nname = Farby\nciv = blue\nat = 8,1\n");
    headless_play_resize(play, 120, 40);
    for (int32_t key = 0; key < 20 && !strstr(headless_play_text(play), "at Farby now"); key++)
        headless_play_press(play, "e");
    assert_shows(play, "at Farby now; then Alder");
    headless_play_free(play);
}

static void a_wave_that_is_held_up_is_given_no_date(void **state)
{
    (void)state;
    HeadlessPlay *play = headless_play_new(FIELD_OF_PLAY HOME RAID);
    const Civ *green = civ_named(&play->game, "green");
    for (int32_t key = 0; key < 20 && green->waves.count == 0; key++)
        headless_play_press(play, "e");
    assert_shows(play, "Alder ~turn");
    green->waves.items[0].arrival += 2 * NEAR_THREAT;
    for (int32_t turn = play->game.world->turn; play->game.world->turn == turn;)
        headless_play_press(play, "e");
    assert_shows(play, "Alder (held up)");
    assert_hides(play, "~turn");
    headless_play_free(play);
}

static void raiders_too_few_to_harm_a_city_do_not_hold_up_the_turn(void **state)
{
    (void)state;
    HeadlessPlay *play = headless_play_new(
        FIELD_OF_PLAY
        "[cities]\ndefenders = 0\n[city far]\nname = Farby\nciv = blue\nat = 9,2\n" PIECE(
            "foe", "barbarians", "warrior", "10,2") "soldiers = 3\n");
    headless_play_resize(play, 100, 36);
    assert_shows(play, "near Farby");
    assert_hides(play, "undefended");
    assert_hides(play, "no guard");
    headless_play_free(play);
}

static void a_wave_is_not_thought_smaller_for_the_losses_of_other_groups(void **state)
{
    (void)state;
    HeadlessPlay *play = headless_play_new(FIELD_OF_PLAY HOME RAID PIECE(
        "stray", "green", "warrior",
        "4,2") "soldiers = 3\npost = lookout\n[post lookout]\nciv = green\ntype = melee\nline = "
               "front\nradius = 0\nat = 4,2\n");
    headless_play_resize(play, 160, 50);
    while (civ_named(&play->game, "green")->waves.count == 0)
        headless_play_press(play, "e");
    const CivTotals *totals = &civ_named(&play->game, "blue")->tally;
    int32_t kills = totals->kills;
    select_at(play, 3, 2);
    headless_play_press(play, "l<Enter>");
    assert_true(totals->kills > kills);
    assert_shows(play, "Green sent 9 soldiers");
    headless_play_free(play);
}

static void an_empty_city_that_may_fall_is_asked_about_while_a_group_could_enter(void **state)
{
    (void)state;
#define OUTPOST                                                                                    \
    FIELD_OF_PLAY HOME FRAIL "[city far]\nname = Farby\nciv = blue\nat = 9,2\n" PIECE(             \
        "a", "red", "man_at_arms", "10,2")
    HeadlessPlay *play = headless_play_new(OUTPOST PIECE("guard", "blue", "warrior", "8,2"));
    headless_play_press(play, "eeee");
    assert_shows(play, "Farby has no garrison");
    assert_int_equal(play->game.world->turn, 1);
    headless_play_press(play, "<Enter>");
    assert_int_equal(play->game.world->turn, 2);
    headless_play_free(play);
    play = headless_play_new(OUTPOST);
    assert_shows(play, "it may fall next turn");
    headless_play_press(play, "ee");
    assert_int_equal(play->game.world->turn, 2);
    headless_play_free(play);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(raiders_too_few_to_harm_a_city_do_not_hold_up_the_turn),
        cmocka_unit_test(enemy_moves_are_played_back_and_a_key_skips_them),
        cmocka_unit_test(a_barbarian_says_what_it_wants),
        cmocka_unit_test(danger_counts_the_enemies_that_could_strike_a_hex),
        cmocka_unit_test(enemies_at_a_city_head_the_threats_and_hold_up_the_turn),
        cmocka_unit_test(a_rivals_lit_beacon_is_told_of_everywhere),
        cmocka_unit_test(a_battered_city_comes_before_a_larger_siege),
        cmocka_unit_test(the_fall_of_a_realm_is_told_in_a_caption_that_takes_no_key),
        cmocka_unit_test(the_goal_gives_each_victorys_needs_but_no_secret_figure),
        cmocka_unit_test(a_rising_beacon_has_its_date_in_the_threats),
        cmocka_unit_test(a_wave_planned_under_siege_warns_of_it_and_offers_to_pass_turns),
        cmocka_unit_test(a_rest_near_an_enemy_is_warned_of),
        cmocka_unit_test(a_wave_at_a_city_is_one_threat_and_counts_its_dead),
        cmocka_unit_test(a_wave_that_is_killed_to_a_man_is_no_threat_at_once),
        cmocka_unit_test(a_persons_own_beacon_is_offered_dated_and_counted_down),
        cmocka_unit_test(a_turn_that_may_lose_the_capital_is_not_ended_by_its_usual_key),
        cmocka_unit_test(no_blow_by_hand_takes_a_whole_capital),
        cmocka_unit_test(a_wave_at_another_city_than_its_target_is_said_to_be_there),
        cmocka_unit_test(a_wave_that_is_held_up_is_given_no_date),
        cmocka_unit_test(a_wave_is_not_thought_smaller_for_the_losses_of_other_groups),
        cmocka_unit_test(an_empty_city_that_may_fall_is_asked_about_while_a_group_could_enter),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
