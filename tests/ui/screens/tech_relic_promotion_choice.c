/* Choosing a tech, a relic and a promotion. */
#include "support/screens_scenario.h"

#include <string.h>

static void a_distant_tech_is_found_by_what_it_unlocks(void **state)
{
    (void)state;
    HeadlessPlay *play = headless_play_new(
        REALM("", "[tech far]\nname = Far\nera = 3\ncost = 9\nrequires = writing\n"
                  "[building folly]\nname = Folly\ncost = 9\nrequires = far\n"));
    headless_play_press(play, "T/zzz<Enter>");
    assert_shows(play, "No tech is called");
    headless_play_press(play, "/folly<Enter><Enter>");
    assert_int_equal(blue(play)->research, rule_named(&play->game, KIND_TECH, "far"));
    headless_play_free(play);
}

static void a_relic_can_be_put_off_and_then_clicked(void **state)
{
    (void)state;
    HeadlessPlay *play = headless_play_new(REALM("", "[hex 3,2]\nruin = yes\n"));
    headless_play_point(play, 2, 2);
    headless_play_press(play, "v<Right><Enter><Tab>");
    assert_shows(play, "You may take one");
    RelicId second = blue(play)->relic_offer.items[1];
    headless_play_press(play, "<Esc>");
    assert_int_equal(blue(play)->relics.count, 0);
    headless_play_click(play, INPUT_CLICK, "Choose a relic");
    for (int32_t clicks = 0; clicks < 2; clicks++)
        headless_play_click(play, INPUT_CLICK, play->game.rules->relics.items[second].about.name);
    assert_true(id_list_has(&blue(play)->relics, second));
    headless_play_free(play);
}

static void a_promotion_is_chosen(void **state)
{
    (void)state;
    HeadlessPlay *play = headless_play_new(REALM("", "experience = 99\n"));
    headless_play_point(play, 2, 2);
    headless_play_press(play, "vP");
    assert_shows(play, "Choose a promotion");
    headless_play_press(play, "2<Enter>");
    assert_int_equal(piece_named(&play->game, "guard")->promotions.count, 1);
    assert_int_not_equal(piece_named(&play->game, "guard")->promotions.items[0], 0);
    headless_play_free(play);
}

static void a_tech_is_not_found_by_the_label_of_what_it_unlocks(void **state)
{
    (void)state;
    HeadlessPlay *play = headless_play_new(REALM("", ""));
    headless_play_press(play, "T/unlocks<Enter>");
    assert_shows(play, "No tech is called");
    headless_play_free(play);
}

static void a_tech_or_an_era_is_named_whole_or_not_at_all(void **state)
{
    (void)state;
    HeadlessPlay *play =
        headless_play_new(REALM("", "[game]\neras = Old, Qqqqqqqqqqqq, Qqqqqqqqqqqq\n"));
    headless_play_press(play, "T<Home>");
    for (int32_t columns = MIN_COLUMNS; columns < MIN_COLUMNS + 60; columns++) {
        headless_play_resize(play, columns, 50);
        assert_hides(play, "..");
        assert_shows(play, " > \n");
        if (strchr(headless_play_text(play), 'Q'))
            assert_shows(play, "Qqqqqqqqqqqq");
    }
    headless_play_free(play);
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
