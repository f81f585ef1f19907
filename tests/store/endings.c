/* A run ends for good, and leaves a score, a chronicle and a replay. */
#include "store/chronicle.h"
#include "store/gzip.h"
#include "store/scratch.h"
#include "store/short_runs.h"
#include "store/sittings.h"

#include <string.h>
#include <sys/inotify.h>
#include <unistd.h>

/* Blue's next attack takes Karth, and so wins. */
#define LAST_BATTLE                                                                                \
    NO_CAMPS "[scenario]\nname = The ford\npeacetime = 0\n[cities]\nhealth = 10\n"                 \
             "[map]\nrow = . . f . . . . . ~\nrow = . . . . . . . . ~\nrow = . n . . . . . . ~\n"  \
             "[civ blue]\ncontrol = human\n[civ red]\ncontrol = idle\n"                            \
             "[city alder]\nciv = blue\nat = 1,1\n[city karth]\nciv = red\nat = 6,1\n"             \
             "[camp north]\nat = 3,0\n"                                                            \
             "[group host]\nciv = blue\nunit = swordsman\nsoldiers = 99\nat = 5,1\n"

static void a_finished_run_is_gone_and_leaves_a_score_a_chronicle_and_a_replay(void **state)
{
    (void)state;
    Resumed game = run_of(RUN_ONE_LIFE, 3);
    resign(game.match);
    Legacy legacy;
    Line why;
    assert_true(run_finish(game.run, game.match, &game.replay, &legacy, &why));
    run_save(game.run, game.match, &game.replay);
    resumed_free(&game);
    newest_of(0);
    assert_int_equal(legacy.rank, 1);
    ScoreList scores = table_of(1);
    assert_string_equal(scores.items[0].fate, "Resigned");
    Text text = scratch_read(chronicle_path(scores.items[0].run).text);
    assert_contains(text.bytes, "Resigned, in turn 3");
    assert_true(gzip_read(legacy.replay.text, 100, &text, &why));
    assert_string_equal(text.bytes, "turn 1\nturn 2\nturn 3\n");
    text_free(&text);
    ARRAY_FREE(scores);
}

/* The order in which a run's files go is that in which a kill could find them gone. */
static void a_runs_save_is_deleted_before_its_replay(void **state)
{
    (void)state;
    Resumed game = run_of(RUN_ONE_LIFE, 2);
    resumed_free(&game);
    Saved run = newest_of(1);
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
}

static void a_run_that_cannot_leave_its_chronicle_stays_over_and_scores_once(void **state)
{
    (void)state;
    Resumed game = run_of(RUN_ONE_LIFE, 2);
    resign(game.match);
    scratch_put("state/hexreach/chronicles", "in the way");
    Legacy legacy;
    Line why;
    assert_false(run_finish(game.run, game.match, &game.replay, &legacy, &why));
    assert_contains(why.text, "Not a directory");
    resumed_free(&game);
    unlink("state/hexreach/chronicles");
    assert_true(newest_of(1).label.over);
    game = run_resumed(newest_of(1).id, true, 2);
    assert_int_equal(match_status(game.match), MATCH_OVER);
    assert_true(run_finish(game.run, game.match, &game.replay, &legacy, &why));
    resumed_free(&game);
    assert_score_count(1);
}

static void practice_the_tutorial_and_assisted_runs_do_not_score(void **state)
{
    (void)state;
    static const RunMode MODES[] = {RUN_PRACTICE, RUN_TUTORIAL, RUN_ONE_LIFE};
    for (int32_t i = 0; i < COUNT_OF(MODES); i++) {
        Resumed game = run_of(MODES[i], 1);
        if (MODES[i] == RUN_ONE_LIFE)
            run_mark_assisted(game.run);
        resign(game.match);
        Legacy legacy;
        Line why;
        assert_true(run_finish(game.run, game.match, NULL, &legacy, &why));
        assert_true(legacy.rank == 0 && path_exists(legacy.chronicle.text));
        resumed_free(&game);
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
    chronicle_write(fixture->match, 0, &(RunFacts){RUN_SCENARIO, .modded = true}, &text);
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

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_finished_run_is_gone_and_leaves_a_score_a_chronicle_and_a_replay),
        SCRATCH_TEST(a_runs_save_is_deleted_before_its_replay),
        SCRATCH_TEST(a_run_that_cannot_leave_its_chronicle_stays_over_and_scores_once),
        SCRATCH_TEST(practice_the_tutorial_and_assisted_runs_do_not_score),
        cmocka_unit_test(the_chronicle_tells_the_end_and_draws_the_map),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
