/* Speeds, steps and jumps, and that none of them changes the game. */
#include "support/watch_runs.h"
#include "support/watched_games.h"

static uint64_t hash_shown(const Booth *booth)
{
    return schema_hash(&MATCH_SCHEMA, booth->viewer.frame.state);
}

static void no_key_or_click_changes_the_game(void **state)
{
    (void)state;
    const Rules *rules = rules_with("");
    Match *match = small_match(rules, 2);
    Booth *booth = booth_showing(tape_of_match(match), 80, 24);
    fidget(booth, 1, 250);
    booth_press(booth, "g41<Enter>");
    assert_int_equal(hash_shown(booth), hash_after(match, 40));
    booth_press(booth, "g13<Enter>");
    assert_int_equal(hash_shown(booth), hash_after(match, 12));
    booth_free(booth);
    match_free(match);
    rules_release(rules);
}

static void every_speed_comes_to_the_same_end_each_sooner_than_the_last(void **state)
{
    (void)state;
    Match *match = scenario_match(SMALL_WAR);
    int64_t slower = INT64_MAX;
    for (int32_t speed = 0; speed < SPEED_COUNT; speed++) {
        Booth *booth = booth_showing(tape_of_match(match), 80, 24);
        booth_press(booth, "------");
        booth_press(booth, line_of("%.*s", speed, "++++++").text);
        int64_t taken = watch_through(booth).milliseconds;
        assert_true(taken < slower);
        slower = taken;
        assert_int_equal(hash_shown(booth), hash_after(match, MAX_TURNS));
        assert_contains(booth_screen(booth), "The end");
        booth_free(booth);
    }
    match_free(match);
}

static void a_paused_game_waits_and_steps_by_an_action_or_a_turn(void **state)
{
    (void)state;
    Booth *booth = small_war(80, 24);
    const Viewer *viewer = &booth->viewer;
    assert_int_equal(pace_wait(viewer), FOREVER);
    while (!viewer_event(viewer) || viewer_event(viewer)->kind != EVENT_PILLAGED) {
        assert_in_range(tape_turn(viewer->tape), 1, 2);
        assert_false(tile_at(viewer->frame.world, 6 * 12 + 6)->pillaged);
        booth_press(booth, ".");
    }
    assert_true(tile_at(viewer->frame.world, 6 * 12 + 6)->pillaged);
    int32_t turn = tape_turn(viewer->tape);
    booth_press(booth, "ee");
    assert_int_equal(viewer->frame.world->turn, turn + 2);
    assert_int_equal(pace_wait(viewer), FOREVER);
    booth_free(booth);
}

static void a_step_from_a_speed_that_shows_no_actions_only_pauses(void **state)
{
    (void)state;
    Booth *booth = small_war(80, 24);
    booth_press(booth, "++++ .");
    assert_true(booth->viewer.paused && booth->viewer.shown == 0);
    booth_press(booth, ".");
    assert_true(booth->viewer.shown > 0);
    booth_free(booth);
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
    Booth *booth = booth_showing(tape_of_match(match), 80, 24);
    Viewer *viewer = &booth->viewer;
    Witness witness = {match, {0}};
    match_listen(match, (Listener){note_hash, &witness});
    booth_press(booth, " d");
    int32_t within = 0;
    for (int32_t turn = 21; turn <= 24; turn++) {
        witness.hashes.count = 0;
        match_play_until(match, turn);
        do {
            uint64_t before = hash_shown(booth);
            while (pace_has_work(viewer))
                pace_work(viewer);
            assert_int_equal(hash_shown(booth), before);
            IdList ready = {0};
            for (int32_t events = 0; events <= witness.hashes.count; events++)
                if (tape_is_ready(viewer->tape, (Moment){turn, events}))
                    ARRAY_PUSH(ready, events);
            booth_press(booth, ".");
            assert_true(tape_turn(viewer->tape) == turn && id_list_has(&ready, viewer->shown));
            ARRAY_FREE(ready);
            within += viewer_event(viewer) != NULL;
            assert_int_equal(hash_shown(booth), viewer_event(viewer)
                                                    ? witness.hashes.items[viewer->shown - 1]
                                                    : match_hash(match));
        } while (viewer_event(viewer));
    }
    assert_true(within > 4);
    booth_free(booth);
    match_free(match);
    ARRAY_FREE(witness.hashes);
    rules_release(rules);
}

