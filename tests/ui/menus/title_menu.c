/* The title menu and all behind it, in a real terminal. */
#include "store/run/daily_run.h"
#include "store/scores/score_table.h"
#include "support/pseudo_terminal.h"

#include <glob.h>
#include <inttypes.h>
#include <signal.h>
#include <stdio.h>

static Terminal *open_title(const char *home)
{
    Terminal *terminal = terminal_start((TerminalOptions){.home = home});
    terminal_await(terminal, "New run");
    terminal_settle(terminal);
    return terminal;
}

static void hang_up(Terminal *terminal)
{
    terminal_signal(terminal, SIGHUP);
    assert_int_equal(terminal_await_exit(terminal), 0);
    terminal_free(terminal);
}

static void resign(Terminal *terminal)
{
    terminal_await(terminal, "Turn 1/");
    terminal_press(terminal, ":resign<Enter><Enter>");
    terminal_await(terminal, "The end of the run");
}

static void enter_twice_starts_a_run_and_later_continues_it(void **state)
{
    (void)state;
    Line home = home_new();
    Terminal *terminal = open_title(home.text);
    assert_false(terminal_shows(terminal, "Continue"));
    terminal_press(terminal, "<Enter><Enter>");
    terminal_await(terminal, "Turn 1/");
    terminal_press(terminal, "ee");
    terminal_await(terminal, "Turn 2/");
    hang_up(terminal);

    terminal = open_title(home.text);
    terminal_await(terminal, "turn 2 of");
    terminal_press(terminal, "<Enter><Enter>");
    terminal_await(terminal, "Turn 2/");
    hang_up(terminal);

    terminal = open_title(home.text);
    terminal_press(terminal, "<Enter>x");
    terminal_await(terminal, "deleted for good");
    terminal_press(terminal, "<Esc>");
    terminal_await(terminal, "one life");
    terminal_press(terminal, "x<Enter>");
    terminal_await(terminal, "New run");
    assert_false(terminal_shows(terminal, "Continue"));
    terminal_free(terminal);
    home_remove(home.text);
}

static void a_run_killed_while_the_ai_plays_it_goes_on_from_where_it_was(void **state)
{
    (void)state;
    Line home = home_new();
    Terminal *terminal = open_title(home.text);
    terminal_press(terminal, "<Enter><Enter>");
    terminal_await(terminal, "Turn 1/");
    terminal_type(terminal, ":hand_over<Enter><Enter>");
    terminal_await(terminal, "Following");
    terminal_type(terminal, " g8<Enter>");
    terminal_await(terminal, "Turn 8/");
    terminal_signal(terminal, SIGKILL);
    terminal_await_exit(terminal);
    terminal_free(terminal);

    terminal = open_title(home.text);
    terminal_press(terminal, "<Enter><Enter>");
    terminal_await_any(terminal, WORDS("Turn 7/", "Turn 8/"));
    assert_false(terminal_shows(terminal, "Following"));
    terminal_free(terminal);
    home_remove(home.text);
}

static void one_escape_too_many_does_not_quit(void **state)
{
    (void)state;
    Terminal *terminal = open_title(NULL);
    terminal_press(terminal, "<Esc>");
    terminal_press(terminal, "?");
    terminal_await(terminal, "young realm");
    terminal_press(terminal, "<Esc>");
    terminal_type(terminal, "<Esc>");
    assert_int_equal(terminal_await_exit(terminal), 0);
    assert_true(terminal_is_restored(terminal));
    terminal_free(terminal);
}

static void a_new_run_can_choose_its_rivals_skill(void **state)
{
    (void)state;
    Terminal *terminal = open_title(NULL);
    terminal_press(terminal, "<Enter><Down><Right><Right><End><Up>");
    terminal_await(terminal, "Rivals' skill: Master");
    terminal_press(terminal, "<Left><Enter>");
    terminal_await(terminal, "Turn 1/");
    terminal_press(terminal, "<Esc>:rivals<Enter>");
    terminal_await(terminal, "Veteran.");
    terminal_free(terminal);
}

