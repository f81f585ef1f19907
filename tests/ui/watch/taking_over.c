/* A game passes between a person and the AI at the moment on screen. */
#include "store/files/folders.h"
#include "support/headless_watch.h"
#include "support/watched_games.h"
#include "ui/watch/watch.h"

static void taking_over_keeps_the_past_and_drops_the_future(void **state)
{
    (void)state;
    const Rules *rules = rules_with("");
    Match *match = small_match(rules, 1), *expected = match_copy(match);
    HeadlessWatch *watch = headless_watch_new(80, 24);
    headless_watch_queue(watch, " g20<Enter>g9<Enter>Tj<Enter>");
    assert_int_equal(watch_match(&watch->ui, match, NULL), 1);
    assert_int_equal(match_status(match), MATCH_WAITING);
    match_play_until(expected, 8);
    match_set_controller(expected, 1, CONTROLLER_PERSON);
    match_play_until(expected, 9);
    assert_int_equal(match_hash(match), match_hash(expected));
    headless_watch_free(watch);
    match_free(match);
    match_free(expected);
    rules_release(rules);
}

static void a_game_that_was_handed_over_is_left_where_the_screen_was(void **state)
{
    (void)state;
    Fixture *game = fixture_new("%s", SMALL_WAR);
    uint64_t expected = hash_after(game->match, 4);
    HeadlessWatch *watch = headless_watch_new(80, 24);
    headless_watch_queue(watch, " eeeeee[<Esc><Enter>");
    assert_int_equal(watch_match(&watch->ui, game->match, NULL), NONE);
    assert_false(watch->ui.quitting);
    assert_int_equal(match_hash(game->match), expected);
    assert_int_equal(count_events(game, EVENT_ATTACK_LAUNCHED), 1);
    headless_watch_free(watch);
    fixture_free(game);
}

/* Opens the save on disk, as after a kill, and checks its turn, its seat and its replay. */
static void assert_saved_after(Run *run, const Match *start, int32_t turn)
{
    Line why;
    assert_true(run_flush(run, &why));
    SaveList runs = run_list();
    OpenRun saved;
    Path path = path_of("%s/runs/%s/run.save", state_folder().text, runs.items[0].id);
    assert_int_equal(practice_open(path.text, &saved, &why), RESUME_DONE);
    assert_string_equal(saved.note.text, "");
    assert_int_equal(match_turns_played(saved.match), turn);
    assert_int_equal(match_persons(saved.match), civ_bit(0));
    Replay *replay = replay_of(&saved.replay);
    Match *expected = match_copy(start);
    for (int32_t played = 1; played <= turn; played++) {
        match_play_until(expected, played);
        assert_int_equal(world_likeness(replay_after(replay, played)),
                         world_likeness(match_world(expected)));
    }
    assert_int_equal(match_hash(saved.match), match_hash(expected));
    match_free(expected);
    replay_free(replay);
    open_run_free(&saved);
    ARRAY_FREE(runs);
}

static void a_run_that_the_ai_plays_is_saved_each_turn_and_can_still_be_taken_back(void **state)
{
    (void)state;
    const Rules *rules = rules_with("");
    for (int32_t back = 0; back <= 3; back += 3) {
        Match *match = small_match(rules, 1), *start = match_copy(match);
        HeadlessWatch *watch = headless_watch_new(80, 24);
        Run *run = run_begin(RUN_ONE_LIFE, false);
        ReplayRecorder *recorder = recorder_new(match, NULL);
        match_listen(match, recorder_listener(recorder));
        match_set_controller(match, 0, CONTROLLER_PERSON);
        HandoverSaver *saver = handover_saver_new(run, match, recorder_text(recorder));
        headless_watch_queue(watch, back ? " eeeeee[[" : " eeeeee");
        watch_match(&watch->ui, match, saver);
        assert_saved_after(run, start, 6);
        handover_saver_free(saver);
        match_set_controller(match, 0, CONTROLLER_PERSON);
        run_save(run, match, recorder_text(recorder));
        assert_saved_after(run, start, 6 - back);
        run_close(run);
        headless_watch_free(watch);
        match_free(match);
        match_free(start);
        recorder_free(recorder);
    }
    rules_release(rules);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(taking_over_keeps_the_past_and_drops_the_future),
        cmocka_unit_test(a_game_that_was_handed_over_is_left_where_the_screen_was),
        cmocka_unit_test(a_run_that_the_ai_plays_is_saved_each_turn_and_can_still_be_taken_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
