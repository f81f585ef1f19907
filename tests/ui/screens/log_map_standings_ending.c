/* The screens that tell how a run has gone: the log, the world map, the standings and the end. */
#include "game/combat/fight.h"
#include "support/screens_scenario.h"

static void a_defeat_remarks_on_a_hoard_and_not_on_small_change(void **state)
{
    (void)state;
    HeadlessPlay *play = headless_play_new(REALM("gold = 900\n", ""));
    headless_play_press(play, ":resign<Enter><Enter>");
    assert_shows(play, line_of("You left %d gold unspent", blue(play)->gold).text);
    headless_play_free(play);

    play = headless_play_new(REALM("gold = 9\n", ""));
    headless_play_press(play, ":resign<Enter><Enter>");
    assert_shows(play, "The end of the run");
    assert_hides(play, "gold unspent");
    headless_play_free(play);
}

static void the_log_is_searched_and_leads_to_the_place(void **state)
{
    (void)state;
    HeadlessPlay *play =
        headless_play_new(REALM("", "[group folk]\nciv = blue\nunit = settler\nat = 10,0\n"));
    headless_play_point(play, 10, 0);
    headless_play_press(play, "vF");
    headless_play_point(play, 1, 2);
    headless_play_press(play, "L/nothing like it<Enter>");
    assert_shows(play, "Nothing to tell");
    headless_play_press(play, "/<Ctrl-U>founded<Enter><Enter>c");
    assert_shows(
        play,
        line_of("%s   City of", city_at(play->game.world, at(&play->game, 10, 0))->name).text);
    headless_play_free(play);
}

static void the_world_map_goes_only_to_known_cities(void **state)
{
    (void)state;
    HeadlessPlay *play = headless_play_new(REALM("", ""));
    headless_play_press(play, "M<Tab>");
    assert_shows(play, "Brook, size 1");
    headless_play_press(play, "<Tab>");
    assert_shows(play, "Alder, size 2");
    headless_play_press(play, "<Tab><Enter>c");
    assert_shows(play, "Brook   City of");
    headless_play_free(play);
}

static void a_rivals_figures_are_secret_until_the_end(void **state)
{
    (void)state;
    HeadlessPlay *play = headless_play_new(REALM("", ""));
    headless_play_press(play, "eeC");
    Line gold = line_of("%d", civ_named(&play->game, "red")->gold);
    assert_shows(play,
                 line_of(" %d  ", civ_score(play->game.world, civ_named(&play->game, "red"))).text);
    assert_hides(play, gold.text);
    headless_play_press(play, "<Right>");
    assert_shows(play, "Red");
    for (Statistic measure = MEASURE_CITIES; measure < MEASURE_COUNT; measure++) {
        headless_play_press(play, "<Right>");
        assert_shows(play, "Blue");
        assert_hides(play, "Red");
        assert_hides(play, "4000");
    }
    headless_play_press(play, "<Esc>:resign<Enter><Enter>");
    assert_shows(play, "The end of the run");
    assert_shows(play, gold.text);
    headless_play_resize(play, 160, 50);
    assert_shows(play, "Score by turn");
    headless_play_free(play);
}

static void a_chronicles_wide_map_slides_into_view(void **state)
{
    (void)state;
    HeadlessPlay *play = headless_play_new(
        NO_CAMPS "[map]\nrow = ..................................................^^^\n"
                 "[civ blue]\ncontrol = human\n[city a]\nciv = blue\nat = 1,0\n");
    headless_play_press(play, ":resign<Enter><Enter><Enter><End>");
    assert_hides(play, "^ ^ ^");
    headless_play_press(play, "<Right><Right><Right>");
    assert_shows(play, "^ ^ ^");
    headless_play_free(play);
}