static void settings_reach_the_run_and_its_score_leads_back_to_it(void **state)
{
    (void)state;
    Terminal *terminal = open_title(NULL);
    terminal_press(terminal, "<Enter><Down><Right><Down><Left><End><Enter>seven<Enter>");
    terminal_await(terminal, "only digits");
    terminal_press(terminal, "<C-u> 77 <Enter><Enter>");
    terminal_await(terminal, "Turn 1/60");
    resign(terminal);
    terminal_await(terminal, "number 1 among your runs");
    terminal_await(terminal, "Seed 77");
    terminal_click_text(terminal, "Try this world again");
    resign(terminal);
    terminal_await(terminal, "Seed 77");
    terminal_click_text(terminal, "Leave");

    terminal_click_text(terminal, "Scores");
    terminal_await(terminal, "Hard");
    terminal_press(terminal, "<Enter><Enter>");
    terminal_await(terminal, "--seed 77");
    terminal_press(terminal, "<Esc>");
    terminal_press(terminal, "<Enter><Down><Down><Enter>");
    terminal_await(terminal, "Turn 1/60");
    terminal_free(terminal);
}

static void practice_stays_off_the_score_table(void **state)
{
    (void)state;
    Terminal *terminal = open_title(NULL);
    terminal_press(terminal, "<Enter>");
    terminal_click_text(terminal, "One life");
    terminal_click_text(terminal, ">");
    terminal_await(terminal, "Practice");
    terminal_click_text(terminal, "Start");
    resign(terminal);
    terminal_await(terminal, "not on the score table");
    terminal_press(terminal, "<Esc>");
    terminal_click_text(terminal, "Scores");
    terminal_await(terminal, "No run has ended yet");
    terminal_free(terminal);
}

static size_t count_named_files(const char *home)
{
    glob_t found = {0};
    glob(line_of("%s/state/hexreach/saves/*", home).text, 0, NULL, &found);
    size_t count = found.gl_pathc;
    globfree(&found);
    return count;
}

static void a_named_save_is_deleted_with_its_backup_and_no_other(void **state)
{
    (void)state;
    Line home = home_new();
    Terminal *terminal =
        terminal_start((TerminalOptions){WORDS("play", "--practice"), .home = home.text});
    terminal_await(terminal, "Turn 1/");
    terminal_press(terminal, ":save under<Enter>kept<Enter>");
    size_t files = count_named_files(home.text);
    terminal_press(terminal, ":save under<Enter>spare<Enter>:save under<Enter>spare<Enter><Enter>");
    assert_true(files > 0 && count_named_files(home.text) > 2 * files);
    hang_up(terminal);

    terminal = open_title(home.text);
    terminal_press(terminal, "<Enter><Down>x");
    terminal_await(terminal, "spare, at turn 1, will be deleted");
    terminal_press(terminal, "<Enter>");
    terminal_await_gone(terminal, "spare");
    terminal_await(terminal, "kept");
    assert_int_equal(count_named_files(home.text), files);
    terminal_free(terminal);
    home_remove(home.text);
}

static void two_allies_begin_with_a_hand_over(void **state)
{
    (void)state;
    Terminal *terminal = open_title(NULL);
    terminal_press(terminal, "<Enter>");
    terminal_click_text(terminal, "Players");
    terminal_press(terminal, "<Right>");
    terminal_await(terminal, "People 2");
    terminal_press(terminal, "<Down><Right><Enter>");
    terminal_await(terminal, "Hand over");
    terminal_press(terminal, "<Enter>c");
    Line own = terminal_row(terminal, 0);
    terminal_press(terminal, "<Right>");
    assert_contains(terminal_row(terminal, 0).text, "Capital of");
    assert_string_not_equal(terminal_row(terminal, 0).text, own.text);
    terminal_free(terminal);
}

static void a_game_is_watched_and_the_menu_comes_back(void **state)
{
    (void)state;
    Terminal *terminal = open_title(NULL);
    terminal_click_text(terminal, "Watch");
    terminal_type(terminal, "<Enter>");
    terminal_await(terminal, "pause");
    terminal_type(terminal, "<Esc>");
    terminal_await(terminal, "Stop watching");
    terminal_type(terminal, "<Enter>");
    terminal_await(terminal, "New run");
    terminal_free(terminal);
}

