/* A rival's victory cannot come unannounced on the smallest screen. */
#include "support/play_scenario.h"
#include "text/event_text.h"

#include <string.h>

/* Lines may be added to [game]. */
#define QUIET_HOME FIELD_OF_PLAY HOME "[game]\nevent_gap = 999\n"
#define TOWERS "[hex 6,0]\ntower = yes\n[hex 12,4]\ntower = yes\n"
#define GREEN(city)                                                                                \
    "[civ green]\ncontrol = script\n[city lamp]\nname = Lamp\nciv = green\nat = 10,1\n" city
/* Green has all that it needs from the start, and may claim it halfway through the run. */
#define LAND                                                                                       \
    "score_city = 1000\n" GREEN("") "[city tarn]\nciv = green\nat = 15,0\n[victory land]\nname = " \
                                    "Land\nlead = 100%\nturns = 7\nearliest = 50%\n"

static int32_t turn_of(const HeadlessPlay *play)
{
    return play->game.world->turn;
}

static bool shows(HeadlessPlay *play, const char *text)
{
    return strstr(headless_play_text(play), text) != NULL;
}

/* Ends turns as a hurried player does, and must be stopped by the text. Returns the turn. */
static int32_t hurry_until(HeadlessPlay *play, const char *text)
{
    for (int32_t keys = 0; keys < 400 && !shows(play, text); keys++)
        headless_play_press(play, shows(play, "Hand over the keyboard") ? "<Enter>" : "e");
    int32_t turn = turn_of(play);
    headless_play_press(play, "eEe");
    assert_shows(play, text);
    assert_int_equal(turn_of(play), turn);
    return turn;
}

static void a_short_count_is_warned_of_before_it_begins_as_it_does_and_near_its_end(void **state)
{
    (void)state;
    HeadlessPlay *play = headless_play_new(QUIET_HOME LAND "[cities]\ngrowth_step = 40\n");
    headless_play_press(play, "ee");
    assert_shows(play, "green nears Land");
    assert_hides(play, "could win");
    assert_hides(play, "Lose in");
    assert_int_equal(hurry_until(play, "green is close to winning"), 46);
    assert_shows(play, "Lose in 22?");
    assert_shows(play, "- Take Lamp, 9 hexes E of Alder.");
    headless_play_press(play, "<Enter>");
    assert_int_equal(hurry_until(play, "green wins in 7 turns"), 61);
    headless_play_press(play, "<Esc>");
    assert_int_equal(hurry_until(play, "green wins in 3 turns"), 65);
    headless_play_free(play);
}

static void a_lit_beacon_says_where_it_is_and_which_tower_would_pause_it(void **state)
{
    (void)state;
    HeadlessPlay *play = headless_play_new(QUIET_HOME TOWERS GREEN("buildings = beacon\n") PIECE(
        "a", "green", "warrior", "6,0") PIECE("b", "green", "warrior", "12,4"));
    hurry_until(play, "Beacon at Lamp, 9 hexes E of Alder");
    assert_shows(play, "Take that city");
    assert_shows(play, "under 2 watchtowers");
    headless_play_press(play, "g");
    assert_hides(play, "Take that city");
    assert_shows(play, "] Lamp");
    headless_play_free(play);
}

static void passing_turns_stops_for_a_rival_that_leads_as_the_end_nears(void **state)
{
    (void)state;
    HeadlessPlay *play =
        headless_play_new(FIELD_OF_PLAY "[game]\nscore_tech = 0\nscore_city = 99\n");
    play->timed_waits = 1000;
    headless_play_press(play, "fE");
    assert_shows(play, "red is set to win by endurance in turn 120");
    assert_shows(play, "Lose in 15?");
    headless_play_free(play);
}

static void the_count_for_conquest_begins_as_a_capital_falls(void **state)
{
    (void)state;
    HeadlessPlay *play = headless_play_new(
        QUIET_HOME "peacetime = 0\nscore_tech = 0\n[victory conquest]\nearliest = 0%\nshare = 1%\n"
                   "[cities]\nheavy_blow = 1000\n[unit horseman]\nstrength = 900\n[civ "
                   "green]\ncontrol = human\n"
                   "[city lamp]\nname = Lamp\nciv = green\nat = 10,1\n" PIECE("riders", "green",
                                                                              "horseman", "13,2"));
    headless_play_press(play, "<Enter>ee<Enter>");
    CivId green = id_of_civ(play->game.world, civ_named(&play->game, "green"));
    assert_null(match_command(play->game.match, &(Command){COMMAND_ATTACK, green,
                                                           .piece = piece_id(&play->game, "riders"),
                                                           .hex = at(&play->game, 14, 2)}));
    hurry_until(play, "Take that city to end it");
    assert_true(city_named(&play->game, "karth")->resistance > 0);
    assert_true(civ_of(play->game.world, green)->claim_since > 0);
    headless_play_free(play);
}

