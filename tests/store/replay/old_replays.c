/* What 1.0 recorded means today what it meant then. 1.0 itself wrote these kept files. */
#include "store/files/folders.h"
#include "store/run/partial_replay.h"
#include "support/temp_home.h"
#include "support/watched_games.h"

#define KEPT SOURCE_DIR "/tests/store/replay/samples/format-1"

/* NULL for an event that holds no enum. */
static const char *enum_in(const Rules *rules, const Event *event)
{
    if (event->kind == EVENT_GAME_OVER)
        return rules_id(rules, KIND_VICTORY, event->subject);
    EACH_MEMBER (member, &EVENT_SCHEMA)
        if (member->names_in && member->names_in(event))
            return member->names_in(
                event)[member_read(member, (const char *)event + member->offset)];
    return NULL;
}

/* The names are those that 1.0's --events gave for the same game. */
static void numbered_enums_in_events_get_their_names(void **state)
{
    (void)state;
    Replay *replay = replay_in(KEPT "-whole.replay");
    Text expected = scratch_read(KEPT "-whole.names"), found = {0};
    EventList events = {0};
    for (int32_t turn = 1; turn <= replay_turns(replay).high; turn++) {
        replay_events(replay, turn, &events);
        EACH (const Event, event, events)
            if (enum_in(replay_after(replay, turn)->rules, event))
                text_add(&found, "%d %s\n", turn,
                         enum_in(replay_after(replay, turn)->rules, event));
    }
    assert_string_equal(text_string(&found), text_string(&expected));
    ARRAY_FREE(events);
    text_free(&expected);
    text_free(&found);
    replay_free(replay);
}

static void numbered_enums_in_keyframes_and_patches_get_their_names(void **state)
{
    (void)state;
    Replay *replay = replay_in(KEPT "-whole.replay");
    const World *world = replay_after(replay, replay_turns(replay).high);
    assert_string_equal(ending_of(world), "endurance");
    assert_int_equal(civ_of(world, 0)->control, CONTROL_HUMAN);
    assert_int_equal(civ_of(world, barbarians_of(world))->control, CONTROL_BARBARIAN);
    assert_int_equal(world->cities.count, 7);
    EACH (const City, city, world->cities)
        assert_int_equal(tile_at(world, city->hex)->site, SITE_CITY);
    replay_free(replay);
}

static void a_run_begun_in_format_1_is_carried_on_in_one_replay(void **state)
{
    (void)state;
    RunInfo facts;
    Line why;
    Text partial = {0};
    Match *match = save_read(KEPT "-run.save", &facts, &why);
    if (!match)
        fail_now("%s", why.text);
    assert_true(partial_replay_read(KEPT "-run.save", &facts, &partial));
    int32_t saved = match_world(match)->turn;
    Replay *before = replay_of(&partial);
    assert_drawn_alike(replay_after(before, saved), match_world(match));

    ReplayRecorder *recorder = recorder_new(match, &partial);
    match_listen(match, recorder_listener(recorder));
    match_set_human_controllers(match, CONTROLLER_AI);
    match_play_until(match, saved + 15);
    const Text *text = recorder_text(recorder);
    assert_contains(text->bytes + partial.length, "\"site\":{\"words\":[\"none\"");
    Replay *after = replay_of(text);
    assert_true(saved > KEYFRAME_TURNS && replay_turns(after).low == 1);
    for (int32_t turn = 1; turn < saved; turn++)
        assert_drawn_alike(replay_after(before, turn), replay_after(after, turn));
    assert_drawn_alike(replay_after(after, saved + 15), match_world(match));
    assert_int_equal(replay_standings(after)->count, match_state(match)->annals.standings.count);
    replay_free(before);
    replay_free(after);
    recorder_free(recorder);
    match_free(match);
    text_free(&partial);
}

int main(int argc, char **argv)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(numbered_enums_in_events_get_their_names),
        cmocka_unit_test(numbered_enums_in_keyframes_and_patches_get_their_names),
        cmocka_unit_test(a_run_begun_in_format_1_is_carried_on_in_one_replay),
    };
    (void)argc;
    locate_program(argv[0]);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
