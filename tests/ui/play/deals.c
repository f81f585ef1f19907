/* The deals screen: answering an envoy, naming terms in hot seat, and hiring. */
#include "support/play_scenario.h"
#include "text/truce_text.h"

#include <string.h>

#define DEALS                                                                                      \
    "[scenario]\ntruces = yes\nmercenaries = yes\npeacetime = 0\n"                                 \
    "[diplomacy]\nterm = 10\nnotice = 2\nmercenary_cost = 1\ntribute_rise = 50%\n"

static void an_envoy_waits_for_an_answer_and_the_price_shown_is_paid(void **state)
{
    (void)state;
    HeadlessPlay *play = headless_play_new(
        FIELD_OF_PLAY HOME DEALS
        "[attack raid]\nciv = green\nsoldiers = 1\nagainst = blue\n[civ green]\nname = "
        "Green\ncontrol = script\n" PIECE("raider", "green", "warrior", "11,0"));
    const Civ *blue = civ_named(&play->game, "blue");
    headless_play_press(play, "ee");
    assert_shows(play, "Answer Green's envoy");
    headless_play_press(play, "$");
    int32_t gold = blue->gold, price = -civ_named(&play->game, "green")->terms[0].gold;
    assert_shows(play, "Demands tribute. \"Our soldiers are on their way.\"");
    assert_shows(play, line_of("you pay %d", price).text);
    headless_play_press(play, "<Enter>");
    assert_int_equal(blue->gold, gold - price);
    assert_shows(play, "In a truce until turn 12.");
    assert_int_equal(tribute_surcharge(play->game.world, 2, 0), 50);
    assert_non_null(
        strstr(truce_record_line(play->game.world, 2, 0).text, "makes it ask 50% more"));
    headless_play_press(play, "<Enter><Down><Enter>");
    assert_shows(play, "Break the truce?");
    headless_play_press(play, "<Enter>");
    assert_shows(play, "war on turn 5");
    headless_play_press(play, "<Esc>");
    assert_hides(play, "envoy");
    headless_play_free(play);
}

static void one_person_names_terms_and_the_next_answers(void **state)
{
    (void)state;
    HeadlessPlay *play = headless_play_new(
        FIELD_OF_PLAY DEALS
        "[civ green]\ncontrol = human\n" PIECE("other", "green", "warrior", "11,0"));
    headless_play_press(play, "<Enter>$<Down><Right><Right><Right>");
    assert_shows(play, "< you pay 30 >");
    headless_play_press(play, "<Enter><Esc>e<Enter>$");
    assert_shows(play, "you get 30");
    headless_play_press(play, "<Enter>");
    assert_true(have_truce(play->game.world, 0, 2));
    assert_int_equal(civ_named(&play->game, "blue")->gold, 470);
    headless_play_free(play);
}

static void mercenaries_gather_in_the_city_chosen(void **state)
{
    (void)state;
    HeadlessPlay *play = headless_play_new(FIELD_OF_PLAY HOME DEALS
                                           "[city birch]\nname = Birch\nciv = blue\nat = 8,3\n");
    headless_play_press(play, "$");
    headless_play_click(play, INPUT_CLICK, "Hire ");
    assert_shows(play, "They gather at Alder.");
    assert_hides(play, "cannot take a city");
    headless_play_press(play, "<Down>");
    assert_shows(play, "cannot take a city");
    headless_play_press(play, "<Right><Enter>");
    assert_shows(play, "mercenaries at Birch");
    assert_non_null(group_at(play->game.world, at(&play->game, 8, 3)));
    headless_play_free(play);
}

static void a_truce_that_would_call_off_an_attack_is_asked_about(void **state)
{
    (void)state;
    HeadlessPlay *play = headless_play_new(
        FIELD_OF_PLAY DEALS
        "[civ green]\nname = Green\ncontrol = human\n[city gorse]\nciv = green\nat = 12,0\n");
    headless_play_press(play, "<Enter>");
    assert_null(
        person_command(match_person(play->game.match, 0),
                       (Command){COMMAND_LAUNCH, .hex = at(&play->game, 12, 0), .amount = 9}));
    headless_play_press(play, "e<Enter>");
    assert_null(person_command(match_person(play->game.match, 2),
                               (Command){COMMAND_OFFER_TRUCE, .subject = 0}));
    assert_null(person_command(match_person(play->game.match, 2), (Command){COMMAND_END_TURN}));
    headless_play_press(play, "<Esc><Enter>$<Enter>");
    assert_shows(play, "A truce sends home the 9 soldiers");
    headless_play_press(play, "<Esc>");
    assert_false(have_truce(play->game.world, 0, 2));
    headless_play_press(play, "<Enter><Enter>");
    assert_true(have_truce(play->game.world, 0, 2));
    headless_play_free(play);
}

static void idle_gold_is_pointed_out_and_finishes_builds_and_upgrades_groups(void **state)
{
    (void)state;
    HeadlessPlay *play =
        headless_play_new(FIELD_OF_PLAY HOME DEALS PIECE("guard", "blue", "warrior", "1,1"));
    const World *world = play->game.world;
    const City *alder = city_named(&play->game, "alder");
    BuildingId library = rule_named(&play->game, KIND_BUILDING, "library");
    assert_null(person_command(match_person(play->game.match, 0),
                               (Command){COMMAND_BUILD, .city = id_of_city(world, alder),
                                         .build = build_building(library)}));
    int32_t price = rush_cost(world, alder);
    headless_play_resize(play, 100, 36);
    int32_t gold = civ_of(world, 0)->gold;
    assert_shows(play, line_of("%d gold to spend: $", gold).text);
    headless_play_press(play, "$");
    headless_play_click(play, INPUT_CLICK, "Finish Library in Alder");
    headless_play_press(play, "<Enter>");
    assert_true(id_list_has(&alder->buildings, library));
    assert_int_equal(civ_of(world, 0)->gold, gold - price);
    assert_hides(play, "Finish Library");
    headless_play_press(play, "<Enter>");
    assert_true(civ_of(world, 0)->gold < gold - price);
    assert_shows(play, "Your Warriors became");
    headless_play_free(play);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_envoy_waits_for_an_answer_and_the_price_shown_is_paid),
        cmocka_unit_test(one_person_names_terms_and_the_next_answers),
        cmocka_unit_test(mercenaries_gather_in_the_city_chosen),
        cmocka_unit_test(a_truce_that_would_call_off_an_attack_is_asked_about),
        cmocka_unit_test(idle_gold_is_pointed_out_and_finishes_builds_and_upgrades_groups),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
