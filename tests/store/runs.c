/* A run saves itself, resumes, ends for good, and leaves a score, a chronicle and a replay. */
#include "store/chronicle.h"
#include "store/daily.h"
#include "store/gzip.h"
#include "store/places.h"
#include "store/scratch.h"
#include "store/sittings.h"

#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

/* Blue's next attack takes Karth, and so wins. */
#define LAST_BATTLE                                                                                \
    NO_CAMPS "[scenario]\nname = The ford\npeacetime = 0\n[cities]\nhealth = 10\n"                 \
             "[map]\nrow = . . f . . . . . ~\nrow = . . . . . . . . ~\nrow = . n . . . . . . ~\n"  \
             "[civ blue]\ncontrol = human\n[civ red]\ncontrol = idle\n"                            \
             "[city alder]\nciv = blue\nat = 1,1\n[city karth]\nciv = red\nat = 6,1\n"             \
             "[camp north]\nat = 3,0\n"                                                            \
             "[group host]\nciv = blue\nunit = swordsman\nsoldiers = 99\nat = 5,1\n"

static void step(Resumed *game)
{
    next_turn(game->match);
    text_add(&game->replay, "turn %d\n", match_world(game->match)->turn);
    run_save(game->run, game->match, &game->replay);
}

static Resumed begin(RunMode mode, int32_t turns)
{
    const Rules *rules = rules_with("");
    Resumed game = {.run = run_begin(mode, false), .match = match_on(rules, 7, 24, 16, 2)};
    rules_release(rules);
    for (Line why; turns > 0; turns--) {
        step(&game);
        assert_true(run_flush(game.run, &why));
    }
    return game;
}

static Resumed resume(const char *id, bool from_backup, int32_t turn)
{
    Resumed game;
    Line why;
    if (run_resume(id, from_backup, &game, &why) != RESUME_DONE)
        fail_now("%s", why.text);
    assert_int_equal(match_world(game.match)->turn, turn);
    return game;
}

static void resign(Match *match)
{
    assert_null(match_command(
        match, &(Command){.kind = COMMAND_RESIGN, .civ = match_world(match)->active}));
    assert_int_equal(match_status(match), MATCH_OVER);
}

static ScoreList table_of(int32_t count)
{
    ScoreList scores;
    Line why;
    assert_true(scores_read(scores_path().text, &scores, &why));
    assert_int_equal(scores.count, count);
    return scores;
}

static void assert_score_count(int32_t count)
{
    ScoreList scores = table_of(count);
    ARRAY_FREE(scores);
}

static void a_run_resumes_where_it_was_left_with_its_replay(void **state)
{
    (void)state;
    Resumed game = begin(RUN_DAILY, 2);
    run_mark_assisted(game.run);
    step(&game);
    uint64_t hash = match_hash(game.match);
    resumed_free(&game);
    Saved saved = newest_of(1);
    assert_true(saved.label.turn == 3 && !saved.in_use && !saved.damaged);
    game = resume(saved.id, true, 3);
    assert_int_equal(match_hash(game.match), hash);
    assert_true(run_facts(game.run).mode == RUN_DAILY && run_facts(game.run).assisted);
    step(&game);
    resumed_free(&game);
    game = resume(saved.id, false, 4);
    assert_string_equal(game.replay.bytes, "turn 1\nturn 2\nturn 3\nturn 4\n");
    resumed_free(&game);
}

static void two_games_at_once_keep_to_their_own_runs(void **state)
{
    (void)state;
    Resumed one = begin(RUN_ONE_LIFE, 2), intruder;
    Saved first = newest_of(1);
    Resumed other = begin(RUN_ONE_LIFE, 4);
    Saved second = newest_of(2);
    assert_true(first.in_use && second.in_use);
    Line why;
    assert_int_equal(run_resume(first.id, false, &intruder, &why), RESUME_IN_USE);
    assert_contains(why.text, "open in another game");
    assert_false(run_discard(first.id, &why));
    resumed_free(&one);
    resumed_free(&other);
    one = resume(first.id, false, 2);
    other = resume(second.id, false, 4);
    resumed_free(&one);
    resumed_free(&other);
    assert_false(run_discard("..", &why));
    assert_true(run_discard(second.id, &why));
    assert_string_equal(newest_of(1).id, first.id);
}

static void kills_lose_at_most_a_turn(void **state)
{
    (void)state;
    const Rules *rules = rules_with("");
    KillTally tally;
    Line why;
    if (!kill_trials(rules, 1, 20, &tally, &why))
        fail_now("%s", why.text);
    rules_release(rules);
}

