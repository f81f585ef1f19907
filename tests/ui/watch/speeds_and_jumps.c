/* Speeds, steps and jumps, and that none of them changes the game. */
#include "support/watch_runs.h"
#include "support/watched_games.h"

static uint64_t hash_shown(const HeadlessWatch *watch)
{
    return schema_hash(&MATCH_SCHEMA, watch->viewer.frame.state);
}

static void no_key_or_click_changes_the_game(void **state)
{
    (void)state;
    const Rules *rules = rules_with("");
    Match *match = small_match(rules, 2);
    HeadlessWatch *watch = headless_watch_showing(timeline_of_match(match), 80, 24);
    fidget(watch, 1, 250);
    headless_watch_press(watch, "g41<Enter>");
    assert_int_equal(hash_shown(watch), hash_after(match, 40));
    headless_watch_press(watch, "g13<Enter>");
    assert_int_equal(hash_shown(watch), hash_after(match, 12));
    headless_watch_free(watch);
    match_free(match);
    rules_release(rules);
}

static void every_speed_comes_to_the_same_end_each_sooner_than_the_last(void **state)
{
    (void)state;
    Match *match = scenario_match(SMALL_WAR);
    int64_t slower = INT64_MAX;
    for (int32_t speed = 0; speed < SPEED_COUNT; speed++) {
        HeadlessWatch *watch = headless_watch_showing(timeline_of_match(match), 80, 24);
        headless_watch_press(watch, "------");
        headless_watch_press(watch, line_of("%.*s", speed, "++++++").text);
        int64_t taken = watch_through(watch).milliseconds;
        assert_true(taken < slower);
        slower = taken;
        assert_int_equal(hash_shown(watch), hash_after(match, MAX_TURNS));
        assert_contains(headless_watch_screen(watch), "The end");
        headless_watch_free(watch);
    }
    match_free(match);
}

static void a_paused_game_waits_and_steps_by_an_action_or_a_turn(void **state)
{
    (void)state;
    HeadlessWatch *watch = watch_small_war(80, 24);
    const WatchScreen *viewer = &watch->viewer;
    assert_int_equal(playback_wait_ms(viewer), FOREVER);
    while (!viewer_event(viewer) || viewer_event(viewer)->kind != EVENT_PILLAGED) {
        assert_in_range(timeline_loaded_turn(viewer->timeline), 1, 2);
        assert_false(tile_at(viewer->frame.world, 6 * 12 + 6)->pillaged);
        headless_watch_press(watch, ".");
    }
    assert_true(tile_at(viewer->frame.world, 6 * 12 + 6)->pillaged);
    int32_t turn = timeline_loaded_turn(viewer->timeline);
    headless_watch_press(watch, "ee");
    assert_int_equal(viewer->frame.world->turn, turn + 2);
    assert_int_equal(playback_wait_ms(viewer), FOREVER);
    headless_watch_free(watch);
}

static void a_step_from_a_speed_that_shows_no_actions_only_pauses(void **state)
{
    (void)state;
    HeadlessWatch *watch = watch_small_war(80, 24);
    headless_watch_press(watch, "++++ .");
    assert_true(watch->viewer.paused && watch->viewer.shown == 0);
    headless_watch_press(watch, ".");
    assert_true(watch->viewer.shown > 0);
    headless_watch_free(watch);
}

typedef struct {
    const Match *match;
    ARRAY(uint64_t) hashes;
} Witness;

static void note_hash(void *context, const World *world, const Event *event)
{
    (void)world;
    (void)event;
    Witness *witness = context;
    ARRAY_PUSH(witness->hashes, match_hash(witness->match));
}

