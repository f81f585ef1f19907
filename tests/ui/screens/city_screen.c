/* The city screen: it shows a city truly, and gives the orders that it says. */
#include "support/screens_scenario.h"

static const City *alder(const HeadlessPlay *play)
{
    return city_named(&play->game, "alder");
}

static void assert_queue(const HeadlessPlay *play, const char *expected)
{
    Line names = {""};
    EACH (const Build, build, alder(play)->queue)
        names = line_of("%s%s ", names.text, build_name(play->game.rules, *build));
    assert_string_equal(names.text, expected);
}

static void queue_up(HeadlessPlay *play, const char *name)
{
    headless_play_press(play, "<End>");
    headless_play_click(play, INPUT_CLICK, line_of(" %s ", name).text);
    headless_play_press(play, "a");
}

static void an_idle_city_takes_its_advice_with_one_key(void **state)
{
    (void)state;
    HeadlessPlay *play = headless_play_new(REALM("", ""));
    Build advised = advise_build(play->game.world, &(AutobuildMind){0}, alder(play)).build;
    headless_play_press(play, "c");
    assert_shows(play, "* Advised");
    headless_play_press(play, "<Enter>");
    assert_hides(play, "Advised");
    assert_int_equal(alder(play)->queue.count, 1);
    assert_true(same_build(alder(play)->queue.items[0], advised));
    headless_play_free(play);
}

static void the_queue_is_reordered_without_losing_a_twin(void **state)
{
    (void)state;
    HeadlessPlay *play = headless_play_new(REALM("", ""));
    headless_play_press(play, "c");
    queue_up(play, "Worker");
    headless_play_press(play, "a");
    queue_up(play, "Scouts");
    assert_queue(play, "Worker Worker Scouts ");
    headless_play_press(play, "<Shift-Tab><Down>-");
    assert_queue(play, "Worker Scouts Worker ");
    headless_play_press(play, "<Up>+");
    assert_queue(play, "Scouts Worker Worker ");
    headless_play_press(play, "<End><Enter>");
    assert_queue(play, "Worker Scouts Worker ");
    headless_play_press(play, "xxxx");
    assert_queue(play, "");
    headless_play_free(play);
}

static void rushing_costs_what_is_shown_and_a_refusal_says_why(void **state)
{
    (void)state;
    HeadlessPlay *play = headless_play_new(REALM("gold = 0\n", ""));
    headless_play_press(play, "c");
    queue_up(play, "Worker");
    headless_play_press(play, "r");
    assert_shows(play, command_check(play->game.world, &(Command){.kind = COMMAND_RUSH}));
    assert_queue(play, "Worker ");
    headless_play_free(play);

    play = headless_play_new(REALM("gold = 900\n", ""));
    headless_play_press(play, "c");
    queue_up(play, "Worker");
    int32_t gold = blue(play)->gold, price = rush_cost(play->game.world, alder(play));
    headless_play_click(play, INPUT_CLICK, line_of("rush %dg", price).text);
    assert_int_equal(blue(play)->gold, gold - price);
    assert_queue(play, "");
    headless_play_free(play);
}

static void citizens_are_pinned_by_key_and_by_a_click_on_the_map(void **state)
{
    (void)state;
    HeadlessPlay *play = headless_play_new(REALM("", ""));
    headless_play_press(play, "c");
    headless_play_click(play, INPUT_CLICK, "n n");
    assert_true(id_list_has(&alder(play)->pinned, at(&play->game, 2, 1)));
    assert_shows(play, "pinned Hills");
    headless_play_press(play, "<Enter>f");
    assert_int_equal(alder(play)->pinned.count, 0);
    assert_int_equal(alder(play)->focus, FOCUS_FOOD);
    headless_play_press(play, "<Right>");
    assert_shows(play, "Brook   City of Blue");
    headless_play_press(play, "<Right>");
    assert_shows(play, "Alder   Capital of Blue");
    assert_hides(play, "Karth");
    headless_play_free(play);
}

static void science_as_a_build_shows_what_it_adds_and_that_it_never_ends(void **state)
{
    (void)state;
    HeadlessPlay *play = headless_play_new(REALM("", ""));
    int32_t before = city_income(play->game.world, alder(play), SCIENCE);
    headless_play_press(play, "c<End><Up>a");
    assert_queue(play, "Science ");
    int32_t added = city_income(play->game.world, alder(play), SCIENCE) - before;
    assert_true(added > 0);
    assert_shows(play, line_of("Science: +%d science a turn", added).text);
    assert_shows(play, line_of("+%d a turn", added).text);
    assert_shows(play, "never finishes");
    headless_play_free(play);
}

