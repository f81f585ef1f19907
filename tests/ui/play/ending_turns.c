/* Ending and passing turns, and what holds them up. */
#include "support/play_scenario.h"

#include <string.h>

static void ending_a_turn_asks_about_waste_but_not_about_idle_groups(void **state)
{
    (void)state;
    HeadlessPlay *play = headless_play_new(FIELD_OF_PLAY);
    headless_play_press(play, "e");
    assert_int_equal(play->game.world->turn, 2);
    headless_play_free(play);

    play = headless_play_new(FIELD_OF_PLAY HOME);
    headless_play_press(play, "e");
    assert_shows(play, "- Alder: choose a build");
    headless_play_press(play, "<Esc>");
    assert_int_equal(play->game.world->turn, 1);
    headless_play_press(play, "e<Enter>");
    assert_int_equal(play->game.world->turn, 2);
    headless_play_free(play);
}

static void turns_pass_until_a_wave_is_announced_as_a_threat(void **state)
{
    (void)state;
    HeadlessPlay *play = headless_play_new(
        FIELD_OF_PLAY HOME RAID
        "[cities]\neffects = food +1, production +2\ngrowth_cost = 12\ngrowth_step = 13\n");
    headless_play_press(play, "ll<Enter>E<Enter>");
    assert_int_equal(play->game.world->turn, 6);
    assert_shows(play, "! Green sent 9 soldiers");
    assert_shows(play, "Alder ~turn ");
    assert_shows(play, "from E");
    assert_shows(play, "you have no guard there");
    headless_play_press(play, "E");
    assert_shows(play, "- Alder: undefended");
    headless_play_press(play, "<Enter>R");
    assert_int_equal(play->game.world->turn, 7);
    assert_shows(play, "Last wave: 9, in turn 5");
    headless_play_free(play);
}

static void any_order_answers_the_question_about_waste(void **state)
{
    (void)state;
    HeadlessPlay *play = headless_play_new(FIELD_OF_PLAY PIECE("folk", "blue", "settler", "6,2"));
    headless_play_press(play, "e");
    assert_shows(play, "- Settler: found a city?");
    headless_play_press(play, "F");
    assert_int_equal(civ_named(&play->game, "blue")->facts.cities.count, 1);
    assert_int_equal(play->game.world->turn, 1);
    headless_play_free(play);
}

static void cities_left_on_science_are_offered_a_good_new_building_all_at_once(void **state)
{
    (void)state;
    HeadlessPlay *play =
        headless_play_new(NO_CAMPS "[map]\n" ROW ROW "[civ blue]\ncontrol = human\n" HOME
                                   "[city birch]\nname = Birch\nciv = blue\nat = 8,1\n"
                                   "[tech pottery]\ncost = 1\n[building granary]\nrequires = "
                                   "pottery\ncost = 4\neffects = food +9, production +9\n");
    Match *match = play->game.match;
    for (CityId city = 0; city < 2; city++)
        assert_null(match_command(
            match, &(Command){COMMAND_BUILD, .city = city, .build = build_yield(BUILD_SCIENCE)}));
    assert_null(
        match_command(match, &(Command){COMMAND_RESEARCH,
                                        .subject = rule_named(&play->game, KIND_TECH, "pottery")}));
    headless_play_press(play, "<Esc>e");
    assert_shows(play, "Something new to build");
    headless_play_press(play, "<Tab><Esc><Tab>");
    assert_shows(play, "- Birch: Granary");
    headless_play_press(play, "<Enter>");
    assert_hides(play, "Something new to build");
    EACH (const City, city, play->game.world->cities) {
        assert_int_equal(city->queue.items[0].kind, BUILD_BUILDING);
        assert_int_equal(city->queue.items[1].kind, BUILD_SCIENCE);
    }
    headless_play_free(play);
}