static void each_step_is_got_ready_beforehand_and_shows_the_game_as_it_was(void **state)
{
    (void)state;
    const Rules *rules = rules_with("");
    Match *match = small_match(rules, 4);
    match_play_until(match, 20);
    HeadlessWatch *watch = headless_watch_showing(timeline_of_match(match), 80, 24);
    WatchScreen *viewer = &watch->viewer;
    Witness witness = {match, {0}};
    match_listen(match, (EventListener){note_hash, &witness});
    headless_watch_press(watch, " d");
    int32_t within = 0;
    for (int32_t turn = 21; turn <= 24; turn++) {
        witness.hashes.count = 0;
        match_play_until(match, turn);
        do {
            uint64_t before = hash_shown(watch);
            while (playback_has_work(viewer))
                playback_work(viewer);
            assert_int_equal(hash_shown(watch), before);
            IdList ready = {0};
            for (int32_t events = 0; events <= witness.hashes.count; events++)
                if (timeline_is_ready(viewer->timeline, (Moment){turn, events}))
                    ARRAY_PUSH(ready, events);
            headless_watch_press(watch, ".");
            assert_true(timeline_loaded_turn(viewer->timeline) == turn &&
                        id_list_has(&ready, viewer->shown));
            ARRAY_FREE(ready);
            within += viewer_event(viewer) != NULL;
            assert_int_equal(hash_shown(watch), viewer_event(viewer)
                                                    ? witness.hashes.items[viewer->shown - 1]
                                                    : match_hash(match));
        } while (viewer_event(viewer));
    }
    assert_true(within > 4);
    headless_watch_free(watch);
    match_free(match);
    ARRAY_FREE(witness.hashes);
    rules_release(rules);
}

static void the_timeline_jumps_between_big_events_and_takes_clicks(void **state)
{
    (void)state;
    HeadlessWatch *watch = watch_small_war(80, 24);
    const WatchScreen *viewer = &watch->viewer;
    headless_watch_press(watch, "}");
    assert_int_equal(viewer_event(viewer)->kind, EVENT_ATTACK_LAUNCHED);
    headless_watch_press(watch, "}");
    assert_int_equal(viewer_event(viewer)->kind, EVENT_CITY_TAKEN);
    headless_watch_press(watch, "{");
    assert_contains(headless_watch_screen(watch), "Turn 3/");
    headless_watch_press(watch, "]][");
    assert_contains(headless_watch_screen(watch), "Turn 4/");
    Point start = {viewer->timeline_bar.x, viewer->timeline_bar.y};
    headless_watch_send(watch, (Input){.kind = INPUT_CLICK, .at = start});
    assert_contains(headless_watch_screen(watch), "Turn 1/");
    headless_watch_press(watch, "g2x<Enter>");
    assert_contains(headless_watch_screen(watch), "'2x' is not a turn");
    headless_watch_free(watch);
}

static void a_click_on_the_timeline_is_not_drawn_to_an_event_still_to_be_shown(void **state)
{
    (void)state;
    HeadlessWatch *watch = watch_small_war(80, 24);
    WatchScreen *viewer = &watch->viewer;
    headless_watch_press(watch, "ee");
    headless_watch_screen(watch);
    viewer->timeline_bar.width = 10;
    Point start = {viewer->timeline_bar.x, viewer->timeline_bar.y};
    playback_load(viewer, 3, false);
    playback_show(viewer, 0);
    assert_int_equal(turn_under_timeline_bar(viewer, start), 1);
    playback_step_turn(viewer);
    assert_int_equal(turn_under_timeline_bar(viewer, start), 3);
    headless_watch_free(watch);
}