static void a_build_ends_a_citys_science_with_one_key(void **state)
{
    (void)state;
    HeadlessPlay *play = headless_play_new(REALM("", ""));
    headless_play_press(play, "c<End><Up><Enter>c<End><Up><Up><Enter>");
    assert_queue(play, "Gold ");
    assert_hides(play, "Queue");
    headless_play_press(play, "c<End><Up><Up><Enter>");
    assert_queue(play, "Gold ");
    assert_hides(play, "Queue");
    headless_play_press(play, "c<Home><Enter>");
    assert_int_equal(alder(play)->queue.count, 1);
    assert_true(build_cost(play->game.world, alder(play)->queue.items[0]) > 0);
    assert_hides(play, "Queue");
    headless_play_free(play);
}

static void one_key_sets_what_a_city_makes_after_its_queue(void **state)
{
    (void)state;
    HeadlessPlay *play = headless_play_new(REALM("", ""));
    headless_play_press(play, "c");
    queue_up(play, "Worker");
    headless_play_press(play, "<Right><Left>g");
    assert_queue(play, "Worker Gold ");
    headless_play_press(play, "s");
    assert_queue(play, "Worker Science ");
    headless_play_free(play);
}

static void a_hex_yields_the_same_in_the_list_and_below_it(void **state)
{
    (void)state;
    HeadlessPlay *play =
        headless_play_new(REALM("", "[building barracks]\neffects = terrain_food hills +7\n"));
    headless_play_press(play, "c<Tab>");
    headless_play_click(play, INPUT_CLICK, "Hills");
    int32_t food = tile_yields(play->game.world, alder(play),
                               *tile_at(play->game.world, at(&play->game, 2, 1)))
                       .of[FOOD];
    assert_true(food >= 7);
    assert_shows(play, line_of(" %df", food).text);
    assert_shows(play, line_of("%d food", food).text);
    headless_play_free(play);
}

static void a_building_adds_what_the_list_of_builds_says(void **state)
{
    (void)state;
    HeadlessPlay *play =
        headless_play_new(REALM("", "") "[building well]\nname = Well\ncost = 1\nupkeep = 1\n"
                                        "effects = terrain_food grassland +1, science +2\n");
    Yields before = alder(play)->facts.yields;
    int32_t food = alder(play)->size + 1;
    headless_play_press(play, "c<End>");
    assert_shows(play, line_of("+%df -1g +2s", food).text);
    headless_play_click(play, INPUT_CLICK, " Well ");
    headless_play_press(play, "ar");
    assert_int_equal(alder(play)->facts.yields.of[FOOD] - before.of[FOOD], food);
    assert_int_equal(alder(play)->facts.yields.of[SCIENCE] - before.of[SCIENCE], 2);
    headless_play_free(play);
}

static void a_realms_one_building_says_which_city_has_begun_it(void **state)
{
    (void)state;
    HeadlessPlay *play =
        headless_play_new(REALM("", "") "[building tomb]\nname = Tomb\ncost = 90\nunique = yes\n");
    headless_play_press(play, "c");
    assert_hides(play, "begun in");
    queue_up(play, "Tomb");
    headless_play_press(play, "<Right>");
    assert_shows(play, "begun in Alder");
    headless_play_free(play);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_idle_city_takes_its_advice_with_one_key),
        cmocka_unit_test(the_queue_is_reordered_without_losing_a_twin),
        cmocka_unit_test(rushing_costs_what_is_shown_and_a_refusal_says_why),
        cmocka_unit_test(citizens_are_pinned_by_key_and_by_a_click_on_the_map),
        cmocka_unit_test(science_as_a_build_shows_what_it_adds_and_that_it_never_ends),
        cmocka_unit_test(a_build_ends_a_citys_science_with_one_key),
        cmocka_unit_test(one_key_sets_what_a_city_makes_after_its_queue),
        cmocka_unit_test(a_hex_yields_the_same_in_the_list_and_below_it),
        cmocka_unit_test(a_building_adds_what_the_list_of_builds_says),
        cmocka_unit_test(a_realms_one_building_says_which_city_has_begun_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
