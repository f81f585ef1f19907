/* A replay shows the game that was played, whatever has happened since, or says what is wrong. */
#include "store/files/folders.h"
#include "store/files/gzip.h"
#include "store/replay/replay_schemas.h"
#include "store/run/current_run.h"
#include "store/save/samples.h"
#include "support/headless_watch.h"
#include "support/random_commands.h"
#include "support/temp_home.h"
#include "support/watch_runs.h"
#include "support/watched_games.h"

#include <string.h>

enum { TURNS = 42 };

static void a_replay_is_drawn_as_the_live_game_was_after_every_turn(void **state)
{
    (void)state;
    const Rules *rules = rules_with("");
    for (uint64_t seed = 1; seed <= 2; seed++) {
        Match *recorded = small_match(rules, seed), *live = match_copy(recorded);
        Text text = record_until(recorded, TURNS);
        Replay *replay = replay_of(&text);
        for (int32_t turn = 1; turn <= match_turns_played(recorded); turn++) {
            match_play_until(live, turn);
            assert_int_equal(world_likeness(replay_after(replay, turn)),
                             world_likeness(match_world(live)));
            assert_drawn_alike(match_world(live), replay_after(replay, turn));
        }
        assert_int_equal(match_hash(recorded), match_hash(live));
        const IdList *standings = &match_state(live)->annals.standings;
        assert_int_equal(replay_standings(replay)->count, standings->count);
        assert_memory_equal(replay_standings(replay)->items, standings->items,
                            (size_t)standings->count * sizeof *standings->items);
        replay_free(replay);
        text_free(&text);
        match_free(recorded);
        match_free(live);
    }
    rules_release(rules);
}

static void a_persons_orders_are_recorded_less_what_was_undone(void **state)
{
    enum { LAST = 15, ORDERS = 25 };
    (void)state;
    const Rules *rules = rules_with("");
    Match *match = small_match(rules, 3);
    match_set_controller(match, 0, CONTROLLER_PERSON);
    ReplayRecorder *recorder = recorder_new(match, NULL);
    match_listen(match, recorder_listener(recorder));
    Random random = random_stream(3, 0);
    uint32_t likenesses[LAST + 1];
    for (int32_t turn = 1; turn <= LAST; turn++) {
        for (int32_t given = 0; match_play_until(match, turn) == MATCH_WAITING; given++) {
            uint64_t bits[] = {random_next(&random), 0};
            bits[1] = random_next(&random);
            if (given < ORDERS)
                give_random_command(&(ByteSource){(const uint8_t *)bits, sizeof bits}, match);
            else
                match_command(match, &(Command){.kind = COMMAND_END_TURN, .civ = 0});
        }
        likenesses[turn] = world_likeness(match_world(match));
    }
    Replay *replay = replay_of(recorder_text(recorder));
    for (int32_t turn = 1; turn <= LAST; turn++)
        assert_int_equal(world_likeness(replay_after(replay, turn)), likenesses[turn]);
    replay_free(replay);
    match_listen(match, (EventListener){0});
    recorder_free(recorder);
    match_free(match);
    rules_release(rules);
}

typedef struct {
    Moment moment;
    uint32_t likeness;
} Still;

typedef struct {
    Moment now;
    ARRAY(Still) stills;
} Album;

static void take_still(void *context, const World *world, const Event *event)
{
    Album *album = context;
    if (event->kind == EVENT_GOAL_CHOSEN)
        return;
    album->now = (Moment){event->turn, event->turn == album->now.turn ? album->now.events + 1 : 1};
    if (event->kind == EVENT_COMBAT || event->kind == EVENT_PILLAGED)
        ARRAY_PUSH(album->stills, (Still){album->now, world_likeness(world)});
}