static void a_wonders_last_stage_is_warned_of_as_it_is_begun(void **state)
{
    (void)state;
    HeadlessPlay *play = headless_play_new(
        QUIET_HOME "[civ green]\ncontrol = human\ntechs = all\n[building beacon]\nneeds = none\n"
                   "cost = 100\n[city lamp]\nname = Lamp\nciv = green\nat = 10,1\n");
    headless_play_press(play, "<Enter>ee<Enter>");
    const Civ *green = civ_named(&play->game, "green");
    Build beacon = build_building(rule_named(&play->game, KIND_BUILDING, "beacon"));
    assert_null(match_command(play->game.match,
                              &(Command){COMMAND_BUILD, id_of_civ(play->game.world, green),
                                         .city = green->capital, .build = beacon}));
    hurry_until(play, "green is close to winning");
    assert_shows(play, "would win about turn");
    headless_play_free(play);
}

static void a_claim_of_ones_own_that_is_too_late_is_not_counted_down(void **state)
{
    (void)state;
    HeadlessPlay *play =
        headless_play_new(FIELD_OF_PLAY HOME "buildings = beacon\n[victory beacon]\nturns = 200\n");
    headless_play_press(play, "ee<Enter>");
    assert_shows(play, "too late");
    assert_hides(play, "Win in");
    headless_play_free(play);
}

static void the_players_own_beacon_names_a_tower_that_is_unguarded(void **state)
{
    (void)state;
    HeadlessPlay *play = headless_play_new(
        FIELD_OF_PLAY HOME "buildings = beacon\n[game]\nevent_gap = 999\n[hex 4,2]\ntower = yes\n");
    headless_play_resize(play, 120, 40);
    select_at(play, 3, 2);
    headless_play_press(play, "l<Enter>");
    assert_hides(play, "Unguarded tower");
    select_at(play, 4, 2);
    headless_play_press(play, "h<Enter>");
    assert_shows(play, "Unguarded tower");
    headless_play_free(play);
}

static void a_wave_against_a_watchtower_is_not_said_to_be_against_a_city(void **state)
{
    (void)state;
    HeadlessPlay *play = headless_play_new(QUIET_HOME TOWERS);
    Event event = event_new(play->game.world, EVENT_ATTACK_LAUNCHED, 1, at(&play->game, 6, 0));
    event.other = 0;
    event.subject = NONE;
    assert_contains(wave_target_line(play->game.world, &event, 0).text, "your watchtower");
    headless_play_free(play);
}

static void a_beacon_that_lacks_only_its_last_stage_is_warned_of_once(void **state)
{
    (void)state;
    HeadlessPlay *play =
        headless_play_new(QUIET_HOME GREEN("buildings = beacon_base, beacon_tower\n"));
    hurry_until(play, "is well on its way");
    assert_shows(play, "2 of 3");
    assert_hides(play, "Lose in");
    headless_play_press(play, "<Enter>eeee");
    assert_hides(play, "is well on its way");
    headless_play_free(play);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_short_count_is_warned_of_before_it_begins_as_it_does_and_near_its_end),
        cmocka_unit_test(a_lit_beacon_says_where_it_is_and_which_tower_would_pause_it),
        cmocka_unit_test(passing_turns_stops_for_a_rival_that_leads_as_the_end_nears),
        cmocka_unit_test(the_count_for_conquest_begins_as_a_capital_falls),
        cmocka_unit_test(a_wonders_last_stage_is_warned_of_as_it_is_begun),
        cmocka_unit_test(a_claim_of_ones_own_that_is_too_late_is_not_counted_down),
        cmocka_unit_test(the_players_own_beacon_names_a_tower_that_is_unguarded),
        cmocka_unit_test(a_wave_against_a_watchtower_is_not_said_to_be_against_a_city),
        cmocka_unit_test(a_beacon_that_lacks_only_its_last_stage_is_warned_of_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
