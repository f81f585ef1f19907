/* With the shipped data, no words are cut short to fit. */
#include "support/headless_play.h"

#include <ctype.h>
#include <string.h>

enum { MAP_COLUMNS = 53 }; /* at 80; the names of cities are cut by the edge of the view */

/* The pen ends what it cuts with two dots. */
static void assert_whole(Stage *stage, int32_t left)
{
    const Canvas *screen = &stage->screen;
    for (int32_t i = 0; i + 4 < screen->cells.count; i++) {
        char five[6] = "";
        for (int32_t j = 0; j < 5; j++)
            five[j] = (char)least((int32_t)screen->cells.items[i + j].glyph, '~');
        bool words = i < screen->width || i % screen->width >= left;
        if (words && islower(five[0]) && islower(five[1]) && strcmp(five + 3, "..") == 0)
            fail_now("'%s' is cut short:\n%s", five, stage_text(stage));
    }
}

static Stage *stage_in_turn(uint64_t seed, int32_t turn)
{
    const Rules *rules = rules_with("");
    Setup setup = setup_default(rules, seed);
    setup.difficulty = rules_find(rules, KIND_DIFFICULTY, "easy");
    Match *match = match_of(rules, &setup);
    rules_release(rules);
    match_play_until(match, turn);
    return stage_of(match, RUN_PRACTICE);
}

static void the_panel_the_army_and_the_log_fit_80_columns(void **state)
{
    (void)state;
    for (int32_t seed = 1; seed <= 6; seed++) {
        Stage *stage = stage_in_turn((uint64_t)seed, 20 + 12 * seed);
        stage_press(stage, "<Esc><Esc>");
        assert_whole(stage, MAP_COLUMNS);
        stage_resize(stage, MIN_COLUMNS, 40);
        assert_shows(stage, "Threats");
        assert_whole(stage, MAP_COLUMNS);
        stage_press(stage, "A");
        assert_whole(stage, 0);
        stage_press(stage, "<Esc>L");
        for (int32_t page = 0; page < 6; page++, stage_press(stage, "<PageUp>"))
            assert_whole(stage, 0);
        stage_free(stage);
    }
}

static void help_fits_in_one_column_and_in_two(void **state)
{
    (void)state;
    Stage *stage = stage_in_turn(1, 1);
    stage_press(stage, "<Esc>?");
    for (int32_t columns = MIN_COLUMNS; columns <= 2 * MIN_COLUMNS; columns += MIN_COLUMNS) {
        stage_resize(stage, columns, 150);
        assert_shows(stage, "Pair a group");
        assert_whole(stage, 0);
    }
    stage_free(stage);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_panel_the_army_and_the_log_fit_80_columns),
        cmocka_unit_test(help_fits_in_one_column_and_in_two),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