static void a_full_disk_is_reported_each_turn_and_the_run_recovers(void **state)
{
    (void)state;
    Resumed game = begin(RUN_ONE_LIFE, 2);
    Line why, news;
    assert_false(run_poll(game.run, &news));
    limit_file_size(2000);
    step(&game);
    bool saved = run_flush(game.run, &why), told = run_poll(game.run, &news);
    bool nagged = run_poll(game.run, &news);
    step(&game);
    bool told_again = !run_flush(game.run, &why) && run_poll(game.run, &news);
    limit_file_size(NONE);
    assert_true(!saved && told && !nagged && told_again && !run_is_saving(game.run));
    assert_contains(news.text, "Not saved: File too large");
    assert_int_equal(newest_of(1).label.turn, 2);

    step(&game);
    assert_true(run_flush(game.run, &why) && run_poll(game.run, &news));
    assert_string_equal(news.text, "Saving works again.");
    resumed_free(&game);
    game = resume(newest_of(1).id, false, 5);
    assert_contains(game.replay.bytes, "turn 2\nturn 3\nturn 4\nturn 5\n");
    resumed_free(&game);
}

static void a_run_that_cannot_make_its_folder_is_rescued_elsewhere(void **state)
{
    (void)state;
    Resumed game = begin(RUN_ONE_LIFE, 0), rescued;
    scratch_put("state/other", "");
    set_read_only("state", true);
    step(&game);
    Line why, news;
    assert_false(run_flush(game.run, &why));
    assert_contains(why.text, "state/hexreach: Permission denied");
    assert_true(run_rescue(game.run, game.match, &game.replay, &news));
    set_read_only("state", false);
    assert_int_equal(practice_open(strchr(news.text, '/'), &rescued, &why), RESUME_DONE);
    assert_int_equal(match_hash(rescued.match), match_hash(game.match));
    assert_string_equal(rescued.replay.bytes, "turn 1\n");
    resumed_free(&rescued);
    resumed_free(&game);
}

static void a_read_only_run_still_opens_and_is_left_whole(void **state)
{
    (void)state;
    Resumed game = begin(RUN_ONE_LIFE, 2);
    resumed_free(&game);
    Saved saved = newest_of(1);
    set_read_only(file_of(&saved, "").text, true);
    game = resume(saved.id, false, 2);
    step(&game);
    Line why;
    assert_false(run_flush(game.run, &why));
    assert_contains(why.text, "Permission denied");
    assert_int_equal(newest_of(1).label.turn, 2);
    set_read_only(file_of(&saved, "").text, false);
    resumed_free(&game);
}

static void a_run_whose_folder_is_deleted_makes_it_again(void **state)
{
    (void)state;
    Resumed game = begin(RUN_ONE_LIFE, 2);
    assert_int_equal(rename("state", "bin"), 0);
    step(&game);
    Line why;
    assert_true(run_flush(game.run, &why) && newest_of(1).in_use);
    resumed_free(&game);
    game = resume(newest_of(1).id, false, 3);
    assert_contains(game.replay.bytes, "turn 1\n");
    resumed_free(&game);
}

static void a_damaged_run_offers_its_backup_and_keeps_the_damaged_file(void **state)
{
    (void)state;
    Resumed game = begin(RUN_ONE_LIFE, 3);
    resumed_free(&game);
    Saved saved = newest_of(1);
    Text cut = scratch_read(file_of(&saved, "run.save").text);
    cut.length /= 2;
    scratch_write(file_of(&saved, "run.save").text, &cut);
    saved = newest_of(1);
    assert_true(saved.damaged && saved.label.turn == 2);
    Line why;
    assert_int_equal(run_resume(saved.id, false, &game, &why), RESUME_TRY_BACKUP);
    assert_contains(why.text, "truncated");
    assert_file_holds(file_of(&saved, "run.save").text, &cut);

    game = resume(saved.id, true, 2);
    assert_string_equal(game.replay.bytes, "turn 1\nturn 2\n");
    step(&game);
    resumed_free(&game);
    assert_false(newest_of(1).damaged);
    assert_int_equal(save_backup_turn(file_of(&saved, "run.save").text), 2);
    assert_file_holds(file_of(&saved, "run.save.damaged").text, &cut);
    text_free(&cut);
}

static void a_damaged_replay_does_not_cost_the_run(void **state)
{
    (void)state;
    Resumed game = begin(RUN_ONE_LIFE, 2);
    resumed_free(&game);
    Saved saved = newest_of(1);
    scratch_put(file_of(&saved, "run.save.reel").text, "rubbish");
    game = resume(saved.id, false, 2);
    assert_int_equal(game.replay.length, 0);
    assert_contains(game.note.text, "damaged");
    resumed_free(&game);
}