static void the_timeline_jumps_between_big_events_and_takes_clicks(void **state)
{
    (void)state;
    Booth *booth = small_war(80, 24);
    const Viewer *viewer = &booth->viewer;
    booth_press(booth, "}");
    assert_int_equal(viewer_event(viewer)->kind, EVENT_ATTACK_LAUNCHED);
    booth_press(booth, "}");
    assert_int_equal(viewer_event(viewer)->kind, EVENT_CITY_TAKEN);
    booth_press(booth, "{");
    assert_contains(booth_screen(booth), "Turn 3/");
    booth_press(booth, "]][");
    assert_contains(booth_screen(booth), "Turn 4/");
    Point start = {viewer->timeline.x, viewer->timeline.y};
    booth_send(booth, (Input){.kind = INPUT_CLICK, .at = start});
    assert_contains(booth_screen(booth), "Turn 1/");
    booth_press(booth, "g2x<Enter>");
    assert_contains(booth_screen(booth), "'2x' is not a turn");
    booth_free(booth);
}

static void a_click_on_the_timeline_is_not_drawn_to_an_event_still_to_be_shown(void **state)
{
    (void)state;
    Booth *booth = small_war(80, 24);
    Viewer *viewer = &booth->viewer;
    booth_press(booth, "ee");
    booth_screen(booth);
    viewer->timeline.width = 10;
    Point start = {viewer->timeline.x, viewer->timeline.y};
    pace_load(viewer, 3, false);
    pace_show(viewer, 0);
    assert_int_equal(timeline_turn(viewer, start), 1);
    pace_step_turn(viewer);
    assert_int_equal(timeline_turn(viewer, start), 3);
    booth_free(booth);
}

static void a_jump_made_in_slices_changes_nothing_until_it_lands_on_the_same_world(void **state)
{
    enum { TURNS = 40 };
    (void)state;
    const Rules *rules = rules_with("");
    Match *match = small_match(rules, 4), *live = match_copy(match);
    Tape *played = tape_of_match(match);
    Text text = record_until(match, TURNS);
    Replay *replay = replay_of(&text);
    uint32_t likenesses[TURNS + 1];
    int32_t last = match_turns_played(match);
    for (int32_t turn = 1; turn <= last; turn++) {
        likenesses[turn] = world_likeness(match_world(live));
        match_play_until(live, turn);
    }
    tape_load(played, last);
    Tape *tapes[] = {played, whole_tape(replay)};
    Random random = random_stream(1, 0);
    for (int32_t i = 0; i < COUNT_OF(tapes); i++) {
        Booth *booth = booth_showing(tapes[i], 80, 24);
        Viewer *viewer = &booth->viewer;
        for (int32_t jump = 0; jump < 30; jump++) {
            uint32_t before = world_likeness(viewer->frame.world);
            seek_turn(viewer, random_in(&random, (Range){2, last}));
            for (int32_t slices = jump % 4; slices > 0 && pace_has_work(viewer); slices--)
                pace_work(viewer);
            int32_t turn = random_in(&random, (Range){2, last});
            for (seek_turn(viewer, turn); pace_has_work(viewer);)
                pace_work(viewer);
            assert_int_equal(world_likeness(viewer->frame.world), before);
            pace_tick(viewer);
            assert_int_equal(world_likeness(viewer->frame.world), likenesses[turn]);
        }
        booth_free(booth);
    }
    replay_free(replay);
    text_free(&text);
    match_free(match);
    match_free(live);
    rules_release(rules);
}

static void only_a_key_that_needs_the_new_moment_waits_for_a_jump(void **state)
{
    (void)state;
    Booth *booth = small_war(80, 24);
    Viewer *viewer = &booth->viewer;
    booth_press(booth, "eeeee");
    seek_turn(viewer, 2);
    viewer_handle(viewer, (Input){.kind = INPUT_KEY, .action = ACTION_PANEL});
    assert_true(viewer->panel == PANEL_WHY && tape_turn(viewer->tape) == 5);
    viewer_handle(viewer, (Input){.kind = INPUT_KEY, .action = ACTION_STEP_TURN});
    assert_true(viewer->seek == SEEK_NONE && tape_turn(viewer->tape) == 2);
    booth_free(booth);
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
        cmocka_unit_test(only_a_key_that_needs_the_new_moment_waits_for_a_jump),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