static void the_log_gives_a_message_whole_and_keeps_its_place_through_a_resize(void **state)
{
    (void)state;
    HeadlessPlay *play = headless_play_new(
        REALM("", "[message first]\nturn = 1\ntitle = Hark\ntext = Press {end_turn} now.\n"
                  "[message second]\nturn = 1\ntext = Then {goal} tells more.\n"));
    headless_play_press(play, "<Enter><Enter>L<Home>");
    assert_shows(play, "Hark. Press e now.");
    assert_shows(play, "Then O tells more.");
    headless_play_resize(play, 100, 30);
    assert_int_equal(canvas_cell(&play->screen, 8, 3)->wash, LOOK_CHOSEN);
    headless_play_free(play);
}

static void a_beacon_just_begun_is_said_to_be_building(void **state)
{
    (void)state;
    HeadlessPlay *play =
        headless_play_new(REALM("techs = all\n", "[building beacon]\nneeds = none\n"));
    Build beacon = build_building(rule_named(&play->game, KIND_BUILDING, "beacon"));
    assert_null(match_command(play->game.match, &(Command){COMMAND_BUILD, 0, .build = beacon}));
    headless_play_press(play, "feeC");
    assert_shows(play, "at Alder, it would win about turn");
    headless_play_free(play);
}

static void a_remembered_fort_still_gives_its_cover(void **state)
{
    (void)state;
    HeadlessPlay *play =
        headless_play_new(REALM("", "[hex 10,0]\nimprovement = citadel\n"
                                    "[group spy]\nciv = blue\nunit = warrior\nat = 10,1\n"));
    Line cover = line_of("cover %+d%%", hex_defence(play->game.world, at(&play->game, 10, 0)));
    headless_play_point(play, 10, 1);
    headless_play_press(play, "vD<Enter>");
    headless_play_point(play, 10, 0);
    headless_play_resize(play, 160, 50);
    headless_play_press(play, "M");
    assert_shows(play, "As last seen");
    assert_shows(play, cover.text);
    headless_play_free(play);
}

static void without_colour_the_world_map_letters_a_rivals_groups(void **state)
{
    (void)state;
    HeadlessPlay *play = headless_play_new(
        REALM("", "[group foe]\nciv = red\nunit = warrior\nat = 3,1\nsoldiers = 4\n"));
    headless_play_point(play, 6, 2);
    headless_play_press(play, "M");
    assert_shows(play, "|Wa4");
    play->ui.console.depth = DEPTH_NONE;
    headless_play_resize(play, MIN_COLUMNS, MIN_ROWS);
    assert_shows(play, "RWa4");
    headless_play_free(play);
}

static void resigning_says_what_it_costs_before_and_after(void **state)
{
    (void)state;
    HeadlessPlay *play = headless_play_new(REALM("", "[game]\nscore_soldier = 2\n"));
    headless_play_resize(play, 200, 40);
    int32_t score = civ_score(play->game.world, blue(play));
    int32_t forfeit = 2 * civ_soldiers(play->game.world, blue(play));
    headless_play_press(play, ":resign<Enter>");
    assert_shows(play, line_of("%d of your %d points", forfeit, score).text);
    headless_play_press(play, "<Enter>");
    headless_play_resize(play, MIN_COLUMNS, MIN_ROWS);
    assert_shows(play, line_of(" %d points", score - forfeit).text);
    assert_shows(play, "After resigning, soldiers and watchtowers no longer score.");
    headless_play_free(play);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_defeat_remarks_on_a_hoard_and_not_on_small_change),
        cmocka_unit_test(the_log_is_searched_and_leads_to_the_place),
        cmocka_unit_test(the_world_map_goes_only_to_known_cities),
        cmocka_unit_test(a_rivals_figures_are_secret_until_the_end),
        cmocka_unit_test(a_chronicles_wide_map_slides_into_view),
        cmocka_unit_test(the_log_gives_a_message_whole_and_keeps_its_place_through_a_resize),
        cmocka_unit_test(a_beacon_just_begun_is_said_to_be_building),
        cmocka_unit_test(a_remembered_fort_still_gives_its_cover),
        cmocka_unit_test(without_colour_the_world_map_letters_a_rivals_groups),
        cmocka_unit_test(resigning_says_what_it_costs_before_and_after),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
