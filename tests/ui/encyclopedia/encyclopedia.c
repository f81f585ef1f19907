/* The encyclopedia, and help. */
#include "support/screens_scenario.h"
#include "ui/encyclopedia/rule_articles.h"

#include <string.h>

static void the_encyclopedia_tells_of_a_mods_unit_and_retraces_its_links(void **state)
{
    (void)state;
    HeadlessPlay *play = headless_play_new(
        REALM("", "[unit yeti]\nname = Yeti\ndescription = 100%s fur.\ntype = melee\n"
                  "gear = leather\nstrength = 77\n"));
    headless_play_press(play, "/");
    headless_play_press(play, "/yet<Enter>");
    assert_shows(play, "100%s fur.");
    assert_shows(play, "77 each");
    headless_play_press(play, "<Tab><Enter>");
    assert_shows(play, "Melee  group type");
    headless_play_press(play, "<Esc>");
    assert_shows(play, "Yeti  unit");
    headless_play_free(play);
}

static void work_gifts_and_notice_are_told_at_the_games_pace(void **state)
{
    (void)state;
    const Rules *rules =
        rules_with("[economy]\nroad_turns = 5\n[tactics]\nassault_notice = 14\n"
                   "[game]\npeacetime = 18 turns\n[improvement farm]\nturns = 7\n"
                   "[unit sage]\nrole = great\ngift = science\ngift_amount = 62\n");
    const struct {
        ArticleId topic;
        const char *words;
    } cases[] = {{concept_topic(CONCEPT_WORKERS), "Take 3 turns. One"},
                 {concept_topic(CONCEPT_WAVES), "first 9 turns"},
                 {concept_topic(CONCEPT_VICTORY), "announced 7 turns"},
                 {{KIND_IMPROVEMENT, rules_find(rules, KIND_IMPROVEMENT, "farm")}, "4 turns"},
                 {{KIND_UNIT, rules_find(rules, KIND_UNIT, "sage")}, "31 science"}};
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        RichText rich = {0};
        article_write(&rich, rules, 50, cases[i].topic);
        if (!strstr(text_string(&rich.text), cases[i].words))
            fail_now("no '%s' in '%s'", cases[i].words, text_string(&rich.text));
        rich_text_free(&rich);
    }
    rules_release(rules);
}

static void help_lists_only_keys_that_work_on_its_screen(void **state)
{
    (void)state;
    static const struct {
        const char *keys, *listed, *left_out;
    } SCREENS[] = {{"A?", "Look it up", "Choose a promotion"},
                   {"M?", "Zoom: normal", "Next overlay"},
                   {"M:", "Cursor east", "Quit; a run"},
                   {"C?", "Up a page", "Search  "},
                   {"L?", "Search  ", "Remove"},
                   {"c?", "Remove", "Search  "}};
    HeadlessPlay *play = headless_play_new(REALM("", ""));
    headless_play_resize(play, MIN_COLUMNS, 90);
    for (int32_t i = 0; i < COUNT_OF(SCREENS); i++) {
        headless_play_press(play, SCREENS[i].keys);
        assert_shows(play, SCREENS[i].listed);
        assert_hides(play, SCREENS[i].left_out);
        headless_play_press(play, "<Esc><Esc>");
    }
    headless_play_free(play);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_encyclopedia_tells_of_a_mods_unit_and_retraces_its_links),
        cmocka_unit_test(work_gifts_and_notice_are_told_at_the_games_pace),
        cmocka_unit_test(help_lists_only_keys_that_work_on_its_screen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
