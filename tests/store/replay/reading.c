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

static Booth *booth_reading(const Text *text, Replay **replay)
{
    Line why;
    if (!(*replay = replay_decode(text, &why)))
        fail_now("%s", why.text);
    Booth *booth = booth_showing(tape_of_replay(*replay), 80, 24);
    assert_false(replay_is_read(*replay));
    return booth;
}

static void read_the_rest(Booth *booth)
{
    while (pace_can_read_on(&booth->viewer))
        pace_read_on(&booth->viewer);
}

static void a_jump_past_what_has_been_read_lands(void **state)
{
    (void)state;
    Text text = long_replay();
    Replay *replay, *whole = replay_of(&text);
    Booth *booth = booth_reading(&text, &replay);
    assert_contains(booth_screen(booth), "Turn 1 ");
    assert_in_range(replay_turns(replay).high, 1, 60);
    booth_press(booth, " g75<Enter>");
    assert_int_equal(tape_turn(booth->viewer.tape), 75);
    assert_drawn_alike(booth->viewer.frame.world, replay_after(whole, 74));
    read_the_rest(booth);
    assert_int_equal(tape_turns(booth->viewer.tape).high, replay_turns(whole).high);
    assert_drawn_alike(booth->viewer.frame.world, replay_after(whole, 74));
    booth_free(booth);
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
    Booth *booth = booth_reading(&text, &replay);
    read_the_rest(booth);
    assert_contains(text_string(&booth->unanswered), "The replay is damaged");
    assert_contains(replay_damage(replay), "bad JSON");
    booth_press(booth, "g999<Enter>");
    assert_int_equal(tape_turn(booth->viewer.tape), 81);
    assert_contains(booth_screen(booth), "The end");
    booth_free(booth);
    replay_free(replay);
    text_free(&text);
}

static void turns_that_a_later_line_takes_back_leave_the_screen(void **state)
{
    (void)state;
    Text text = long_replay();
    Match *match = endless_match();
    match_play_until(match, 12);
    Recorder *recorder = recorder_new(match, &text);
    match_listen(match, recorder_listener(recorder));
    match_play_until(match, 20);
    Replay *replay;
    Booth *booth = booth_reading(recorder_text(recorder), &replay);
    booth_press(booth, " g50<Enter>");
    assert_int_equal(tape_turn(booth->viewer.tape), 50);
    read_the_rest(booth);
    assert_in_range(tape_turn(booth->viewer.tape), 1, 13);
    EACH (const Remark, remark, tape_commentary(booth->viewer.tape)->remarks)
        assert_in_range(remark->moment.turn, 1, 21);
    booth_press(booth, "g999<Enter>");
    assert_drawn_alike(booth->viewer.frame.world, match_world(match));
    booth_free(booth);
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
