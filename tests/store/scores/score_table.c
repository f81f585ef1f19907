/* The score table loses nothing, and its seeds can be played again. */
#include "store/run/daily_run.h"
#include "support/kill_and_resume.h"
#include "support/short_runs.h"
#include "support/temp_home.h"

#include <sys/wait.h>
#include <unistd.h>

static int32_t add_score(const char *run, int32_t points, Line *why)
{
    Score score = {.points = points};
    text_copy(score.run, sizeof score.run, run);
    return scores_add(scores_path().text, &score, why);
}

static void games_that_add_scores_at_once_lose_none(void **state)
{
    (void)state;
    enum { GAMES = 4, EACH_ADDS = 35 };
    Line why;
    for (int32_t game = 0; game < GAMES; game++)
        if (fork() == 0) {
            for (int32_t i = 0; i < EACH_ADDS; i++)
                add_score(line_of("%d-%d", game, i).text, i * GAMES + game, &why);
            _exit(EXIT_SUCCESS);
        }
    while (wait(NULL) > 0)
        continue;
    ScoreList scores = table_of(GAMES * EACH_ADDS);
    for (int32_t i = 0; i < scores.count; i++)
        assert_int_equal(scores.items[i].points, scores.count - 1 - i);
    ARRAY_FREE(scores);
}

static void a_damaged_table_loses_no_score(void **state)
{
    (void)state;
    Line why;
    assert_int_equal(add_score("a", 10, &why), 1);
    assert_int_equal(add_score("b", 30, &why), 1);
    scratch_put(scores_path().text, "{\"hexreach\":\"sco");
    ScoreList scores;
    assert_false(scores_read(scores_path().text, &scores, &why));
    assert_contains(why.text, "from its backup");
    assert_int_equal(scores.count, 2);
    ARRAY_FREE(scores);
    assert_int_equal(add_score("c", 20, &why), 2);
    assert_score_count(3);
    assert_true(path_exists("state/hexreach/scores.json.damaged"));
}

static void a_newer_table_is_left_alone(void **state)
{
    (void)state;
    Text newer = scratch_text("{\"hexreach\":\"scores\",\"format\":999}");
    scratch_write(scores_path().text, &newer);
    Line why;
    assert_int_equal(add_score("a", 10, &why), 0);
    assert_contains(why.text, "newer");
    assert_file_holds(scores_path().text, &newer);
    text_free(&newer);
}

static void a_score_holds_enough_to_retry_its_seed(void **state)
{
    (void)state;
    const Rules *rules = rules_with("");
    GameSetup setup = setup_default(rules, 12345), again;
    setup_choose_extent(&setup, rules, 30, 20);
    setup.peoples[0] = 2;
    setup.difficulty = rules_find(rules, KIND_DIFFICULTY, "hard");
    Fixture *first = fixture_of(rules, &setup);
    Score score = score_of(first->match, 0, &(RunInfo){0});
    Line why;
    assert_int_equal(scores_add(scores_path().text, &score, &why), 1);
    ScoreList scores = table_of(1);
    NamedSetup recipe = scores.items[0].recipe;
    assert_true(named_setup_resolve(&recipe, rules, &again, &why));
    Fixture *second = fixture_of(rules, &again);
    assert_int_equal(match_hash(second->match), match_hash(first->match));
    Text options = {0};
    setup_options(match_world(first->match), &options);
    assert_contains(options.bytes, " --size 30x20 --map ");
    text_free(&options);
    text_copy(recipe.difficulty, sizeof recipe.difficulty, "gone");
    assert_false(named_setup_resolve(&recipe, rules, &again, &why));
    assert_contains(why.text, "unknown difficulty 'gone'");
    ARRAY_FREE(scores);
    fixture_free(first);
    fixture_free(second);
    rules_release(rules);
}

static void the_daily_seed_turns_at_midnight_utc_in_any_time_zone(void **state)
{
    (void)state;
    const time_t new_year_2027 = 1798761600;
    setenv("TZ", "NZST-12", 1);
    tzset();
    assert_int_equal(daily_seed(new_year_2027 - 1), 20261231);
    assert_int_equal(daily_seed(new_year_2027), 20270101);
}

static void seeds_drawn_in_a_row_differ(void **state)
{
    (void)state;
    uint64_t first = fresh_seed(), second = fresh_seed();
    assert_int_not_equal(first, second);
}

static void the_score_screen_shows_a_wide_name_whole(void **state)
{
    (void)state;
    Score score = {.run = "r", .civ = "東方の長い名前の王国", .difficulty = "Normal"};
    Line why;
    assert_int_equal(scores_add(scores_path().text, &score, &why), 1);
    Terminal *terminal = start_program(NULL);
    terminal_click_text(terminal, "Scores");
    terminal_await(terminal, "王国 Normal");
    terminal_await(terminal, "Realm                Difficulty");
    terminal_free(terminal);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(the_score_screen_shows_a_wide_name_whole),
        SCRATCH_TEST(games_that_add_scores_at_once_lose_none),
        SCRATCH_TEST(a_damaged_table_loses_no_score),
        SCRATCH_TEST(a_newer_table_is_left_alone),
        SCRATCH_TEST(a_score_holds_enough_to_retry_its_seed),
        cmocka_unit_test(the_daily_seed_turns_at_midnight_utc_in_any_time_zone),
        cmocka_unit_test(seeds_drawn_in_a_row_differ),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
