/* The city screen: it shows a city truly, and gives the orders that it says. */
#include "support/screens_scenario.h"

static const City *alder(const Stage *stage)
{
    return city_named(&stage->game, "alder");
}

static void assert_queue(const Stage *stage, const char *expected)
{
    Line names = {""};
    EACH (const Build, build, alder(stage)->queue)
        names = line_of("%s%s ", names.text, build_name(stage->game.rules, *build));
    assert_string_equal(names.text, expected);
}

static void queue_up(Stage *stage, const char *name)
{
    stage_press(stage, "<End>");
    stage_click(stage, INPUT_CLICK, line_of(" %s ", name).text);
    stage_press(stage, "a");
}

static void an_idle_city_takes_its_advice_with_one_key(void **state)
{
    (void)state;
    Stage *stage = stage_new(REALM("", ""));
    Build advised = advise_build(stage->game.world, &(RealmMind){0}, alder(stage)).build;
    stage_press(stage, "c");
    assert_shows(stage, "* Advised");
    stage_press(stage, "<Enter>");
    assert_hides(stage, "Advised");
    assert_int_equal(alder(stage)->queue.count, 1);
    assert_true(same_build(alder(stage)->queue.items[0], advised));
    stage_free(stage);
}

static void the_queue_is_reordered_without_losing_a_twin(void **state)
{
    (void)state;
    Stage *stage = stage_new(REALM("", ""));
    stage_press(stage, "c");
    queue_up(stage, "Worker");
    stage_press(stage, "a");
    queue_up(stage, "Scouts");
    assert_queue(stage, "Worker Worker Scouts ");
    stage_press(stage, "<Shift-Tab><Down>-");
    assert_queue(stage, "Worker Scouts Worker ");
    stage_press(stage, "<Up>+");
    assert_queue(stage, "Scouts Worker Worker ");
    stage_press(stage, "<End><Enter>");
    assert_queue(stage, "Worker Scouts Worker ");
    stage_press(stage, "xxxx");
    assert_queue(stage, "");
    stage_free(stage);
}

static void rushing_costs_what_is_shown_and_a_refusal_says_why(void **state)
{
    (void)state;
    Stage *stage = stage_new(REALM("gold = 0\n", ""));
    stage_press(stage, "c");
    queue_up(stage, "Worker");
    stage_press(stage, "r");
    assert_shows(stage, command_check(stage->game.world, &(Command){.kind = COMMAND_RUSH}));
    assert_queue(stage, "Worker ");
    stage_free(stage);

    stage = stage_new(REALM("gold = 900\n", ""));
    stage_press(stage, "c");
    queue_up(stage, "Worker");
    int32_t gold = blue(stage)->gold, price = rush_cost(stage->game.world, alder(stage));
    stage_click(stage, INPUT_CLICK, line_of("rush %dg", price).text);
    assert_int_equal(blue(stage)->gold, gold - price);
    assert_queue(stage, "");
    stage_free(stage);
}

static void citizens_are_pinned_by_key_and_by_a_click_on_the_map(void **state)
{
    (void)state;
    Stage *stage = stage_new(REALM("", ""));
    stage_press(stage, "c");
    stage_click(stage, INPUT_CLICK, "n n");
    assert_true(id_list_has(&alder(stage)->pinned, at(&stage->game, 2, 1)));
    assert_shows(stage, "pinned Hills");
    stage_press(stage, "<Enter>f");
    assert_int_equal(alder(stage)->pinned.count, 0);
    assert_int_equal(alder(stage)->focus, FOCUS_FOOD);
    stage_press(stage, "<Right>");
    assert_shows(stage, "Brook   City of Blue");
    stage_press(stage, "<Right>");
    assert_shows(stage, "Alder   Capital of Blue");
    assert_hides(stage, "Karth");
    stage_free(stage);
}

static void science_as_a_build_shows_what_it_adds_and_that_it_never_ends(void **state)
{
    (void)state;
    Stage *stage = stage_new(REALM("", ""));
    int32_t before = city_income(stage->game.world, alder(stage), SCIENCE);
    stage_press(stage, "c<End><Up>a");
    assert_queue(stage, "Science ");
    int32_t added = city_income(stage->game.world, alder(stage), SCIENCE) - before;
    assert_true(added > 0);
    assert_shows(stage, line_of("Science: +%d science a turn", added).text);
    assert_shows(stage, line_of("+%d a turn", added).text);
    assert_shows(stage, "never finishes");
    stage_free(stage);
}

static void a_build_ends_a_citys_science_with_one_key(void **state)
{
    (void)state;
    Stage *stage = stage_new(REALM("", ""));
    stage_press(stage, "c<End><Up><Enter>c<End><Up><Up><Enter>");
    assert_queue(stage, "Gold ");
    assert_hides(stage, "Queue");
    stage_press(stage, "c<End><Up><Up><Enter>");
    assert_queue(stage, "Gold ");
    assert_hides(stage, "Queue");
    stage_press(stage, "c<Home><Enter>");
    assert_int_equal(alder(stage)->queue.count, 1);
    assert_true(build_cost(stage->game.world, alder(stage)->queue.items[0]) > 0);
    assert_hides(stage, "Queue");
    stage_free(stage);
}

static void one_key_sets_what_a_city_makes_after_its_queue(void **state)
{
    (void)state;
    Stage *stage = stage_new(REALM("", ""));
    stage_press(stage, "c");
    queue_up(stage, "Worker");
    stage_press(stage, "<Right><Left>g");
    assert_queue(stage, "Worker Gold ");
    stage_press(stage, "s");
    assert_queue(stage, "Worker Science ");
    stage_free(stage);
}

static void a_hex_yields_the_same_in_the_list_and_below_it(void **state)
{
    (void)state;
    Stage *stage = stage_new(REALM("", "[building barracks]\neffects = terrain_food hills +7\n"));
    stage_press(stage, "c<Tab>");
    stage_click(stage, INPUT_CLICK, "Hills");
    int32_t food = tile_yields(stage->game.world, alder(stage),
                               *tile_at(stage->game.world, at(&stage->game, 2, 1)))
                       .of[FOOD];
    assert_true(food >= 7);
    assert_shows(stage, line_of(" %df", food).text);
    assert_shows(stage, line_of("%d food", food).text);
    stage_free(stage);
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
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
