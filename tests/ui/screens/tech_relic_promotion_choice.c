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
    assert_shows(play, "One is yours");
    RelicId second = blue(play)->relic_offer.items[1];
    headless_play_press(play, "<Esc>");
    assert_int_equal(blue(play)->relics.count, 0);
    headless_play_click(play, INPUT_CLICK, "Choose a relic");
    for (int32_t clicks = 0; clicks < 2; clicks++)
        headless_play_click(play, INPUT_CLICK, play->game.rules->relics.items[second].about.name);
    assert_true(id_list_has(&blue(play)->relics, second));
    headless_play_free(play);
}

static void a_relics_card_says_what_it_does_and_what_it_goes_with(void **state)
{
    (void)state;
    HeadlessPlay *play = headless_play_new(
        REALM("relics = old\n",
              "[hex 3,2]\nruin = yes\n[game]\nrelic_choices = 1\ndraft_lean = 10000%\n"
              "[family dusk]\nname = Dusk\nset = 2\neffects = sight +1\n"
              "[relic old]\nname = Old Lamp\nfamily = dusk\nthemes = night\n"
              "[relic new]\nname = New Lamp\nfamily = dusk\nthemes = night\neffects = upkeep +5%\n"
              "[trigger glow]\nrelic = new\nevent = city_grew\nrepeat = yes\ngold = 7\n"));
    headless_play_point(play, 2, 2);
    headless_play_press(play, "v<Right><Enter><Tab>");
    assert_shows(play, "Dusk: makes the set!");
    assert_shows(play, "When a city grows: +7 gold");
    assert_shows(play, "But +5% upkeep");
    assert_shows(play, "+1 sight");
    assert_shows(play, "Old Lamp (night)");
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

static void promotions_that_wait_come_one_after_another(void **state)
{
    (void)state;
    HeadlessPlay *play = headless_play_new(REALM("", "experience = 99\n"));
    for (int32_t i = 0; i < 9 && !strstr(headless_play_text(play), "Choose a promotion"); i++)
        headless_play_press(play, "<Esc><Tab>");
    headless_play_press(play, "<Enter><Enter><Esc>");
    assert_int_equal(piece_named(&play->game, "guard")->promotions.count, 2);
    assert_hides(play, "Choose a promotion");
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

static Look look_of(HeadlessPlay *play, const char *text)
{
    const Cell *cells = play->screen.cells.items;
    for (int32_t i = play->screen.width; i < play->screen.cells.count; i++) {
        int32_t length = 0;
        while (text[length] && i + length < play->screen.cells.count &&
               cells[i + length].glyph == (uint8_t)text[length])
            length++;
        if (!text[length])
            return (Look)cells[i].look;
    }
    fail_now("'%s' is not shown", text);
}

static void what_the_chosen_tech_requires_and_leads_to_stands_out(void **state)
{
    (void)state;
    HeadlessPlay *play = headless_play_new(
        REALM("", "[tech a]\nname = Root\ncost = 9\n[tech b]\nname = Stem\ncost = 9\nrequires = a\n"
                  "[tech c]\nname = Bud\ncost = 9\nrequires = b\n"
                  "[tech d]\nname = Bloom\ncost = 9\nrequires = c\n"
                  "[tech e]\nname = Thorn\ncost = 9\nrequires = b\n"));
    headless_play_resize(play, 200, 60);
    headless_play_press(play, "T/Bud<Enter>");
    assert_int_equal(look_of(play, "Root"), LOOK_KEY);
    assert_int_equal(look_of(play, "Stem"), LOOK_KEY);
    assert_int_equal(look_of(play, "Bloom"), LOOK_LINK);
    assert_int_equal(look_of(play, "Thorn"), LOOK_FAINT);
    assert_shows(play, "Leads to  Bloom");
    headless_play_free(play);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_distant_tech_is_found_by_what_it_unlocks),
        cmocka_unit_test(a_relic_can_be_put_off_and_then_clicked),
        cmocka_unit_test(a_relics_card_says_what_it_does_and_what_it_goes_with),
        cmocka_unit_test(a_promotion_is_chosen),
        cmocka_unit_test(promotions_that_wait_come_one_after_another),
        cmocka_unit_test(a_tech_is_not_found_by_the_label_of_what_it_unlocks),
        cmocka_unit_test(a_tech_or_an_era_is_named_whole_or_not_at_all),
        cmocka_unit_test(what_the_chosen_tech_requires_and_leads_to_stands_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
