/* The encyclopedia, and help. */
#include "support/screens_scenario.h"
#include "ui/encyclopedia/rule_articles.h"

#include <string.h>

static void the_encyclopedia_tells_of_a_mods_unit_and_retraces_its_links(void **state)
{
    (void)state;
    Stage *stage =
        stage_new(REALM("", "[unit yeti]\nname = Yeti\ndescription = 100%s fur.\ntype = melee\n"
                            "gear = leather\nstrength = 77\n"));
    stage_press(stage, "/");
    stage_press(stage, "/yet<Enter>");
    assert_shows(stage, "100%s fur.");
    assert_shows(stage, "77 each");
    stage_press(stage, "<Tab><Enter>");
    assert_shows(stage, "Melee  group type");
    stage_press(stage, "<Esc>");
    assert_shows(stage, "Yeti  unit");
    stage_free(stage);
}

static void work_gifts_and_notice_are_told_at_the_games_pace(void **state)
{
    (void)state;
    const Rules *rules =
        rules_with("[economy]\nroad_turns = 5\n[tactics]\nassault_notice = 14\n"
                   "[game]\npeacetime = 18 turns\n[improvement farm]\nturns = 7\n"
                   "[unit sage]\nrole = great\ngift = science\ngift_amount = 62\n");
    const struct {
        Topic topic;
        const char *words;
    } cases[] = {{concept_topic(CONCEPT_WORKERS), "Take 3 turns. One"},
                 {concept_topic(CONCEPT_WAVES), "first 9 turns"},
                 {concept_topic(CONCEPT_VICTORY), "announced 7 turns"},
                 {{KIND_IMPROVEMENT, rules_find(rules, KIND_IMPROVEMENT, "farm")}, "4 turns"},
                 {{KIND_UNIT, rules_find(rules, KIND_UNIT, "sage")}, "31 science"}};
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        Prose prose = {0};
        article_write(&prose, rules, 50, cases[i].topic);
        if (!strstr(text_string(&prose.text), cases[i].words))
            fail_now("no '%s' in '%s'", cases[i].words, text_string(&prose.text));
        prose_free(&prose);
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
    Stage *stage = stage_new(REALM("", ""));
    stage_resize(stage, MIN_COLUMNS, 90);
    for (int32_t i = 0; i < COUNT_OF(SCREENS); i++) {
        stage_press(stage, SCREENS[i].keys);
        assert_shows(stage, SCREENS[i].listed);
        assert_hides(stage, SCREENS[i].left_out);
        stage_press(stage, "<Esc><Esc>");
    }
    stage_free(stage);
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