static void a_turn_ended_all_the_same_is_not_held_up_again(void **state)
{
    (void)state;
    HeadlessPlay *play =
        headless_play_new(FIELD_OF_PLAY HOME PIECE("hand", "blue", "worker", "5,2"));
    select_at(play, 5, 2);
    headless_play_press(play, "lll<Enter>ee");
    assert_int_equal(play->game.world->turn, 2);
    headless_play_press(play, "ee");
    assert_at(play, "hand", 8, 2);
    assert_int_equal(play->game.world->turn, 3);
    headless_play_free(play);
}

static void a_group_outside_a_besieged_city_holds_up_the_turn(void **state)
{
    (void)state;
    HeadlessPlay *play = headless_play_new(FIELD_OF_PLAY "soldiers = 1\n" HOME PIECE(
        "foe", "red", "swordsman", "3,1") PIECE("rear", "red", "archer", "5,1"));
    assert_shows(play, "! 18 soldiers near Alder");
    assert_shows(play, "at a city near this group");
    headless_play_press(play, "e");
    assert_shows(play, "- Warriors: enemy near");
    headless_play_press(play, "fe");
    assert_hides(play, "enemy near");
    headless_play_free(play);
}

static void a_piece_that_arrives_says_that_the_turn_is_not_over(void **state)
{
    (void)state;
    HeadlessPlay *play = headless_play_new(FIELD_OF_PLAY PIECE("folk", "blue", "settler", "6,2"));
    headless_play_press(play, "lll<Enter>ee");
    assert_shows(play, "The turn is not over. A piece has arrived");
    headless_play_free(play);
}

static void new_scouts_stay_at_home_while_a_wave_is_nearly_due(void **state)
{
    (void)state;
    HeadlessPlay *play = headless_play_new(FIELD_OF_PLAY HOME RAID);
    const World *world = play->game.world;
    const Civ *green = civ_named(&play->game, "green"), *blue = civ_named(&play->game, "blue");
    while (green->waves.count == 0 || green->waves.items[0].arrival - world->turn > 3) {
        assert_true(world->turn < 20);
        headless_play_press(play, "e");
    }
    Command build = {COMMAND_BUILD, .city = blue->capital,
                     .build = build_unit(rule_named(&play->game, KIND_UNIT, "scout"))};
    assert_null(match_command(play->game.match, &build));
    assert_null(match_command(play->game.match, &(Command){COMMAND_RUSH, .city = blue->capital}));
    const Piece *scout = piece_of(world, blue->facts.pieces.items[blue->facts.pieces.count - 1]);
    for (int32_t turn = world->turn; world->turn < turn + 2;)
        headless_play_press(play, "e");
    assert_int_equal(scout->unit, build.build.unit);
    assert_in_range(distance(world, scout->hex, at(&play->game, 1, 1)), 0, 1);
    assert_int_equal(scout->stance, STANCE_NONE);
    headless_play_free(play);
}

#define FARBY                                                                                      \
    "[cities]\nrange = 1\n[city far]\nname = Farby\nciv = blue\nat = 9,2\n" PIECE(                 \
        "foe", "red", "warrior", "11,2")

static void a_city_left_undefended_is_not_asked_about_every_turn(void **state)
{
    (void)state;
    HeadlessPlay *play = headless_play_new(FIELD_OF_PLAY FARBY);
    headless_play_press(play, "cg");
    headless_play_press(play, "e");
    assert_shows(play, "- Farby: undefended");
    headless_play_press(play, "e");
    assert_int_equal(play->game.world->turn, 2);
    assert_shows(play, "no guard there");
    headless_play_press(play, "e");
    assert_int_equal(play->game.world->turn, 3);
    headless_play_free(play);
}