static void each_blow_can_be_sought_in_any_order(void **state)
{
    (void)state;
    const Rules *rules = rules_with("");
    Match *recorded = small_match(rules, 4), *live = match_copy(recorded);
    Text text = record_until(recorded, TURNS);
    Replay *replay = replay_of(&text);
    Album album = {0};
    match_listen(live, (EventListener){take_still, &album});
    match_play_until(live, TURNS);
    assert_true(album.stills.count > 0);
    Random random = random_stream(1, 0);
    for (int32_t i = 0; i < 40 && album.stills.items; i++) {
        Still still = album.stills.items[random_below(&random, album.stills.count)];
        assert_int_equal(world_likeness(replay_seek(replay, still.moment)), still.likeness);
    }
    ARRAY_FREE(album.stills);
    replay_free(replay);
    text_free(&text);
    match_free(recorded);
    match_free(live);
    rules_release(rules);
}

/* The kept ones were recorded under other rules and another AI than today's. */
static void a_kept_replay_of_every_format_shows_the_game_that_was_played(void **state)
{
    (void)state;
    for (int32_t version = 1; version <= RELEASED_FORMAT; version++) {
        Path stem = path_of(SOURCE_DIR "/tests/store/replay/samples/format-%d", version);
        Replay *replay = replay_in(path_of("%s.replay", stem.text).text);
        Text expected = scratch_read(path_of("%s.turns", stem.text).text), found = {0};
        for (int32_t turn = 1; turn <= replay_turns(replay).high; turn++)
            text_add(&found, "%d %08x\n", turn, world_likeness(replay_after(replay, turn)));
        assert_string_equal(text_string(&found), text_string(&expected));
        const Rules *rules = replay_after(replay, 1)->rules;
        assert_string_equal(rules->units.items[rules_find(rules, KIND_UNIT, "warrior")].about.name,
                            "Old Guard");
        HeadlessWatch *watch = headless_watch_showing(timeline_of_replay(replay), 80, 24);
        headless_watch_press(watch, "g999<Enter>");
        assert_contains(headless_watch_screen(watch), "The end");
        headless_watch_free(watch);
        text_free(&expected);
        text_free(&found);
        replay_free(replay);
    }
}

static Text small_war_replay(void)
{
    Match *match = scenario_match(SMALL_WAR);
    Text text = record_until(match, MAX_TURNS);
    match_free(match);
    return text;
}

static Text with_first_replaced(const Text *text, const char *old, const char *replacement)
{
    const char *place = strstr(text->bytes, old);
    if (!place)
        fail_now("the replay holds no %s", old);
    Text changed = {0};
    text_add(&changed, "%.*s%s%s", (int)(place - text->bytes), text->bytes, replacement,
             place + strlen(old));
    return changed;
}

static void rules_of_another_release_still_serve(void **state)
{
    static const char *const EDITS[][2] = {
        {"[unit warrior]\\n", "[unit warrior]\\nretired_key = 3\\n"},
        {"[unit warrior]\\n", "[retired_kind x]\\nsize = 3\\n[unit warrior]\\n"},
        {"\\nturn_length =", "\\nits_old_name ="},
        {"\\nstrength = 40\\n", "\\nstrength = 99999999\\n"},
        {"\\neffects = ", "\\neffects = retired_effect 5, "},
    };
    (void)state;
    Text text = small_war_replay();
    Replay *original = replay_of(&text);
    for (int32_t i = 0; i < COUNT_OF(EDITS); i++) {
        Text older = with_first_replaced(&text, EDITS[i][0], EDITS[i][1]);
        Replay *replay = replay_of(&older);
        assert_drawn_alike(replay_after(original, 5), replay_after(replay, 5));
        replay_free(replay);
        text_free(&older);
    }
    replay_free(original);
    text_free(&text);
}

static void assert_refused(const Text *bytes, const char *cause)
{
    Line why;
    scratch_write("bad.replay", bytes);
    assert_null(replay_read("bad.replay", &why));
    assert_contains(why.text, "bad.replay");
    assert_contains(why.text, cause);
    assert_file_holds("bad.replay", bytes);
}

