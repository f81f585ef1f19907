/* The spectator's keys, panels and overlays, and that none of them changes the game. */
#include "game/attacks.h"
#include "game/camps.h"
#include "store/places.h"
#include "ui/sight.h"
#include "ui/stamp.h"
#include "ui/watch/veil.h"
#include "ui/watch/watch.h"
#include "watch/games.h"
#include "watch/sittings.h"

#include <string.h>

/* Paused as the first turn begins. */
static Booth *small_war(int32_t columns, int32_t rows)
{
    Match *match = scenario_match(SMALL_WAR);
    Booth *booth = booth_showing(tape_of_match(match), columns, rows);
    match_free(match);
    booth_press(booth, " ");
    return booth;
}

static uint64_t hash_shown(const Booth *booth)
{
    return schema_hash(&MATCH_SCHEMA, booth->viewer.frame.state);
}

static uint64_t hash_after(const Match *start, int32_t turn)
{
    Match *match = match_copy(start);
    match_play_until(match, turn);
    uint64_t hash = schema_hash(&MATCH_SCHEMA, match_state(match));
    match_free(match);
    return hash;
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
    Tape *tapes[] = {played, tape_of_replay(replay)};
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

static void why_gives_a_barbarians_own_utilities(void **state)
{
    (void)state;
    Fixture *game = fixture_new("%s", SMALL_WAR);
    play_turns(game, 1);
    const Piece *raiders = piece_named(game, "raiders");
    Event choice = {0};
    EACH (const Event, event, game->events)
        if (event->kind == EVENT_GOAL_CHOSEN && event->actor.tag.serial == raiders->tag.serial)
            choice = *event;
    Booth *booth = small_war(80, 24);
    Point place = hex_point(game->world->grid, raiders->hex);
    booth_press(booth, "e");
    booth_point(booth, place.x, place.y);
    const char *screen = booth_screen(booth);
    assert_contains(screen, "Plan: ");
    for (GoalKind goal = 0; goal < GOAL_COUNT; goal++) {
        Line label =
            line_of("%c%s ", (int32_t)goal == choice.subject ? '>' : ' ', GOAL_NAMES[goal]);
        const char *row = strstr(strstr(screen, "Plan: ") + strlen("Plan: x"), label.text);
        if (!row)
            fail_now("no row for%s", label.text);
        assert_int_equal(strtol(row + strcspn(row, "0123456789"), NULL, 10),
                         choice.utilities[goal]);
    }
    booth_free(booth);
    fixture_free(game);
}

static void why_gives_a_camps_progress_and_what_an_attack_waits_on(void **state)
{
    (void)state;
    Booth *booth = small_war(160, 50);
    booth_press(booth, "e");
    const World *world = booth->viewer.frame.world;
    booth_point(booth, 2, 7);
    booth_press(booth, "<Enter>");
    assert_contains(booth->unanswered.bytes,
                    camp_progress_line(world, &world->wilds.camps.items[0]).text);
    booth_point(booth, 10, 1);
    booth_press(booth, "<Enter>");
    Wait wait = attack_wait(world, civ_of(world, 1), &civ_of(world, 1)->attacks.items[0]);
    assert_int_equal(wait.reason, WAIT_DELAY);
    assert_contains(booth->unanswered.bytes, wait_line(world, &wait).text);
    assert_contains(booth->unanswered.bytes, "Gear: Iron");
    booth_free(booth);
}

static void a_sides_fog_hides_what_it_does_not_know(void **state)
{
    (void)state;
    Booth *booth = small_war(160, 50);
    booth_press(booth, "ee");
    assert_contains(booth_screen(booth), "Karth");
    assert_contains(booth_screen(booth), "burn");
    assert_contains(booth_screen(booth), "    1   18");
    booth_press(booth, "v");
    assert_contains(booth_screen(booth), "    ?    ?");
    assert_lacks(booth_screen(booth), "    1   18");
    for (int32_t i = 0; i < OVERLAY_COUNT; i++) {
        booth_press(booth, "o<Tab>");
        const char *screen = booth_screen(booth);
        assert_contains(screen, "Blue's view");
        assert_lacks(screen, "Karth");
        assert_lacks(screen, "burn");
        assert_lacks(screen, "Red's attacks");
    }
    booth_free(booth);
}

static void a_sides_commentary_names_no_city_that_it_has_not_seen(void **state)
{
    static const char *const CASES[][2] = {
        {"Karth grew. Karth's walls hold.", "An unseen city grew. An unseen city's walls hold."},
        {"Red took Blue's capital Alder, west of Karth.",
         "Red took Blue's capital Alder, west of an unseen city."},
        {"Blue took Red's capital Karth.", "Blue took Red's capital."},
        {"Red's city of Karth is under attack.", "Red's city is under attack."},
        {"Red founded its first city, Karth.", "Red founded its first city."},
        {"Karthage is no city.", "Karthage is no city."}};
    (void)state;
    Booth *booth = small_war(160, 50);
    const World *world = booth->viewer.frame.world;
    for (int32_t i = 0; i < COUNT_OF(CASES); i++) {
        assert_string_equal(veiled_line(world, 0, CASES[i][0]).text, CASES[i][1]);
        assert_string_equal(veiled_line(world, NONE, CASES[i][0]).text, CASES[i][0]);
    }
    Remark launch = {.hex = world->cities.items[1].hex};
    assert_int_equal(remark_scene(world, 0, &launch), NONE);
    assert_int_equal(remark_scene(world, 1, &launch), launch.hex);
    booth_free(booth);
}

static void no_screen_of_a_whole_game_names_a_city_under_the_fog(void **state)
{
    (void)state;
    const Rules *rules = rules_with("");
    Match *match = small_match(rules, 8);
    Booth *booth = booth_showing(tape_of_match(match), 160, 50);
    int32_t hidden = 0;
    for (int32_t turn = 0; turn < 50; turn++) {
        booth_press(booth, "e");
        const World *world = booth->viewer.frame.world;
        if (world->outcome.over)
            break;
        booth->viewer.fog = turn % barbarians_of(world);
        const char *screen = booth_screen(booth);
        EACH (const City, city, world->cities) {
            const char *found = strstr(screen, city->name);
            if (shown_city(world, booth->viewer.fog, city->hex) ||
                strcmp(city->name, civ_of(world, city->founder)->name) == 0)
                continue;
            hidden++;
            if (found && name_at(found, city->name))
                fail_now("%s is named:\n%s", city->name, screen);
        }
    }
    assert_true(hidden > 0);
    booth_free(booth);
    match_free(match);
    rules_release(rules);
}

static void without_colour_each_realm_has_a_letter(void **state)
{
    (void)state;
    Booth *booth = small_war(160, 50);
    assert_lacks(booth_screen(booth), "RWa9");
    booth->ui.console.depth = DEPTH_NONE;
    const char *screen = booth_screen(booth);
    assert_contains(screen, "RWa9");
    assert_contains(screen, "B[1]");
    assert_contains(screen, "R Red");
    booth_free(booth);
    Fixture *game = fixture_new("[map]\nrow = ....\n[civ a]\nname = Kar\n[civ b]\nname = Ka\n"
                                "[civ c]\nname = Кор\n");
    for (CivId civ = 0; civ < 3; civ++)
        assert_int_equal(realm_letter(game->world, civ), "KAB"[civ]);
    fixture_free(game);
}

static void each_overlay_marks_the_map_in_its_own_way(void **state)
{
    (void)state;
    Booth *booth = small_war(80, 24);
    booth_press(booth, "eee");
    Text maps[OVERLAY_COUNT] = {{0}};
    for (int32_t i = 0; i < OVERLAY_COUNT; i++) {
        booth_screen(booth);
        Rect area = rect_inset(booth->viewer.camera.area, 0, 1);
        for (int32_t y = area.y; y < area.y + area.height; y++)
            for (int32_t x = area.x; x < area.x + area.width; x++)
                text_add(&maps[i], "%c", (char)canvas_cell(&booth->ui.canvas, x, y)->glyph);
        booth_press(booth, "o");
    }
    assert_contains(maps[OVERLAY_WAVES].bytes, " < ");
    assert_contains(maps[OVERLAY_POSTS].bytes, "[!]");
    for (int32_t i = 0; i <= OVERLAY_HEAT + HEAT_ENEMIES; i++)
        assert_string_not_equal(maps[i].bytes, maps[OVERLAY_BARE].bytes);
    for (int32_t i = 0; i < OVERLAY_COUNT; i++)
        text_free(&maps[i]);
    booth_free(booth);
}

static void the_camera_keeps_to_a_piece_that_it_follows(void **state)
{
    (void)state;
    Booth *booth = small_war(80, 24);
    const Viewer *viewer = &booth->viewer;
    booth_point(booth, 9, 1);
    int32_t serial = aim_piece(viewer)->tag.serial;
    booth_press(booth, "zf<Enter>");
    while (hex_point(viewer->frame.world->grid, aim_piece(viewer)->hex).x > 3) {
        assert_in_range(tape_turn(viewer->tape), 1, 12);
        booth_press(booth, "e");
        assert_int_equal(aim_piece(viewer)->tag.serial, serial);
        assert_true(aim_shows(viewer, aim_piece(viewer)->hex));
    }
    booth_free(booth);
}

static void a_replay_says_what_it_cannot_do(void **state)
{
    (void)state;
    Match *match = scenario_match(SMALL_WAR);
    Text text = record_until(match, 4);
    Replay *replay = replay_of(&text);
    Booth *booth = booth_showing(tape_of_replay(replay), 80, 24);
    booth_press(booth, " T");
    assert_contains(booth_screen(booth), "A replay has no AI");
    booth_press(booth, "eeeee");
    assert_contains(booth_screen(booth), "The recording ends here");
    booth_free(booth);
    replay_free(replay);
    text_free(&text);
    match_free(match);
}

static void taking_over_keeps_the_past_and_drops_the_future(void **state)
{
    (void)state;
    const Rules *rules = rules_with("");
    Match *match = small_match(rules, 1), *expected = match_copy(match);
    Booth *booth = booth_new(80, 24);
    booth_queue(booth, " g20<Enter>g9<Enter>Tj<Enter>");
    assert_int_equal(watch_match(&booth->ui, match, NULL), 1);
    assert_int_equal(match_status(match), MATCH_WAITING);
    match_play_until(expected, 8);
    match_set_pilot(expected, 1, PILOT_PERSON);
    match_play_until(expected, 9);
    assert_int_equal(match_hash(match), match_hash(expected));
    booth_free(booth);
    match_free(match);
    match_free(expected);
    rules_release(rules);
}

static void a_game_that_was_handed_over_is_left_where_the_screen_was(void **state)
{
    (void)state;
    Fixture *game = fixture_new("%s", SMALL_WAR);
    uint64_t expected = hash_after(game->match, 4);
    Booth *booth = booth_new(80, 24);
    booth_queue(booth, " eeeeee[<Esc><Enter>");
    assert_int_equal(watch_match(&booth->ui, game->match, NULL), NONE);
    assert_false(booth->ui.quitting);
    assert_int_equal(schema_hash(&MATCH_SCHEMA, match_state(game->match)), expected);
    assert_int_equal(count_events(game, EVENT_ATTACK_LAUNCHED), 1);
    booth_free(booth);
    fixture_free(game);
}

/* Opens the save on disk, as after a kill, and checks its turn, its seat and its replay. */
static void assert_saved_after(Run *run, const Match *start, int32_t turn)
{
    Line why;
    assert_true(run_flush(run, &why));
    SavedList runs = run_list();
    Resumed saved;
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
    resumed_free(&saved);
    ARRAY_FREE(runs);
}

static void a_run_that_the_ai_plays_is_saved_each_turn_and_can_still_be_taken_back(void **state)
{
    (void)state;
    const Rules *rules = rules_with("");
    for (int32_t back = 0; back <= 3; back += 3) {
        Match *match = small_match(rules, 1), *start = match_copy(match);
        Booth *booth = booth_new(80, 24);
        Run *run = run_begin(RUN_ONE_LIFE, false);
        Recorder *recorder = recorder_new(match, NULL);
        match_listen(match, recorder_listener(recorder));
        match_set_pilot(match, 0, PILOT_PERSON);
        Keeper *keeper = keeper_new(run, match, recorder_text(recorder));
        booth_queue(booth, back ? " eeeeee[[" : " eeeeee");
        watch_match(&booth->ui, match, keeper);
        assert_saved_after(run, start, 6);
        keeper_free(keeper);
        match_set_pilot(match, 0, PILOT_PERSON);
        run_save(run, match, recorder_text(recorder));
        assert_saved_after(run, start, 6 - back);
        run_close(run);
        booth_free(booth);
        match_free(match);
        match_free(start);
        recorder_free(recorder);
    }
    rules_release(rules);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_key_or_click_changes_the_game),
        cmocka_unit_test(every_speed_comes_to_the_same_end_each_sooner_than_the_last),
        cmocka_unit_test(a_paused_game_waits_and_steps_by_an_action_or_a_turn),
        cmocka_unit_test(the_timeline_jumps_between_big_events_and_takes_clicks),
        cmocka_unit_test(a_jump_made_in_slices_changes_nothing_until_it_lands_on_the_same_world),
        cmocka_unit_test(why_gives_a_barbarians_own_utilities),
        cmocka_unit_test(why_gives_a_camps_progress_and_what_an_attack_waits_on),
        cmocka_unit_test(a_sides_fog_hides_what_it_does_not_know),
        cmocka_unit_test(a_sides_commentary_names_no_city_that_it_has_not_seen),
        cmocka_unit_test(no_screen_of_a_whole_game_names_a_city_under_the_fog),
        cmocka_unit_test(without_colour_each_realm_has_a_letter),
        cmocka_unit_test(each_overlay_marks_the_map_in_its_own_way),
        cmocka_unit_test(the_camera_keeps_to_a_piece_that_it_follows),
        cmocka_unit_test(a_replay_says_what_it_cannot_do),
        cmocka_unit_test(taking_over_keeps_the_past_and_drops_the_future),
        cmocka_unit_test(a_game_that_was_handed_over_is_left_where_the_screen_was),
        cmocka_unit_test(a_run_that_the_ai_plays_is_saved_each_turn_and_can_still_be_taken_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
