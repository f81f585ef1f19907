/* A run saves itself and resumes, whatever happens to its files. */
#include "support/kill_and_resume.h"
#include "support/short_runs.h"
#include "support/temp_home.h"

#include <string.h>

static void a_run_resumes_where_it_was_left_with_its_replay(void **state)
{
    (void)state;
    OpenRun game = run_of(RUN_DAILY, 2);
    run_mark_assisted(game.run);
    run_on(&game);
    uint64_t hash = match_hash(game.match);
    open_run_free(&game);
    SaveEntry saved = newest_of(1);
    assert_true(saved.label.turn == 3 && !saved.in_use && !saved.damaged);
    game = run_resumed(saved.id, true, 3);
    assert_int_equal(match_hash(game.match), hash);
    assert_true(run_info(game.run).mode == RUN_DAILY && run_info(game.run).assisted);
    run_on(&game);
    open_run_free(&game);
    game = run_resumed(saved.id, false, 4);
    assert_string_equal(game.replay.bytes, "turn 1\nturn 2\nturn 3\nturn 4\n");
    open_run_free(&game);
}

static void two_games_at_once_keep_to_their_own_runs(void **state)
{
    (void)state;
    OpenRun one = run_of(RUN_ONE_LIFE, 2), intruder;
    SaveEntry first = newest_of(1);
    OpenRun other = run_of(RUN_ONE_LIFE, 4);
    SaveEntry second = newest_of(2);
    assert_true(first.in_use && second.in_use);
    Line why;
    assert_int_equal(run_resume(first.id, false, &intruder, &why), RESUME_IN_USE);
    assert_contains(why.text, "open in another game");
    assert_false(run_discard(first.id, &why));
    open_run_free(&one);
    open_run_free(&other);
    one = run_resumed(first.id, false, 2);
    other = run_resumed(second.id, false, 4);
    open_run_free(&one);
    open_run_free(&other);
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
    OpenRun game = run_of(RUN_ONE_LIFE, 2);
    Line why, news;
    assert_false(run_poll_save_news(game.run, &news));
    limit_file_size(2000);
    run_on(&game);
    bool saved = run_flush(game.run, &why), told = run_poll_save_news(game.run, &news);
    bool nagged = run_poll_save_news(game.run, &news);
    run_on(&game);
    bool told_again = !run_flush(game.run, &why) && run_poll_save_news(game.run, &news);
    limit_file_size(NONE);
    assert_true(!saved && told && !nagged && told_again && !run_is_saving(game.run));
    assert_contains(news.text, "Not saved: File too large");
    assert_int_equal(newest_of(1).label.turn, 2);

    run_on(&game);
    assert_true(run_flush(game.run, &why) && run_poll_save_news(game.run, &news));
    assert_string_equal(news.text, "Saving works again.");
    open_run_free(&game);
    game = run_resumed(newest_of(1).id, false, 5);
    assert_contains(game.replay.bytes, "turn 2\nturn 3\nturn 4\nturn 5\n");
    open_run_free(&game);
}

static void a_run_that_cannot_make_its_folder_is_rescued_elsewhere(void **state)
{
    (void)state;
    OpenRun game = run_of(RUN_ONE_LIFE, 0), rescued;
    scratch_put("state/other", "");
    set_read_only("state", true);
    run_on(&game);
    Line why, news;
    assert_false(run_flush(game.run, &why));
    assert_contains(why.text, "state/hexreach: Permission denied");
    assert_true(run_write_rescue_save(game.run, game.match, &game.replay, &news));
    set_read_only("state", false);
    assert_int_equal(practice_open(strchr(news.text, '/'), &rescued, &why), RESUME_DONE);
    assert_int_equal(match_hash(rescued.match), match_hash(game.match));
    assert_string_equal(rescued.replay.bytes, "turn 1\n");
    open_run_free(&rescued);
    open_run_free(&game);
}

static void a_read_only_run_still_opens_and_is_left_whole(void **state)
{
    (void)state;
    OpenRun game = run_of(RUN_ONE_LIFE, 2);
    open_run_free(&game);
    SaveEntry saved = newest_of(1);
    set_read_only(file_of(&saved, "").text, true);
    game = run_resumed(saved.id, false, 2);
    run_on(&game);
    Line why;
    assert_false(run_flush(game.run, &why));
    assert_contains(why.text, "Permission denied");
    assert_int_equal(newest_of(1).label.turn, 2);
    set_read_only(file_of(&saved, "").text, false);
    open_run_free(&game);
}

