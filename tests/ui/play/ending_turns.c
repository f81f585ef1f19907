/* Ending and passing turns, and what holds them up. */
#include "support/play_scenario.h"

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
    stage_press(stage, "E");
    assert_shows(stage, "- Alder: undefended");
    stage_press(stage, "<Enter>R");
    assert_int_equal(stage->game.world->turn, 7);
    assert_shows(stage, "Last wave: 9, in turn 5");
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
    assert_shows(stage, "Something new to build");
    stage_press(stage, "<Tab><Esc><Tab>");
    assert_shows(stage, "- Birch: Granary");
    stage_press(stage, "<Enter>");
    assert_hides(stage, "Something new to build");
    EACH (const City, city, stage->game.world->cities) {
        assert_int_equal(city->queue.items[0].kind, BUILD_BUILDING);
        assert_int_equal(city->queue.items[1].kind, BUILD_SCIENCE);
    }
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

static void a_group_outside_a_besieged_city_holds_up_the_turn(void **state)
{
    (void)state;
    Stage *stage = stage_new(FIELD_OF_PLAY "soldiers = 1\n" HOME PIECE(
        "foe", "red", "swordsman", "3,1") PIECE("rear", "red", "archer", "5,1"));
    assert_shows(stage, "! 18 soldiers near Alder");
    assert_shows(stage, "at a city near this group");
    stage_press(stage, "e");
    assert_shows(stage, "- Warriors: enemy near");
    stage_press(stage, "fe");
    assert_hides(stage, "enemy near");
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

#define FARBY                                                                                      \
    "[cities]\nrange = 1\n[city far]\nname = Farby\nciv = blue\nat = 9,2\n" PIECE(                 \
        "foe", "red", "warrior", "11,2")

static void a_city_left_undefended_is_not_asked_about_every_turn(void **state)
{
    (void)state;
    Stage *stage = stage_new(FIELD_OF_PLAY FARBY);
    stage_press(stage, "cg");
    stage_press(stage, "e");
    assert_shows(stage, "- Farby: undefended");
    stage_press(stage, "e");
    assert_int_equal(stage->game.world->turn, 2);
    assert_shows(stage, "no guard there");
    stage_press(stage, "e");
    assert_int_equal(stage->game.world->turn, 3);
    stage_free(stage);
}

static void an_undefended_city_is_offered_the_nearest_group_that_is_no_garrison(void **state)
{
    (void)state;
    Stage *stage = stage_new(FIELD_OF_PLAY FARBY "[city mid]\nciv = blue\nat = 5,1\n" PIECE(
        "guard", "blue", "warrior", "5,1"));
    stage_press(stage, "c<Right>g<Right>g<Esc>");
    select_at(stage, 5, 1);
    stage_press(stage, "<Tab>");
    assert_shows(stage, "nearly at Farby");
    stage_press(stage, "<Enter>");
    assert_at(stage, "guard", 5, 1);
    assert_int_equal(hero(stage)->destination, at(&stage->game, 9, 2));
    stage_free(stage);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ending_a_turn_asks_about_waste_but_not_about_idle_groups),
        cmocka_unit_test(turns_pass_until_a_wave_is_announced_as_a_threat),
        cmocka_unit_test(any_order_answers_the_question_about_waste),
        cmocka_unit_test(cities_left_on_science_are_offered_a_good_new_building_all_at_once),
        cmocka_unit_test(a_turn_ended_all_the_same_is_not_held_up_again),
        cmocka_unit_test(a_group_outside_a_besieged_city_holds_up_the_turn),
        cmocka_unit_test(a_piece_that_arrives_says_that_the_turn_is_not_over),
        cmocka_unit_test(new_scouts_stay_at_home_while_a_wave_is_nearly_due),
        cmocka_unit_test(a_city_left_undefended_is_not_asked_about_every_turn),
        cmocka_unit_test(an_undefended_city_is_offered_the_nearest_group_that_is_no_garrison),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
