/* A replay is shown before all of it has been read. */
#include "support/headless_watch.h"
#include "support/watched_games.h"

#include <string.h>

enum { TURNS = 90 };

static Match *endless_match(void)
{
    const Rules *rules = rules_with("");
    Match *match = standard_match(rules, 1);
    rules_release(rules);
    match_make_endless(match);
    return match;
}

static Text long_replay(void)
{
    Match *match = endless_match();
    Text text = record_until(match, TURNS);
    match_free(match);
    return text;
}

static HeadlessWatch *booth_reading(const Text *text, Replay **replay)
{
    Line why;
    if (!(*replay = replay_decode(text, &why)))
        fail_now("%s", why.text);
    HeadlessWatch *watch = headless_watch_showing(timeline_of_replay(*replay), 80, 24);
    assert_false(replay_is_read(*replay));
    return watch;
}

static void read_the_rest(HeadlessWatch *watch)
{
    while (playback_can_read_more(&watch->viewer))
        playback_read_more(&watch->viewer);
}

static void a_jump_past_what_has_been_read_lands(void **state)
{
    (void)state;
    Text text = long_replay();
    Replay *replay, *whole = replay_of(&text);
    HeadlessWatch *watch = booth_reading(&text, &replay);
    assert_contains(headless_watch_screen(watch), "Turn 1 ");
    assert_in_range(replay_turns(replay).high, 1, 60);
    headless_watch_press(watch, " g75<Enter>");
    assert_int_equal(timeline_loaded_turn(watch->viewer.timeline), 75);
    assert_drawn_alike(watch->viewer.frame.world, replay_after(whole, 74));
    read_the_rest(watch);
    assert_int_equal(timeline_known_turns(watch->viewer.timeline).high, replay_turns(whole).high);
    assert_drawn_alike(watch->viewer.frame.world, replay_after(whole, 74));
    headless_watch_free(watch);
    replay_free(replay);
    replay_free(whole);
    text_free(&text);
}

static void damage_further_in_is_told_and_the_turns_before_it_play(void **state)
{
    (void)state;
    Text text = long_replay();
    char *line = strstr(text.bytes, "\n{\"turn\":85,");
    assert_non_null(line);
    line[1] = '?';
    Replay *replay;
    HeadlessWatch *watch = booth_reading(&text, &replay);
    read_the_rest(watch);
    assert_contains(text_string(&watch->unanswered), "The replay is damaged");
    assert_contains(replay_damage(replay), "bad JSON");
    headless_watch_press(watch, "g999<Enter>");
    assert_int_equal(timeline_loaded_turn(watch->viewer.timeline), 81);
    assert_contains(headless_watch_screen(watch), "The end");
    headless_watch_free(watch);
    replay_free(replay);
    text_free(&text);
}

static void turns_that_a_later_line_takes_back_leave_the_screen(void **state)
{
    (void)state;
    Text text = long_replay();
    Match *match = endless_match();
    match_play_until(match, 12);
    ReplayRecorder *recorder = recorder_new(match, &text);
    match_listen(match, recorder_listener(recorder));
    match_play_until(match, 20);
    Replay *replay;
    HeadlessWatch *watch = booth_reading(recorder_text(recorder), &replay);
    headless_watch_press(watch, " g50<Enter>");
    assert_int_equal(timeline_loaded_turn(watch->viewer.timeline), 50);
    read_the_rest(watch);
    assert_in_range(timeline_loaded_turn(watch->viewer.timeline), 1, 13);
    EACH (const Remark, remark, timeline_commentary(watch->viewer.timeline)->remarks)
        assert_in_range(remark->moment.turn, 1, 21);
    headless_watch_press(watch, "g999<Enter>");
    assert_drawn_alike(watch->viewer.frame.world, match_world(match));
    headless_watch_free(watch);
    replay_free(replay);
    recorder_free(recorder);
    match_free(match);
    text_free(&text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_jump_past_what_has_been_read_lands),
        cmocka_unit_test(damage_further_in_is_told_and_the_turns_before_it_play),
        cmocka_unit_test(turns_that_a_later_line_takes_back_leave_the_screen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