static void a_finished_run_is_gone_and_leaves_a_score_a_chronicle_and_a_replay(void **state)
{
    (void)state;
    Resumed game = begin(RUN_ONE_LIFE, 3);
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

static void a_run_that_cannot_leave_its_chronicle_stays_over_and_scores_once(void **state)
{
    (void)state;
    Resumed game = begin(RUN_ONE_LIFE, 2);
    resign(game.match);
    scratch_put("state/hexreach/chronicles", "in the way");
    Legacy legacy;
    Line why;
    assert_false(run_finish(game.run, game.match, &game.replay, &legacy, &why));
    assert_contains(why.text, "Not a directory");
    resumed_free(&game);
    unlink("state/hexreach/chronicles");
    assert_true(newest_of(1).label.over);
    game = resume(newest_of(1).id, true, 2);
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
        Resumed game = begin(MODES[i], 1);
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

static void only_practice_has_named_saves_and_they_reload_again_and_again(void **state)
{
    (void)state;
    Resumed game = begin(RUN_ONE_LIFE, 1);
    Line why;
    assert_false(practice_save(game.run, "cheat", game.match, NULL, &why));
    resumed_free(&game);
    game = begin(RUN_PRACTICE, 2);
    static const char *const BAD[] = {" ", "../up", ".hidden", "a\nb"};
    for (int32_t i = 0; i < COUNT_OF(BAD); i++)
        assert_false(practice_save(game.run, BAD[i], game.match, NULL, &why));
    assert_true(practice_save(game.run, " før 100%s.bak ", game.match, &game.replay, &why));
    step(&game);
    resumed_free(&game);
    SavedList saves = practice_list();
    assert_int_equal(saves.count, 1);
    assert_string_equal(saves.items[0].id, "før 100%s.bak");
    for (int32_t i = 0; i < 2; i++) {
        assert_int_equal(practice_open(practice_path(saves.items[0].id).text, &game, &why),
                         RESUME_DONE);
        assert_int_equal(match_world(game.match)->turn, 2);
        assert_string_equal(game.replay.bytes, "turn 1\nturn 2\n");
        step(&game);
        resumed_free(&game);
    }
    ARRAY_FREE(saves);
}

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
    Setup setup = setup_default(rules, 12345), again;
    setup_choose_extent(&setup, rules, 30, 20);
    setup.peoples[0] = 2;
    setup.difficulty = rules_find(rules, KIND_DIFFICULTY, "hard");
    Fixture *first = fixture_of(rules, &setup);
    Score score = score_of(first->match, 0, &(RunFacts){0});
    Line why;
    assert_int_equal(scores_add(scores_path().text, &score, &why), 1);
    ScoreList scores = table_of(1);
    Recipe recipe = scores.items[0].recipe;
    assert_true(recipe_setup(&recipe, rules, &again, &why));
    Fixture *second = fixture_of(rules, &again);
    assert_int_equal(match_hash(second->match), match_hash(first->match));
    assert_contains(recipe_options(&recipe, rules).text, "--seed 12345 --size 30x20 --map ");
    text_copy(recipe.difficulty, sizeof recipe.difficulty, "gone");
    assert_false(recipe_setup(&recipe, rules, &again, &why));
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

#ifdef __linux__
#include <sys/inotify.h>

/* The order in which a run's files go is that in which a kill could find them gone. */
static void a_runs_save_is_deleted_before_its_replay(void **state)
{
    (void)state;
    const Rules *rules = rules_with("");
    Match *match = match_on(rules, 1, 16, 12, 2);
    Text replay = {0};
    Run *run = run_begin(RUN_ONE_LIFE, false);
    Line why;
    for (int32_t i = 0; i < 2; i++) {
        text_add(&replay, "more\n");
        run_save(run, match, &replay);
        assert_true(run_flush(run, &why));
    }
    run_close(run);
    SavedList runs = run_list();
    int watch = inotify_init();
    inotify_add_watch(watch, path_of("%s/runs/%s", state_folder().text, runs.items[0].id).text,
                      IN_DELETE);
    assert_true(run_discard(runs.items[0].id, &why));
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
    ARRAY_FREE(runs);
    text_free(&replay);
    match_free(match);
    rules_release(rules);
}
#endif

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_run_resumes_where_it_was_left_with_its_replay),
        SCRATCH_TEST(two_games_at_once_keep_to_their_own_runs),
        SCRATCH_TEST(kills_lose_at_most_a_turn),
#ifdef __linux__
        SCRATCH_TEST(a_runs_save_is_deleted_before_its_replay),
#endif
        SCRATCH_TEST(a_full_disk_is_reported_each_turn_and_the_run_recovers),
        SCRATCH_TEST(a_run_that_cannot_make_its_folder_is_rescued_elsewhere),
        SCRATCH_TEST(a_read_only_run_still_opens_and_is_left_whole),
        SCRATCH_TEST(a_run_whose_folder_is_deleted_makes_it_again),
        SCRATCH_TEST(a_damaged_run_offers_its_backup_and_keeps_the_damaged_file),
        SCRATCH_TEST(a_damaged_replay_does_not_cost_the_run),
        SCRATCH_TEST(a_finished_run_is_gone_and_leaves_a_score_a_chronicle_and_a_replay),
        SCRATCH_TEST(a_run_that_cannot_leave_its_chronicle_stays_over_and_scores_once),
        SCRATCH_TEST(practice_the_tutorial_and_assisted_runs_do_not_score),
        SCRATCH_TEST(only_practice_has_named_saves_and_they_reload_again_and_again),
        SCRATCH_TEST(games_that_add_scores_at_once_lose_none),
        SCRATCH_TEST(a_damaged_table_loses_no_score),
        SCRATCH_TEST(a_newer_table_is_left_alone),
        SCRATCH_TEST(a_score_holds_enough_to_retry_its_seed),
        cmocka_unit_test(the_daily_seed_turns_at_midnight_utc_in_any_time_zone),
        cmocka_unit_test(the_chronicle_tells_the_end_and_draws_the_map),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