static void an_undefended_city_is_offered_the_nearest_group_that_is_no_garrison(void **state)
{
    (void)state;
    HeadlessPlay *play = headless_play_new(
        FIELD_OF_PLAY FARBY
        "[city mid]\nciv = blue\nat = 5,1\n" PIECE("guard", "blue", "warrior", "5,1"));
    headless_play_press(play, "c<Right>g<Right>g<Esc>");
    select_at(play, 5, 1);
    headless_play_press(play, "<Tab>");
    assert_shows(play, "nearly at Farby");
    headless_play_press(play, "<Enter>");
    assert_at(play, "guard", 5, 1);
    assert_int_equal(hero(play)->destination, at(&play->game, 9, 2));
    headless_play_free(play);
}

static void ending_a_turn_names_the_answer_that_a_choice_will_get(void **state)
{
    (void)state;
    HeadlessPlay *play = headless_play_new(
        FIELD_OF_PLAY
        "[trigger ask]\nturn = 1\nciv = blue\ntitle = Toll\nchoice = pay, refuse\n"
        "[trigger pay]\ntitle = Pay\ngold = -5\n[trigger refuse]\ntitle = Refuse\ngold = 1\n");
    headless_play_resize(play, 160, 40);
    headless_play_press(play, "<Esc>e");
    assert_shows(play, "Your answer to Toll is then \"Refuse\".");
    headless_play_free(play);
}

/* They take any city at a blow. */
#define GIANTS(civ, at)                                                                            \
    "[cities]\nhealth = 10\n[unit swordsman]\nstrength = 400\n" PIECE("giants", civ, "swordsman",  \
                                                                      at)

static void end_turns_until(HeadlessPlay *play, const char *text)
{
    for (int32_t key = 0; key < 60 && !strstr(headless_play_text(play), text); key++)
        headless_play_press(play, strstr(headless_play_text(play), "risk it") ? "y" : "e");
    assert_shows(play, text);
}

static void the_blow_that_wins_is_shown_before_the_end_screen(void **state)
{
    (void)state;
    HeadlessPlay *play = headless_play_new(FIELD_OF_PLAY HOME GIANTS("blue", "13,2"));
    select_at(play, 13, 2);
    headless_play_press(play, "l<Enter>");
    assert_shows(play, "Won by conquest");
    assert_shows(play, "You took red's capital karth");
    assert_hides(play, "The end of the run");
    headless_play_press(play, "<Enter>");
    assert_shows(play, "The end of the run");
    headless_play_free(play);
}

static void the_fall_of_ones_capital_is_shown_and_outlasts_the_key_that_ends_turns(void **state)
{
    (void)state;
    HeadlessPlay *play = headless_play_new(FIELD_OF_PLAY HOME RAID GIANTS("green", "0,3"));
    end_turns_until(play, "Conquered by Green");
    headless_play_press(play, "ee");
    assert_shows(play, "Green took your capital Alder");
    assert_hides(play, "Threats");
    assert_hides(play, "Lose in");
    headless_play_press(play, " ");
    assert_shows(play, "The end of the run");
    headless_play_free(play);
}

static void the_end_of_a_rivals_count_is_shown_at_its_city(void **state)
{
    (void)state;
    HeadlessPlay *play =
        headless_play_new(FIELD_OF_PLAY HOME
                          "[game]\nbeacon_turns = 2\n[civ green]\nname = Green\ncontrol = script\n"
                          "[city lamp]\nname = Lamp\nciv = green\nat = 10,1\nbuildings = beacon\n");
    for (int32_t key = 0; key < 20 && !play->game.world->outcome.over; key++)
        headless_play_press(play, key % 2 ? "e" : "<Esc>e");
    assert_shows(play, "Green has held its Beacon at Lamp to the end.");
    headless_play_free(play);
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
        cmocka_unit_test(ending_a_turn_names_the_answer_that_a_choice_will_get),
        cmocka_unit_test(the_blow_that_wins_is_shown_before_the_end_screen),
        cmocka_unit_test(the_fall_of_ones_capital_is_shown_and_outlasts_the_key_that_ends_turns),
        cmocka_unit_test(the_end_of_a_rivals_count_is_shown_at_its_city),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
