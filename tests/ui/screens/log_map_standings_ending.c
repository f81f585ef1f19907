/* The screens that tell how a run has gone: the log, the world map, the standings and the end. */
#include "game/combat/fight.h"
#include "support/screens_scenario.h"

static void a_defeat_remarks_on_a_hoard_and_not_on_small_change(void **state)
{
    (void)state;
    Stage *stage = stage_new(REALM("gold = 900\n", ""));
    stage_press(stage, ":resign<Enter><Enter>");
    assert_shows(stage, line_of("Your %d gold could have", blue(stage)->gold).text);
    assert_shows(stage, "upgraded groups.");
    stage_free(stage);

    stage = stage_new(REALM("gold = 9\n", ""));
    stage_press(stage, ":resign<Enter><Enter>");
    assert_shows(stage, "The end of the run");
    assert_hides(stage, "gold could have");
    stage_free(stage);
}

static void the_log_is_searched_and_leads_to_the_place(void **state)
{
    (void)state;
    Stage *stage = stage_new(REALM("", "[group folk]\nciv = blue\nunit = settler\nat = 10,0\n"));
    stage_point(stage, 10, 0);
    stage_press(stage, "vF");
    stage_point(stage, 1, 2);
    stage_press(stage, "L/nothing like it<Enter>");
    assert_shows(stage, "Nothing to tell");
    stage_press(stage, "/<Ctrl-U>founded<Enter><Enter>c");
    assert_shows(
        stage,
        line_of("%s   City of", city_at(stage->game.world, at(&stage->game, 10, 0))->name).text);
    stage_free(stage);
}

static void the_world_map_goes_only_to_known_cities(void **state)
{
    (void)state;
    Stage *stage = stage_new(REALM("", ""));
    stage_press(stage, "M<Tab>");
    assert_shows(stage, "Brook, size 1");
    stage_press(stage, "<Tab>");
    assert_shows(stage, "Alder, size 2");
    stage_press(stage, "<Tab><Enter>c");
    assert_shows(stage, "Brook   City of");
    stage_free(stage);
}

static void a_rivals_figures_are_secret_until_the_end(void **state)
{
    (void)state;
    Stage *stage = stage_new(REALM("", ""));
    stage_press(stage, "eeC");
    Line gold = line_of("%d", civ_named(&stage->game, "red")->gold);
    assert_shows(
        stage, line_of(" %d  ", civ_score(stage->game.world, civ_named(&stage->game, "red"))).text);
    assert_hides(stage, gold.text);
    stage_press(stage, "<Right>");
    assert_shows(stage, "Red");
    for (Measure measure = MEASURE_CITIES; measure < MEASURE_COUNT; measure++) {
        stage_press(stage, "<Right>");
        assert_shows(stage, "Blue");
        assert_hides(stage, "Red");
        assert_hides(stage, "4000");
    }
    stage_press(stage, "<Esc>:resign<Enter><Enter>");
    assert_shows(stage, "The end of the run");
    assert_shows(stage, gold.text);
    stage_resize(stage, 160, 50);
    assert_shows(stage, "Score by turn");
    stage_free(stage);
}

static void a_chronicles_wide_map_slides_into_view(void **state)
{
    (void)state;
    Stage *stage =
        stage_new(NO_CAMPS "[map]\nrow = ..................................................^^^\n"
                           "[civ blue]\ncontrol = human\n[city a]\nciv = blue\nat = 1,0\n");
    stage_press(stage, ":resign<Enter><Enter><Enter><End>");
    assert_hides(stage, "^ ^ ^");
    stage_press(stage, "<Right><Right><Right>");
    assert_shows(stage, "^ ^ ^");
    stage_free(stage);
}

static void the_log_gives_a_message_whole_and_keeps_its_place_through_a_resize(void **state)
{
    (void)state;
    Stage *stage = stage_new(
        REALM("", "[message first]\nturn = 1\ntitle = Hark\ntext = Press {end_turn} now.\n"
                  "[message second]\nturn = 1\ntext = Then {goal} tells more.\n"));
    stage_press(stage, "<Enter><Enter>L<Home>");
    assert_shows(stage, "Hark. Press e now.");
    assert_shows(stage, "Then O tells more.");
    stage_resize(stage, 100, 30);
    assert_int_equal(canvas_cell(&stage->screen, 8, 3)->wash, LOOK_CHOSEN);
    stage_free(stage);
}

static void a_beacon_just_begun_is_said_to_be_building(void **state)
{
    (void)state;
    Stage *stage = stage_new(REALM("techs = all\n", ""));
    Build beacon = build_building(rule_named(&stage->game, KIND_BUILDING, "beacon"));
    assert_null(match_command(stage->game.match, &(Command){COMMAND_BUILD, 0, .build = beacon}));
    stage_press(stage, "eeC");
    assert_shows(stage, "Blue is building it at Alder.");
    stage_free(stage);
}

static void a_remembered_fort_still_gives_its_cover(void **state)
{
    (void)state;
    Stage *stage = stage_new(REALM("", "[hex 10,0]\nimprovement = citadel\n"
                                       "[group spy]\nciv = blue\nunit = warrior\nat = 10,1\n"));
    Line cover = line_of("cover %+d%%", hex_defence(stage->game.world, at(&stage->game, 10, 0)));
    stage_point(stage, 10, 1);
    stage_press(stage, "vD<Enter>");
    stage_point(stage, 10, 0);
    stage_resize(stage, 160, 50);
    stage_press(stage, "M");
    assert_shows(stage, "As last seen");
    assert_shows(stage, cover.text);
    stage_free(stage);
}

static void without_colour_the_world_map_letters_a_rivals_groups(void **state)
{
    (void)state;
    Stage *stage =
        stage_new(REALM("", "[group foe]\nciv = red\nunit = warrior\nat = 3,1\nsoldiers = 4\n"));
    stage_point(stage, 6, 2);
    stage_press(stage, "M");
    assert_shows(stage, "|Wa4");
    stage->ui.console.depth = DEPTH_NONE;
    stage_resize(stage, MIN_COLUMNS, MIN_ROWS);
    assert_shows(stage, "RWa4");
    stage_free(stage);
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
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