static void a_cut_or_corrupt_file_is_refused_and_left_alone(void **state)
{
    enum { SAMPLES = 40, GZIP_HEADER = 10 };
    (void)state;
    Text text = small_war_replay(), packed = {0};
    gzip_pack(&text, GZIP_SMALL, &packed);
    assert_refused(&(Text){0}, "empty");
    for (int32_t i = 0; i < SAMPLES; i++) {
        int32_t at = packed.length - 1 - i * (packed.length - GZIP_HEADER) / SAMPLES;
        assert_refused(&(Text){packed.bytes, at, 0}, "truncated");
        packed.bytes[at] ^= 0x10;
        assert_refused(&packed, "it is ");
        packed.bytes[at] ^= 0x10;
    }
    Line why;
    assert_null(replay_read("none.replay", &why));
    assert_contains(why.text, "No such file");
    text_free(&text);
    text_free(&packed);
}

static void impossible_contents_are_refused_with_the_cause(void **state)
{
    static const char *const FAULTS[][3] = {
        {"\"format\":2", "\"format\":99", "from a newer Hexreach"},
        {"\"hexreach\":\"replay\"", "\"hexreach\":\"save\"", "a Hexreach save file"},
        {"\"rules\":", "\"rulez\":", "it holds no rules"},
        {"{\"turn\":3,", "{\"turn\":1,", "line 4 is damaged: its turn is out of order"},
        {"{\"turn\":3,", "{\"turn\"3,", "line 4 is damaged"},
        {"\"width\":12", "\"width\":13", "line 2 is damaged"},
        {"{\"active\":", "{\"passive\":", "does not fit the world"},
        {"\"changes\":[", "\"changes\":[[0,{\"cities\":{\"0\":{\"name\":\"\\u001b[2J\"}}}],",
         "does not fit the world"},
    };
    (void)state;
    Text text = small_war_replay();
    for (int32_t i = 0; i < COUNT_OF(FAULTS); i++) {
        Text faulty = with_first_replaced(&text, FAULTS[i][0], FAULTS[i][1]), packed = {0};
        gzip_pack(&faulty, GZIP_FAST, &packed);
        assert_refused(&packed, FAULTS[i][2]);
        text_free(&faulty);
        text_free(&packed);
    }
    Line why;
    Path deep = path_of("%0250d/%0250d", 0, 0);
    assert_true(folder_make(folder_above(deep.text).text, &why));
    text.length = 1;
    assert_true(gzip_write(deep.text, &text, GZIP_FAST, DROP_OLD, &why));
    assert_null(replay_read(deep.text, &why));
    assert_contains(why.text, "bad JSON");
    text_free(&text);
}

static void a_replay_with_a_wrong_digit_is_refused_or_can_be_watched(void **state)
{
    (void)state;
    Text text = small_war_replay();
    assert_in_range(view_with_wrong_digits(&text, 1, 60), 1, 59);
    text_free(&text);
}

/* Carries a run on until that turn has ended, as the play screen does, and saves it. */
static void play_and_save(OpenRun *game, int32_t last)
{
    ReplayRecorder *recorder = recorder_new(game->match, &game->replay);
    match_listen(game->match, recorder_listener(recorder));
    for (int32_t turn = match_world(game->match)->turn; turn <= last; turn++) {
        match_play_until(game->match, turn);
        match_step(game->match);
        run_save(game->run, game->match, recorder_text(recorder));
    }
    Line why;
    assert_true(run_flush(game->run, &why));
    match_listen(game->match, (EventListener){0});
    text_clear(&game->replay);
    text_add(&game->replay, "%s", recorder_text(recorder)->bytes);
    recorder_free(recorder);
}

static void reopen(OpenRun *game, bool from_backup)
{
    open_run_free(game);
    SaveList runs = run_list();
    Line why;
    assert_int_equal(runs.count, 1);
    assert_int_equal(run_resume(runs.items[0].id, from_backup, game, &why), RESUME_DONE);
    ARRAY_FREE(runs);
}

