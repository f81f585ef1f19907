/* A run ends for good, and leaves a score, a chronicle and a replay. */
#include "store/files/gzip.h"
#include "store/scores/chronicle.h"
#include "support/kill_and_resume.h"
#include "support/shell_command.h"
#include "support/short_runs.h"
#include "support/temp_home.h"

#include <string.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/inotify.h>
#endif

/* Blue's next attack takes Karth, and so wins. */
#define LAST_BATTLE                                                                                \
    NO_CAMPS "[scenario]\nname = The ford\npeacetime = 0\n[cities]\nhealth = 5\n"                  \
             "[map]\nrow = . . f . . . . . ~\nrow = . . . . . . . . ~\nrow = . n . . . . . . ~\n"  \
             "[civ blue]\ncontrol = human\n[civ red]\ncontrol = idle\n"                            \
             "[city alder]\nciv = blue\nat = 1,1\n[city karth]\nciv = red\nat = 6,1\n"             \
             "[camp north]\nat = 3,0\n"                                                            \
             "[group host]\nciv = blue\nunit = swordsman\nsoldiers = 99\nat = 5,1\n"

static void a_finished_run_is_gone_and_leaves_a_score_a_chronicle_and_a_replay(void **state)
{
    (void)state;
    OpenRun game = run_of(RUN_ONE_LIFE, 3);
    resign(game.match);
    RunResult result;
    Line why;
    assert_true(run_finish(game.run, game.match, &game.replay, &result, &why));
    run_save(game.run, game.match, &game.replay);
    open_run_free(&game);
    newest_of(0);
    assert_int_equal(result.rank, 1);
    ScoreList scores = table_of(1);
    assert_string_equal(scores.items[0].fate, "Resigned");
    Text text = scratch_read(chronicle_path(scores.items[0].run).text);
    assert_contains(text.bytes, "Resigned, in turn 3");
    assert_true(gzip_read(result.replay.text, 100, &text, &why));
    assert_string_equal(text.bytes, "turn 1\nturn 2\nturn 3\n");
    text_free(&text);
    ARRAY_FREE(scores);
}

/* The order in which a run's files go is that in which a kill could find them gone. */
static void a_runs_save_is_deleted_before_its_replay(void **state)
{
    (void)state;
#ifdef __linux__
    OpenRun game = run_of(RUN_ONE_LIFE, 2);
    open_run_free(&game);
    SaveEntry run = newest_of(1);
    Line why;
    int watch = inotify_init();
    inotify_add_watch(watch, file_of(&run, "").text, IN_DELETE);
    assert_true(run_discard(run.id, &why));
    _Alignas(struct inotify_event) char events[4096];
    assert_true(read(watch, events, sizeof events) > 0);
    const char *next = events;
    static const char *const FIRST[] = {"run.save.bak", "run.save"};
    for (int32_t i = 0; i < COUNT_OF(FIRST); i++) {
        const struct inotify_event *event = (const void *)next;
        assert_string_equal(event->name, FIRST[i]);
        next += sizeof *event + event->len;
    }
    close(watch);
#else
    skip();
#endif
}

static void a_run_that_cannot_leave_its_chronicle_stays_over_and_scores_once(void **state)
{
    (void)state;
    OpenRun game = run_of(RUN_ONE_LIFE, 2);
    resign(game.match);
    scratch_put("state/hexreach/chronicles", "in the way");
    RunResult result;
    Line why;
    assert_false(run_finish(game.run, game.match, &game.replay, &result, &why));
    assert_contains(why.text, "Not a directory");
    open_run_free(&game);
    unlink("state/hexreach/chronicles");
    assert_true(newest_of(1).label.over);
    game = run_resumed(newest_of(1).id, true, 2);
    assert_int_equal(match_status(game.match), MATCH_OVER);
    assert_true(run_finish(game.run, game.match, &game.replay, &result, &why));
    open_run_free(&game);
    assert_score_count(1);
}

static void practice_the_tutorial_and_assisted_runs_do_not_score(void **state)
{
    (void)state;
    static const RunMode MODES[] = {RUN_PRACTICE, RUN_TUTORIAL, RUN_ONE_LIFE};
    for (int32_t i = 0; i < COUNT_OF(MODES); i++) {
        OpenRun game = run_of(MODES[i], 1);
        if (MODES[i] == RUN_ONE_LIFE)
            run_mark_assisted(game.run);
        resign(game.match);
        RunResult result;
        Line why;
        assert_true(run_finish(game.run, game.match, NULL, &result, &why));
        assert_true(result.rank == 0 && path_exists(result.chronicle.text));
        open_run_free(&game);
    }
    assert_score_count(0);
}

