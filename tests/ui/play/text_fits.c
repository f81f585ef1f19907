/* With the shipped data, no words are cut short to fit. */
#include "support/headless_play.h"

#include <ctype.h>
#include <string.h>

enum { MAP_COLUMNS = 53 }; /* at 80; the names of cities are cut by the edge of the view */

/* The pen ends what it cuts with two dots. */
static void assert_whole(HeadlessPlay *play, int32_t left)
{
    const Canvas *screen = &play->screen;
    for (int32_t i = 0; i + 4 < screen->cells.count; i++) {
        char five[6] = "";
        for (int32_t j = 0; j < 5; j++)
            five[j] = (char)least((int32_t)screen->cells.items[i + j].glyph, '~');
        bool words = i < screen->width || i % screen->width >= left;
        if (words && islower(five[0]) && islower(five[1]) && strcmp(five + 3, "..") == 0)
            fail_now("'%s' is cut short:\n%s", five, headless_play_text(play));
    }
}

static HeadlessPlay *stage_in_turn(uint64_t seed, int32_t turn)
{
    const Rules *rules = rules_with("");
    GameSetup setup = setup_default(rules, seed);
    setup.difficulty = rules_find(rules, KIND_DIFFICULTY, "peaceful");
    Match *match = match_of(rules, &setup);
    rules_release(rules);
    match_make_endless(match);
    match_play_until(match, turn);
    assert_true(civ_of(match_world(match), 0)->alive);
    return headless_play_of(match, RUN_PRACTICE);
}

static void the_panel_the_army_and_the_log_fit_80_columns(void **state)
{
    (void)state;
    for (int32_t seed = 1; seed <= 6; seed++) {
        HeadlessPlay *play = stage_in_turn((uint64_t)seed, 20 + 12 * seed);
        headless_play_press(play, "<Esc><Esc>");
        assert_whole(play, MAP_COLUMNS);
        headless_play_resize(play, MIN_COLUMNS, 40);
        assert_shows(play, "Threats");
        assert_whole(play, MAP_COLUMNS);
        headless_play_press(play, "A");
        assert_whole(play, 0);
        headless_play_press(play, "<Esc>L");
        for (int32_t page = 0; page < 6; page++, headless_play_press(play, "<PageUp>"))
            assert_whole(play, 0);
        headless_play_free(play);
    }
}

static void help_fits_in_one_column_and_in_two(void **state)
{
    (void)state;
    HeadlessPlay *play = stage_in_turn(1, 1);
    headless_play_press(play, "<Esc>?");
    for (int32_t columns = MIN_COLUMNS; columns <= 2 * MIN_COLUMNS; columns += MIN_COLUMNS) {
        headless_play_resize(play, columns, 150);
        assert_shows(play, "Pair a group");
        assert_whole(play, 0);
    }
    headless_play_free(play);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_panel_the_army_and_the_log_fit_80_columns),
        cmocka_unit_test(help_fits_in_one_column_and_in_two),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