static void a_run_that_was_saved_and_resumed_has_a_whole_replay(void **state)
{
    enum { LAST = 24 };
    (void)state;
    const Rules *rules = rules_with("");
    Match *unbroken = small_match(rules, 1);
    OpenRun game = {.run = run_begin(RUN_ONE_LIFE, false), .match = small_match(rules, 1)};
    play_and_save(&game, 7);
    reopen(&game, false);
    play_and_save(&game, 15);
    reopen(&game, true);
    play_and_save(&game, LAST);
    Text text = record_until(unbroken, LAST + 1);
    Replay *whole = replay_of(&text), *pieced = replay_of(&game.replay);
    EventList expected = {0}, found = {0};
    assert_int_equal(replay_turns(pieced).low, 1);
    for (int32_t turn = 1; turn <= LAST; turn++) {
        replay_events(whole, turn, &expected);
        replay_events(pieced, turn, &found);
        assert_int_equal(found.count, expected.count);
        assert_int_equal(world_likeness(replay_after(pieced, turn)),
                         world_likeness(replay_after(whole, turn)));
    }
    assert_int_equal(
        history_turns(&(History){.standings = *replay_standings(pieced)}, match_world(unbroken)),
        LAST);
    ARRAY_FREE(expected);
    ARRAY_FREE(found);
    replay_free(whole);
    replay_free(pieced);
    text_free(&text);
    open_run_free(&game);
    match_free(unbroken);
    rules_release(rules);
}

static void a_recording_from_a_save_starts_at_its_turn(void **state)
{
    (void)state;
    Match *match = scenario_match(SMALL_WAR);
    match_play_until(match, 3);
    uint32_t at_start = world_likeness(match_world(match));
    Text text = record_until(match, 5);
    Replay *replay = replay_of(&text);
    assert_int_equal(replay_turns(replay).low, 4);
    assert_int_equal(world_likeness(replay_seek(replay, (Moment){4, 0})), at_start);
    assert_int_equal(
        history_turns(&(History){.standings = *replay_standings(replay)}, match_world(match)), 5);
    replay_free(replay);
    text_free(&text);
    match_free(match);
}

static void edits_of_the_map_are_listed_until_too_many_have_passed(void **state)
{
    (void)state;
    MapEdits edits = {0}, undone = {0};
    IdList hexes = {0};
    for (Hex hex = MAP_EDITS_KEPT; hex >= 0; hex--)
        map_edits_note(&edits, hex);
    assert_false(map_edits_since(&edits, 0, &hexes));
    assert_true(map_edits_since(&edits, 1, &hexes));
    assert_int_equal(hexes.count, MAP_EDITS_KEPT);
    EACH_ID (hex, hexes)
        assert_int_equal(hex, hex_index);
    assert_true(map_edits_since(&edits, edits.count, &hexes));
    assert_int_equal(hexes.count, 0);
    map_edits_replace(&undone, &edits);
    assert_false(map_edits_since(&undone, edits.count, &hexes));
    ARRAY_FREE(hexes);
}

int main(int argc, char **argv)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_replay_is_drawn_as_the_live_game_was_after_every_turn),
        cmocka_unit_test(edits_of_the_map_are_listed_until_too_many_have_passed),
        cmocka_unit_test(a_persons_orders_are_recorded_less_what_was_undone),
        cmocka_unit_test(each_blow_can_be_sought_in_any_order),
        cmocka_unit_test(a_kept_replay_of_every_format_shows_the_game_that_was_played),
        cmocka_unit_test(rules_of_another_release_still_serve),
        SCRATCH_TEST(a_cut_or_corrupt_file_is_refused_and_left_alone),
        SCRATCH_TEST(impossible_contents_are_refused_with_the_cause),
        cmocka_unit_test(a_replay_with_a_wrong_digit_is_refused_or_can_be_watched),
        SCRATCH_TEST(a_run_that_was_saved_and_resumed_has_a_whole_replay),
        cmocka_unit_test(a_recording_from_a_save_starts_at_its_turn),
    };
    (void)argc;
    locate_program(argv[0]);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