static void the_chronicle_tells_the_end_and_draws_the_map(void **state)
{
    (void)state;
    Fixture *fixture = fixture_new(LAST_BATTLE);
    order(fixture, (Command){.kind = COMMAND_ATTACK,
                             .piece = piece_id(fixture, "host"),
                             .hex = at(fixture, 6, 1)});
    play_turns(fixture, 1);
    assert_string_equal(fate_line(fixture->match, 0).text, "Won by conquest");
    assert_string_equal(fate_line(fixture->match, 1).text, "Conquered by blue");
    Text text = {0};
    chronicle_write(fixture->match, 0, &(RunInfo){RUN_SCENARIO, .modded = true}, NULL, &text);
    assert_contains(text.bytes, "Scenario    The ford\n");
    assert_contains(text.bytes, "with mods");
    assert_contains(text.bytes, "\nTurn 1      ");
    assert_contains(text.bytes, "won from red");
    assert_contains(text.bytes, "\n . A*. .");
    assert_contains(text.bytes, "! ");
    for (char *rest = text.bytes; rest;)
        assert_in_range(strlen(strsep(&rest, "\n")), 0, CHRONICLE_COLUMNS);
    text_free(&text);
    fixture_free(fixture);
}

static void the_chronicles_command_starts_the_same_world_from_any_folder(void **state)
{
    (void)state;
    scratch_put("it's --a $mod.ini", "[combat]\nhome_heal = 1\n");
    scratch_put("config/hexreach/mods/mine.ini", "[cities]\nhealth = 77\n");
    scratch_put("maps/ford.ini", LAST_BATTLE);
    Terminal *terminal =
        start_program(WORDS("play", "--seed", "5", "--size", "quick", "--mod", "it's --a $mod.ini",
                            "--mod", "mine", "--scenario", "maps/ford.ini", "--turns", "0"));
    await_program_exit(terminal, 0);
    OpenRun game = run_resumed(newest_of(1).id, false, 1);
    while (match_status(game.match) != MATCH_WAITING)
        match_step(game.match);
    resign(game.match);
    RunResult result;
    Line why;
    assert_true(run_finish(game.run, game.match, NULL, &result, &why));
    open_run_free(&game);
    output_of("sed -n '/^Same world/,/^$/p' state/hexreach/chronicles/* | "
              "sed 's/^Same world *hexreach play/hexreach sim --turns 1 --json/' > maps/again");
    assert_contains(output_of("cat maps/again"), " --mod mine");
    json_t *games =
        json_lines_of("hexreach sim --seed 5 --size quick --mod it*.ini --mod mine "
                      "--scenario maps/ford.ini --turns 1 --json && cd maps && sh again");
    static const char *const SAME[] = {"hash", "rules", "setup"};
    for (int32_t i = 0; i < COUNT_OF(SAME); i++)
        assert_string_equal(string_in(json_array_get(games, 0), SAME[i]),
                            string_in(json_array_get(games, 1), SAME[i]));
    json_decref(games);
}

static void
a_run_that_names_no_files_gives_its_installed_scenario_or_says_what_it_lacks(void **state)
{
    (void)state;
    Fixture *fixture = fixture_new(LAST_BATTLE);
    Text text = {0};
    chronicle_write(fixture->match, 0, &(RunInfo){.mode = RUN_SCENARIO}, NULL, &text);
    assert_contains(text.bytes, "Also needs");
    scratch_put("config/hexreach/scenarios/my ford.ini", LAST_BATTLE);
    text_clear(&text);
    chronicle_write(fixture->match, 0, &(RunInfo){.mode = RUN_SCENARIO}, NULL, &text);
    assert_contains(text.bytes, " --scenario 'my ford'\n\n");
    text_free(&text);
    fixture_free(fixture);
}

static void the_chronicles_tables_keep_wide_names_whole_and_in_line(void **state)
{
    (void)state;
    Fixture *fixture =
        fixture_new(NO_CAMPS "[map]\nrow = . . . . . . . . .\n"
                             "[civ a]\nname = 東方の長い名前の王国\ncontrol = idle\n"
                             "[civ b]\nname = Ame\u0301lie\ncontrol = idle\n"
                             "[city x]\nciv = a\nat = 0,0\n[city y]\nciv = b\nat = 8,0\n");
    play_turns(fixture, 7);
    Text text = {0};
    chronicle_write(fixture->match, 0, &(RunInfo){0}, NULL, &text);
    /* The first name takes 20 columns and the second 6, and the two realms have the same figures.
     */
    const char *wide = "\nA 東方の長い名前の王国", *accented = "\nB Ame\u0301lie              ";
    const char *row = text.bytes;
    for (int32_t table = 0; table < 2; table++) {
        assert_non_null(row = strstr(row, wide));
        row += strlen(wide);
        size_t figures = strcspn(row, "\n");
        assert_memory_equal(row + figures, accented, strlen(accented));
        assert_int_equal(strcspn(row + figures + strlen(accented), "\n"), figures);
    }
    text_free(&text);
    fixture_free(fixture);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_finished_run_is_gone_and_leaves_a_score_a_chronicle_and_a_replay),
        SCRATCH_TEST(a_runs_save_is_deleted_before_its_replay),
        SCRATCH_TEST(a_run_that_cannot_leave_its_chronicle_stays_over_and_scores_once),
        SCRATCH_TEST(practice_the_tutorial_and_assisted_runs_do_not_score),
        SCRATCH_TEST(the_chronicles_command_starts_the_same_world_from_any_folder),
        SCRATCH_TEST(a_run_that_names_no_files_gives_its_installed_scenario_or_says_what_it_lacks),
        cmocka_unit_test(the_chronicles_tables_keep_wide_names_whole_and_in_line),
        cmocka_unit_test(the_chronicle_tells_the_end_and_draws_the_map),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
