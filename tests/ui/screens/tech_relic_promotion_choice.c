/* Choosing a tech, a relic and a promotion. */
#include "support/screens_scenario.h"

#include <string.h>

static void a_distant_tech_is_found_by_what_it_unlocks(void **state)
{
    (void)state;
    Stage *stage =
        stage_new(REALM("", "[tech far]\nname = Far\nera = 3\ncost = 9\nrequires = writing\n"
                            "[building folly]\nname = Folly\ncost = 9\nrequires = far\n"));
    stage_press(stage, "T/zzz<Enter>");
    assert_shows(stage, "No tech is called");
    stage_press(stage, "/folly<Enter><Enter>");
    assert_int_equal(blue(stage)->research, rule_named(&stage->game, KIND_TECH, "far"));
    stage_free(stage);
}

static void a_relic_can_be_put_off_and_then_clicked(void **state)
{
    (void)state;
    Stage *stage = stage_new(REALM("", "[hex 3,2]\nruin = yes\n"));
    stage_point(stage, 2, 2);
    stage_press(stage, "v<Right><Enter><Tab>");
    assert_shows(stage, "You may take one");
    RelicId second = blue(stage)->relic_offer.items[1];
    stage_press(stage, "<Esc>");
    assert_int_equal(blue(stage)->relics.count, 0);
    stage_click(stage, INPUT_CLICK, "Choose a relic");
    for (int32_t clicks = 0; clicks < 2; clicks++)
        stage_click(stage, INPUT_CLICK, stage->game.rules->relics.items[second].about.name);
    assert_true(id_list_has(&blue(stage)->relics, second));
    stage_free(stage);
}

static void a_promotion_is_chosen(void **state)
{
    (void)state;
    Stage *stage = stage_new(REALM("", "experience = 99\n"));
    stage_point(stage, 2, 2);
    stage_press(stage, "vP");
    assert_shows(stage, "Choose a promotion");
    stage_press(stage, "2<Enter>");
    assert_int_equal(piece_named(&stage->game, "guard")->promotions.count, 1);
    assert_int_not_equal(piece_named(&stage->game, "guard")->promotions.items[0], 0);
    stage_free(stage);
}

static void a_tech_is_not_found_by_the_label_of_what_it_unlocks(void **state)
{
    (void)state;
    Stage *stage = stage_new(REALM("", ""));
    stage_press(stage, "T/unlocks<Enter>");
    assert_shows(stage, "No tech is called");
    stage_free(stage);
}

static void a_tech_or_an_era_is_named_whole_or_not_at_all(void **state)
{
    (void)state;
    Stage *stage = stage_new(REALM("", "[game]\neras = Old, Qqqqqqqqqqqq, Qqqqqqqqqqqq\n"));
    stage_press(stage, "T<Home>");
    for (int32_t columns = MIN_COLUMNS; columns < MIN_COLUMNS + 60; columns++) {
        stage_resize(stage, columns, 50);
        assert_hides(stage, "..");
        assert_shows(stage, " > \n");
        if (strchr(stage_text(stage), 'Q'))
            assert_shows(stage, "Qqqqqqqqqqqq");
    }
    stage_free(stage);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_distant_tech_is_found_by_what_it_unlocks),
        cmocka_unit_test(a_relic_can_be_put_off_and_then_clicked),
        cmocka_unit_test(a_promotion_is_chosen),
        cmocka_unit_test(a_tech_is_not_found_by_the_label_of_what_it_unlocks),
        cmocka_unit_test(a_tech_or_an_era_is_named_whole_or_not_at_all),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