/* Plays on to that turn, and quits with nowhere to save but the rescue save. */
static void play_and_rescue(OpenRun *game, int32_t turn)
{
    Line why;
    while (match_world(game->match)->turn < turn)
        run_on(game);
    run_save(game->run, game->match, &game->replay);
    assert_false(run_flush(game->run, &why));
    assert_true(run_write_rescue_save(game->run, game->match, &game->replay, &why));
    open_run_free(game);
}

static void a_rescued_run_goes_on_from_its_latest_turn_and_moves_back(void **state)
{
    (void)state;
    OpenRun game = run_of(RUN_ONE_LIFE, 1);
    open_run_free(&game);
    SaveEntry saved = newest_of(1);
    Path rescue = path_of("hexreach-%s.save", saved.id);
    set_read_only(file_of(&saved, "").text, true);
    game = run_resumed(saved.id, false, 1);
    play_and_rescue(&game, 7);
    for (int32_t sitting = 0; sitting < 2; sitting++) {
        assert_true(newest_of(1).rescued);
        game = run_resumed(saved.id, false, 7);
        play_and_rescue(&game, 7);
    }
    Line why;
    assert_false(run_discard(saved.id, &why));
    set_read_only(file_of(&saved, "").text, false);
    game = run_resumed(saved.id, false, 7);
    open_run_free(&game);
    game = run_resumed(saved.id, false, 7);
    assert_contains(game.replay.bytes, "turn 1\nturn 2\n");
    run_on(&game);
    open_run_free(&game);
    assert_int_equal(newest_of(1).label.turn, 8);
    assert_false(path_exists(rescue.text) || path_exists(backup_of(rescue.text).text));
}

static void a_run_that_only_has_a_rescue_save_is_locked_and_scores(void **state)
{
    (void)state;
    scratch_put("state", "in the way");
    OpenRun game = run_of(RUN_DAILY, 0), second;
    play_and_rescue(&game, 3);
    SaveEntry saved = newest_of(1);
    game = run_resumed(saved.id, false, 3);
    Line why;
    assert_true(newest_of(1).in_use);
    assert_int_equal(run_resume(saved.id, false, &second, &why), RESUME_IN_USE);
    assert_int_equal(remove("state"), 0);
    resign(game.match);
    RunResult result;
    assert_true(run_finish(game.run, game.match, &game.replay, &result, &why));
    assert_true(result.rank == 1 && result.score.mode == RUN_DAILY);
    open_run_free(&game);
    newest_of(0);
}

static void a_rescue_save_that_fails_leaves_no_replay_behind(void **state)
{
    (void)state;
    OpenRun game = run_of(RUN_ONE_LIFE, 1);
    Line why;
    assert_true(run_flush(game.run, &why));
    ((World *)match_world(game.match))->pieces.items[0].health = -1;
    assert_false(run_write_rescue_save(game.run, game.match, &game.replay, &why));
    assert_false(path_exists(path_of("hexreach-%s.save.reel", run_id(game.run).text).text));
    open_run_free(&game);
}

static void a_rescue_save_is_never_replaced_by_an_earlier_turn(void **state)
{
    (void)state;
    scratch_put("state", "in the way");
    scratch_put("home/other", "");
    setenv("HOME", "home", 1);
    OpenRun game = run_of(RUN_ONE_LIFE, 0);
    Match *earlier = match_copy(game.match);
    run_on(&game);
    run_on(&game);
    Line why;
    assert_true(run_write_rescue_save(game.run, game.match, NULL, &why));
    assert_true(run_write_rescue_save(game.run, earlier, NULL, &why));
    match_free(earlier);
    open_run_free(&game);
    assert_int_equal(newest_of(1).label.turn, 2);
    assert_true(run_discard(newest_of(1).id, &why));
    newest_of(0);
}

static void a_run_whose_folder_is_deleted_makes_it_again(void **state)
{
    (void)state;
    OpenRun game = run_of(RUN_ONE_LIFE, 2);
    assert_int_equal(rename("state", "bin"), 0);
    run_on(&game);
    Line why;
    assert_true(run_flush(game.run, &why) && newest_of(1).in_use);
    open_run_free(&game);
    game = run_resumed(newest_of(1).id, false, 3);
    assert_contains(game.replay.bytes, "turn 1\n");
    open_run_free(&game);
}