static void mods_change_new_runs_but_not_the_daily_and_a_bad_one_says_why(void **state)
{
    (void)state;
    Line home = home_new();
    home_write(home.text, "config/hexreach/mods/aa_broken.ini", "[start]\ngld = 1\n");
    home_write(home.text, "config/hexreach/mods/ab_brief.ini",
               "; Short.\n[size standard]\nturns = 33\n");
    Terminal *terminal = open_title(home.text);
    terminal_click_text(terminal, "Mods");
    terminal_press(terminal, "<Enter>");
    terminal_await(terminal, "'gld'");
    terminal_press(terminal, "<Enter><Down><Enter>");
    terminal_await(terminal, "[ ] aa_broken");
    terminal_await(terminal, "[x] ab_brief");
    terminal_press(terminal, "<Esc>");
    terminal_click_text(terminal, "New run");
    terminal_await(terminal, "33 turns");
    terminal_press(terminal, "<Esc>");

    uint64_t before = daily_seed(time(NULL));
    terminal_click_text(terminal, "Daily run");
    terminal_press(terminal, "<Enter>");
    terminal_await(terminal, "Turn 1/120");
    resign(terminal);
    terminal_await_any(terminal, WORDS(line_of("Seed %" PRIu64, before).text,
                                       line_of("Seed %" PRIu64, daily_seed(time(NULL))).text));
    terminal_free(terminal);
    home_remove(home.text);
}

static void only_the_first_try_at_a_daily_world_scores_as_the_daily(void **state)
{
    (void)state;
    Line home = home_new(), why;
    uint64_t today = daily_seed(time(NULL));
    Terminal *terminal = open_title(home.text);
    terminal_click_text(terminal, "Daily run");
    terminal_await(terminal, "Only your first try");
    terminal_press(terminal, "<Enter>");
    resign(terminal);
    terminal_click_text(terminal, "Try this world again");
    resign(terminal);
    terminal_click_text(terminal, "Leave");
    terminal_click_text(terminal, "Daily run");
    terminal_press(terminal, "<Enter>");
    resign(terminal);
    terminal_free(terminal);
    ScoreList scores;
    assert_true(
        scores_read(path_of("%s/state/hexreach/scores.json", home.text).text, &scores, &why));
    assert_int_equal(scores.count, 3);
    int32_t dailies = 0;
    EACH (const Score, score, scores)
        dailies += score->mode == RUN_DAILY && score->recipe.seed == today;
    assert_true(dailies == 1 || today != daily_seed(time(NULL)));
    ARRAY_FREE(scores);
    home_remove(home.text);
}

static void a_users_scenario_is_listed_shown_and_played(void **state)
{
    (void)state;
    Line home = home_new();
    home_write(
        home.text, "config/hexreach/scenarios/ford.ini",
        "[scenario]\nname = Ford 100%s\ndescription = Wet feet.\nturns = 7\norder = 1\n"
        "[map]\nrow = . . . .\n[civ blue]\ncontrol = human\n[city a]\nciv = blue\nat = 1,0\n");
    Terminal *terminal = open_title(home.text);
    terminal_click_text(terminal, "Scenarios");
    terminal_click_text(terminal, "Ford 100%s");
    terminal_await(terminal, "Wet feet.");
    terminal_await(terminal, "7 turns");
    terminal_press(terminal, "<Enter><Enter>");
    terminal_await(terminal, "Turn 1/7");
    terminal_free(terminal);
    home_remove(home.text);
}

static void damage_the_save(const char *home)
{
    glob_t found;
    assert_int_equal(glob(line_of("%s/state/hexreach/runs/*/run.save", home).text, 0, NULL, &found),
                     0);
    FILE *save = fopen(found.gl_pathv[0], "w");
    assert_non_null(save);
    fputs("rubbish", save);
    fclose(save);
    globfree(&found);
}

static void a_damaged_run_goes_on_from_its_backup(void **state)
{
    (void)state;
    Line home = home_new();
    Terminal *terminal = open_title(home.text);
    terminal_press(terminal, "<Enter><Enter>");
    terminal_await(terminal, "Turn 1/");
    terminal_press(terminal, "ee");
    terminal_await(terminal, "Turn 2/");
    hang_up(terminal);
    damage_the_save(home.text);

    terminal = open_title(home.text);
    terminal_press(terminal, "<Enter>");
    terminal_await(terminal, "damaged");
    terminal_press(terminal, "x");
    terminal_await(terminal, "Abandon this run?");
    assert_false(terminal_shows(terminal, "at turn"));
    terminal_press(terminal, "n");
    terminal_press(terminal, "<Enter>");
    terminal_await(terminal, "go on from its backup");
    terminal_press(terminal, "<Enter>");
    terminal_await(terminal, "/120");
    terminal_free(terminal);
    home_remove(home.text);
}