static void a_jump_made_in_slices_changes_nothing_until_it_lands_on_the_same_world(void **state)
{
    enum { TURNS = 40 };
    (void)state;
    const Rules *rules = rules_with("");
    Match *match = small_match(rules, 4), *live = match_copy(match);
    Timeline *played = timeline_of_match(match);
    Text text = record_until(match, TURNS);
    Replay *replay = replay_of(&text);
    uint32_t likenesses[TURNS + 1];
    int32_t last = match_turns_played(match);
    for (int32_t turn = 1; turn <= last; turn++) {
        likenesses[turn] = world_likeness(match_world(live));
        match_play_until(live, turn);
    }
    timeline_load(played, last);
    Timeline *tapes[] = {played, whole_tape(replay)};
    Random random = random_stream(1, 0);
    for (int32_t i = 0; i < COUNT_OF(tapes); i++) {
        HeadlessWatch *watch = headless_watch_showing(tapes[i], 80, 24);
        WatchScreen *viewer = &watch->viewer;
        for (int32_t jump = 0; jump < 30; jump++) {
            uint32_t before = world_likeness(viewer->frame.world);
            seek_turn(viewer, random_in(&random, (Range){2, last}));
            for (int32_t slices = jump % 4; slices > 0 && playback_has_work(viewer); slices--)
                playback_work(viewer);
            int32_t turn = random_in(&random, (Range){2, last});
            for (seek_turn(viewer, turn); playback_has_work(viewer);)
                playback_work(viewer);
            assert_int_equal(world_likeness(viewer->frame.world), before);
            playback_tick(viewer);
            assert_int_equal(world_likeness(viewer->frame.world), likenesses[turn]);
        }
        headless_watch_free(watch);
    }
    replay_free(replay);
    text_free(&text);
    match_free(match);
    match_free(live);
    rules_release(rules);
}

static void a_viewer_can_step_or_leave_while_a_jump_is_being_prepared(void **state)
{
    enum { TURNS = 30 };
    (void)state;
    const Rules *rules = rules_with("");
    Match *match = small_match(rules, 4);
    Timeline *played = timeline_of_match(match);
    Match *third = match_copy(match);
    match_play_until(third, 3);
    Text text = record_until(match, TURNS);
    Replay *replay = replay_of(&text);
    timeline_load(played, TURNS);
    Timeline *tapes[] = {played, whole_tape(replay)};
    for (int32_t i = 0; i < COUNT_OF(tapes); i++) {
        for (int32_t far = TURNS - 5; far <= TURNS; far++) {
            timeline_load(tapes[i], 2);
            timeline_prepare(tapes[i], (Moment){far, 0});
            timeline_frame(tapes[i], timeline_events(tapes[i])->count / 2);
            timeline_load(tapes[i], 3);
            assert_int_equal(world_likeness(timeline_frame(tapes[i], NUMBER_LIMIT).world),
                             world_likeness(match_world(third)));
        }
        timeline_prepare(tapes[i], (Moment){TURNS / 2, 0});
        timeline_free(tapes[i]);
    }
    replay_free(replay);
    text_free(&text);
    match_free(match);
    match_free(third);
    rules_release(rules);
}

static void only_a_key_that_needs_the_new_moment_waits_for_a_jump(void **state)
{
    (void)state;
    HeadlessWatch *watch = watch_small_war(80, 24);
    WatchScreen *viewer = &watch->viewer;
    headless_watch_press(watch, "eeeee");
    seek_turn(viewer, 2);
    viewer_handle(viewer, (Input){.kind = INPUT_KEY, .action = ACTION_PANEL});
    assert_true(viewer->panel == PANEL_WHY && timeline_loaded_turn(viewer->timeline) == 5);
    viewer_handle(viewer, (Input){.kind = INPUT_KEY, .action = ACTION_STEP_TURN});
    assert_true(viewer->seek == SEEK_NONE && timeline_loaded_turn(viewer->timeline) == 2);
    headless_watch_free(watch);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_key_or_click_changes_the_game),
        cmocka_unit_test(every_speed_comes_to_the_same_end_each_sooner_than_the_last),
        cmocka_unit_test(a_paused_game_waits_and_steps_by_an_action_or_a_turn),
        cmocka_unit_test(a_step_from_a_speed_that_shows_no_actions_only_pauses),
        cmocka_unit_test(each_step_is_got_ready_beforehand_and_shows_the_game_as_it_was),
        cmocka_unit_test(the_timeline_jumps_between_big_events_and_takes_clicks),
        cmocka_unit_test(a_click_on_the_timeline_is_not_drawn_to_an_event_still_to_be_shown),
        cmocka_unit_test(a_jump_made_in_slices_changes_nothing_until_it_lands_on_the_same_world),
        cmocka_unit_test(a_viewer_can_step_or_leave_while_a_jump_is_being_prepared),
        cmocka_unit_test(only_a_key_that_needs_the_new_moment_waits_for_a_jump),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