static void a_damaged_run_offers_its_backup_and_keeps_the_damaged_file(void **state)
{
    (void)state;
    OpenRun game = run_of(RUN_ONE_LIFE, 3);
    open_run_free(&game);
    SaveEntry saved = newest_of(1);
    Text cut = scratch_read(file_of(&saved, "run.save").text);
    cut.length /= 2;
    scratch_write(file_of(&saved, "run.save").text, &cut);
    saved = newest_of(1);
    assert_true(saved.damaged && saved.label.turn == 2);
    Line why;
    assert_int_equal(run_resume(saved.id, false, &game, &why), RESUME_TRY_BACKUP);
    assert_contains(why.text, "truncated");
    assert_file_holds(file_of(&saved, "run.save").text, &cut);

    game = run_resumed(saved.id, true, 2);
    assert_string_equal(game.replay.bytes, "turn 1\nturn 2\n");
    run_on(&game);
    open_run_free(&game);
    assert_false(newest_of(1).damaged);
    assert_int_equal(save_backup_turn(file_of(&saved, "run.save").text), 2);
    assert_file_holds(file_of(&saved, "run.save.damaged").text, &cut);
    text_free(&cut);
}

static void a_damaged_replay_does_not_cost_the_run(void **state)
{
    (void)state;
    OpenRun game = run_of(RUN_ONE_LIFE, 2);
    open_run_free(&game);
    SaveEntry saved = newest_of(1);
    scratch_put(file_of(&saved, "run.save.reel").text, "rubbish");
    game = run_resumed(saved.id, false, 2);
    assert_int_equal(game.replay.length, 0);
    assert_contains(game.note.text, "damaged");
    open_run_free(&game);
}

static void only_practice_has_named_saves_and_they_reload_again_and_again(void **state)
{
    (void)state;
    OpenRun game = run_of(RUN_ONE_LIFE, 1);
    Line why;
    assert_false(practice_save(game.run, "cheat", game.match, NULL, &why));
    open_run_free(&game);
    game = run_of(RUN_PRACTICE, 2);
    static const char *const BAD[] = {" ", "../up", ".hidden", "a\nb"};
    for (int32_t i = 0; i < COUNT_OF(BAD); i++)
        assert_false(practice_save(game.run, BAD[i], game.match, NULL, &why));
    assert_true(practice_save(game.run, " før 100%s.bak ", game.match, &game.replay, &why));
    run_on(&game);
    open_run_free(&game);
    SaveList saves = practice_list();
    assert_int_equal(saves.count, 1);
    assert_string_equal(saves.items[0].id, "før 100%s.bak");
    for (int32_t i = 0; i < 2; i++) {
        assert_int_equal(practice_open(practice_path(saves.items[0].id).text, &game, &why),
                         RESUME_DONE);
        assert_int_equal(match_world(game.match)->turn, 2);
        assert_string_equal(game.replay.bytes, "turn 1\nturn 2\n");
        run_on(&game);
        open_run_free(&game);
    }
    ARRAY_FREE(saves);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_run_resumes_where_it_was_left_with_its_replay),
        SCRATCH_TEST(two_games_at_once_keep_to_their_own_runs),
        SCRATCH_TEST(kills_lose_at_most_a_turn),
        SCRATCH_TEST(a_full_disk_is_reported_each_turn_and_the_run_recovers),
        SCRATCH_TEST(a_run_that_cannot_make_its_folder_is_rescued_elsewhere),
        SCRATCH_TEST(a_read_only_run_still_opens_and_is_left_whole),
        SCRATCH_TEST(a_rescued_run_goes_on_from_its_latest_turn_and_moves_back),
        SCRATCH_TEST(a_run_that_only_has_a_rescue_save_is_locked_and_scores),
        SCRATCH_TEST(a_rescue_save_that_fails_leaves_no_replay_behind),
        SCRATCH_TEST(a_rescue_save_is_never_replaced_by_an_earlier_turn),
        SCRATCH_TEST(a_run_whose_folder_is_deleted_makes_it_again),
        SCRATCH_TEST(a_damaged_run_offers_its_backup_and_keeps_the_damaged_file),
        SCRATCH_TEST(a_damaged_replay_does_not_cost_the_run),
        SCRATCH_TEST(only_practice_has_named_saves_and_they_reload_again_and_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