static void a_theme_chosen_in_options_is_kept(void **state)
{
    (void)state;
    Line home = home_new();
    Terminal *terminal = open_title(home.text);
    terminal_click_text(terminal, "Options");
    terminal_press(terminal, "<Left><Left>");
    terminal_await(terminal, "monochrome");
    hang_up(terminal);
    terminal = open_title(home.text);
    assert_int_equal(terminal_cell(terminal, terminal_find(terminal, "Enter")).foreground, NONE);
    terminal_click_text(terminal, "Options");
    terminal_await(terminal, "monochrome");
    terminal_free(terminal);
    home_remove(home.text);
}

static void a_seed_of_any_size_is_taken_whole_or_refused(void **state)
{
    (void)state;
    Terminal *terminal = open_title(NULL);
    terminal_press(terminal, "<Enter><End><Enter>9223372036854775808<Enter>");
    terminal_await(terminal, "is at most");
    terminal_press(terminal, "<C-u>9223372036854775807<Enter><End><Right><Home><Enter>");
    resign(terminal);
    terminal_await(terminal, "Seed 9223372036854775807");
    terminal_free(terminal);
}

static void a_setting_is_explained_by_its_own_article(void **state)
{
    (void)state;
    Terminal *terminal = open_title(NULL);
    terminal_press(terminal, "<Enter><Down>i");
    terminal_await(terminal, "Normal  difficulty");
    terminal_free(terminal);
}

static void broken_rules_are_quoted_as_written_and_end_in_failure(void **state)
{
    (void)state;
    Line home = home_new();
    home_write(home.text, "bad.ini", "[start]\ngold = {help}\n");
    Terminal *terminal =
        terminal_start((TerminalOptions){WORDS("--mod", "./bad.ini"), .home = home.text});
    terminal_await(terminal, "{help}");
    terminal_press(terminal, "<Enter>");
    assert_int_equal(terminal_await_exit(terminal), 1);
    terminal_free(terminal);
    home_remove(home.text);
}

static void a_retry_warns_of_mods_that_the_run_did_not_have(void **state)
{
    (void)state;
    Terminal *terminal = open_title(NULL);
    terminal_press(terminal, "<Enter><Enter>");
    resign(terminal);
    terminal_click_text(terminal, "Leave");
    terminal_click_text(terminal, "Mods");
    terminal_press(terminal, "<Enter>");
    terminal_await(terminal, "[x]");
    terminal_press(terminal, "<Esc>");
    terminal_click_text(terminal, "Scores");
    terminal_press(terminal, "<Enter><Down><Down>");
    terminal_await(terminal, "played with no mods");
    terminal_free(terminal);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(enter_twice_starts_a_run_and_later_continues_it),
        cmocka_unit_test(a_run_killed_while_the_ai_plays_it_goes_on_from_where_it_was),
        cmocka_unit_test(one_escape_too_many_does_not_quit),
        cmocka_unit_test(a_new_run_can_choose_its_rivals_skill),
        cmocka_unit_test(settings_reach_the_run_and_its_score_leads_back_to_it),
        cmocka_unit_test(practice_stays_off_the_score_table),
        cmocka_unit_test(a_named_save_is_deleted_with_its_backup_and_no_other),
        cmocka_unit_test(two_allies_begin_with_a_hand_over),
        cmocka_unit_test(a_game_is_watched_and_the_menu_comes_back),
        cmocka_unit_test(mods_change_new_runs_but_not_the_daily_and_a_bad_one_says_why),
        cmocka_unit_test(only_the_first_try_at_a_daily_world_scores_as_the_daily),
        cmocka_unit_test(a_users_scenario_is_listed_shown_and_played),
        cmocka_unit_test(a_damaged_run_goes_on_from_its_backup),
        cmocka_unit_test(a_theme_chosen_in_options_is_kept),
        cmocka_unit_test(a_seed_of_any_size_is_taken_whole_or_refused),
        cmocka_unit_test(a_setting_is_explained_by_its_own_article),
        cmocka_unit_test(broken_rules_are_quoted_as_written_and_end_in_failure),
        cmocka_unit_test(a_retry_warns_of_mods_that_the_run_did_not_have),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
