/* A save gives back the very same game, or is refused with its cause and left as it is. */
#include "store/files/gzip.h"
#include "store/json/struct_codec.h"
#include "support/save_round_trips.h"
#include "support/tampered_states.h"
#include "support/temp_home.h"

#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

static Match *game_at(const Rules *rules, int32_t turn)
{
    Match *match = match_on(rules, 7, 24, 16, 2);
    rules_release(rules);
    while (match_status(match) != MATCH_WAITING || match_world(match)->turn < turn)
        next_turn(match);
    return match;
}

static void save(const char *path, const Match *match)
{
    Line why;
    if (!save_write(path, match, NULL, &why))
        fail_now("%s", why.text);
}

static Match *load(const char *path)
{
    Line why;
    Match *match = save_read(path, NULL, &why);
    if (!match)
        fail_now("%s", why.text);
    return match;
}

static void assert_play_alike(Match *one, Match *other)
{
    for (int32_t i = 0; i < 5; i++) {
        next_turn(one);
        next_turn(other);
    }
    assert_int_equal(match_hash(one), match_hash(other));
    match_free(one);
    match_free(other);
}

static void resuming_equals_never_stopping(void **state)
{
    (void)state;
    const Rules *rules = rules_with("");
    int32_t points[SAVE_POINTS] = {0};
    for (int32_t seed = 1; seed <= 9; seed++) {
        SavePoint point;
        Line why;
        if (!resume_trial(rules, (uint64_t)seed, 45, &point, &why))
            fail_now("seed %d: %s", seed, why.text);
        points[point]++;
    }
    assert_true(points[SAVED_MID_TURN] > 0 && points[SAVED_BETWEEN_TURNS] > 0);
    rules_release(rules);
}

static void a_save_keeps_its_pilots_its_run_and_the_largest_seed(void **state)
{
    (void)state;
    const Rules *rules = rules_with("");
    Match *match = match_on(rules, UINT64_MAX, 24, 16, 3);
    match_set_controller(match, 2, CONTROLLER_IDLE);
    RunInfo facts = {RUN_DAILY, .assisted = true};
    Line why;
    assert_true(save_write("s", match, &facts, &why));
    facts = (RunInfo){0};
    Match *loaded = save_read("s", &facts, &why);
    assert_non_null(loaded);
    assert_true(facts.mode == RUN_DAILY && facts.assisted && !facts.modded);
    for (CivId civ = 0; civ < 3; civ++)
        assert_int_equal(match_controller(loaded, civ), match_controller(match, civ));
    SaveLabel label;
    assert_true(save_read_label("s", &label, &why));
    assert_true(label.seed == UINT64_MAX && label.turn == 1);
    assert_contains(label.title, civ_of(match_world(match), 0)->name);
    assert_play_alike(match, loaded);
    rules_release(rules);
}

static void a_save_plays_on_after_its_mod_is_changed_or_deleted(void **state)
{
    (void)state;
    scratch_put("mod.ini", "[unit giant]\nname = \"Giants; big\"\ntype = melee\ngear = leather\n"
                           "strength = 77\nmoves = 2\n[start]\nunits = giant\n");
    const char *mods[] = {"mod.ini"};
    ErrorReport report = {0};
    const Rules *rules =
        rules_load(&(RuleSources){SOURCE_DIR "/data", {mods, 1, 1}, NULL}, &report);
    assert_non_null(rules);
    report_free(&report);
    Match *match = game_at(rules, 3);
    save("s", match);
    scratch_put("mod.ini", "[unit warrior]\nremove = yes\n");
    assert_play_alike(match_copy(match), load("s"));
    unlink("mod.ini");
    Match *loaded = load("s");
    rules = match_world(loaded)->rules;
    assert_string_equal(rules_header(rules, KIND_UNIT, rules_find(rules, KIND_UNIT, "giant"))->name,
                        "Giants; big");
    assert_play_alike(match, loaded);
}

/* A sound save "s" of turn 4, with a backup of turn 3. */
static Text save_twice(void)
{
    Match *match = game_at(rules_with(""), 3);
    save("s", match);
    next_turn(match);
    save("s", match);
    match_free(match);
    return scratch_read("s");
}

static void assert_refused(const Text *bytes, const char *cause)
{
    scratch_write("s", bytes);
    Line why;
    assert_null(save_read("s", NULL, &why));
    assert_contains(why.text, cause);
    assert_contains(why.text, "its backup, of turn 3, opens: s.bak");
    assert_file_holds("s", bytes);
}

/* Opening the backup is slow, so most cases check only the refusal and its cause. */
static void assert_refused_alone(const Text *bytes, const char *cause)
{
    scratch_write("s", bytes);
    Line why;
    assert_null(save_read_without_backup("s", NULL, &why));
    assert_contains(why.text, cause);
}

static void every_truncation_is_refused(void **state)
{
    (void)state;
    Text bytes = save_twice(), plain = {0};
    while (--bytes.length > 0) {
        Line why;
        assert_false(gzip_unpack(&bytes, MAX_SAVE_BYTES, &plain, &why));
        assert_contains(why.text, "is truncated");
        if (bytes.length % 2000 == 1)
            assert_refused(&bytes, "is truncated");
    }
    assert_refused(&bytes, "it is empty");
    text_free(&plain);
    text_free(&bytes);
}

static void a_flipped_bit_is_refused(void **state)
{
    (void)state;
    enum { ENDS = 24, FLIPS = 1000 };
    Text bytes = save_twice();
    Random random = random_stream(1, 0);
    for (int32_t i = -ENDS; i < FLIPS; i++) {
        int32_t at =
            i < ENDS ? (bytes.length + i) % bytes.length : random_below(&random, bytes.length);
        char bit = (char)(1 << random_below(&random, 8));
        bytes.bytes[at] ^= bit;
        (i % 50 == 0 ? assert_refused : assert_refused_alone)(&bytes, "cannot open s: it is ");
        bytes.bytes[at] ^= bit;
    }
    text_free(&bytes);
}

static json_t *read_json(const char *path)
{
    Text text = {0};
    Line why;
    assert_true(gzip_read(path, MAX_SAVE_BYTES, &text, &why));
    json_t *json = codec_parse(text.bytes, (size_t)text.length, &why);
    text_free(&text);
    return json;
}

/* Sets a member, given as "state.world.turn", to some JSON; NULL deletes it. */
static void edit(json_t *json, const char *path, const char *value)
{
    Line copy = line_of("%s", path);
    char *rest = copy.text, *key = strsep(&rest, ".");
    for (; rest; key = strsep(&rest, "."))
        json = json_object_get(json, key);
    assert_int_equal(value
                         ? json_object_set_new(json, key, json_loads(value, JSON_DECODE_ANY, NULL))
                         : json_object_del(json, key),
                     0);
}

static void a_well_formed_save_with_impossible_contents_is_refused(void **state)
{
    (void)state;
    static const char *const CASES[][3] = {
        {"state.world.pieces.items.hex", "384", "pieces[0].hex is 384, not from 0 to 383"},
        {"state.world.pieces.items.hex", "-1", "pieces[0].hex is -1"},
        {"state.world.pieces.items.hex", "200", "impossible: piece"},
        {"state.world.pieces.items.unit", "9999", "pieces[0].unit is 9999"},
        {"state.world.pieces.items.civ", "3", "pieces[0].civ is 3"},
        {"state.world.pieces.items.stance", "\"asleep\"", "pieces.stance cannot be 'asleep'"},
        {"state.world.pieces.items.stance", "null", "impossible"},
        {"state.world.cities.items.name", "\"\\u001b[2J\"", "control character"},
        {"state.world.tiles.items.terrain", "200", "tiles[0].terrain is 200"},
        {"state.world.tiles", "{\"count\":0}", "impossible"},
        {"state.world.civs", "{\"count\":0}", "impossible"},
        {"state.world.setup.width", "25", "do not fill a map of 25x16"},
        {"state.world.serials", "500000000", "cannot have been made by turn 4"},
        {"state.world.wilds.camps",
         "{\"count\":999,\"items\":{\"hex\":0,\"progress\":0,\"loot\":0,\"age\":0}}",
         "camps, not 999"},
        {"state.world.turn", "40000", "the standings do not agree with turn 40000"},
        {"state.rivals.items.realm.homestead.hex", "384", "homestead.hex is 384"},
        {"state.world.active", "3", "active is 3"},
        {"state.world.random", NULL, "world.random is missing"},
        {"state.rivals", "{\"count\":0}", "impossible"},
        {"state.annals.standings.count", "2000000000", "would pass the limit"},
        {"seating.pilots", "null", "impossible"},
        {"label.facts.mode", "null", "impossible"},
        {"rules", "\"[unit]\"", "its rules are not valid"},
        {"rules", NULL, "its rules are missing"},
        {"format", "999", "format version 999, from a newer Hexreach"},
        {"format", "\"1\"", "no valid format version"},
        {"hexreach", "\"replay\"", "it is a Hexreach replay file, not a save file"},
        {"hexreach", NULL, "it is not a Hexreach save file"},
    };
    Text packed = save_twice(), plain = {0};
    json_t *sound = read_json("s");
    for (int32_t i = 0; i < COUNT_OF(CASES); i++) {
        json_t *json = json_deep_copy(sound);
        edit(json, CASES[i][0], CASES[i][1]);
        text_clear(&plain);
        text_clear(&packed);
        codec_print(json, &plain);
        gzip_pack(&plain, GZIP_FAST, &packed);
        assert_refused(&packed, CASES[i][2]);
    }
    json_decref(sound);
    text_free(&plain);
    text_free(&packed);
}

static void a_game_that_would_not_load_never_replaces_one_that_does(void **state)
{
    (void)state;
    Text sound = save_twice();
    Match *match = load("s");
    match_world(match)->cities.items[0].size = 0;
    Line why;
    assert_false(save_write("s", match, NULL, &why));
    assert_contains(why.text, "a bug has damaged the game, in that cities[0].size is 0");
    assert_file_holds("s", &sound);
    match_free(match);
    text_free(&sound);
}

static void a_free_slot_that_holds_orders_is_refused(void **state)
{
    (void)state;
    Match *match = game_at(rules_with(""), 1);
    MatchState copy;
    schema_copy(&MATCH_SCHEMA, &copy, match_state(match));
    ARRAY_PUSH(copy.world.pieces, EMPTY_PIECE_SLOT);
    copy.world.pieces.items[copy.world.pieces.count - 1].post = 3;
    Line why;
    assert_null(match_restore(match_world(match)->rules, &copy, &why));
    assert_string_equal(why.text, "a piece has no serial");
    match_free(match);
}

static void a_tampered_state_is_refused_or_plays_on(void **state)
{
    (void)state;
    Tampering tampering = {0};
    Line why;
    if (!tamper_trials(&tampering, (Range){1, 150}, &why))
        fail_now("%s", why.text);
    assert_in_range(tampering.refused, 1, tampering.tried - 1);
}

static void sound_gzip_around_cut_json_is_refused(void **state)
{
    (void)state;
    Text packed = save_twice(), plain = {0};
    Line why;
    assert_true(gzip_unpack(&packed, MAX_SAVE_BYTES, &plain, &why));
    plain.length = plain.length * 9 / 10;
    text_clear(&packed);
    gzip_pack(&plain, GZIP_FAST, &packed);
    assert_refused(&packed, "it is damaged (bad JSON");
    text_free(&plain);
    text_free(&packed);
}

static void a_replay_or_plain_json_is_refused_as_what_it_is(void **state)
{
    (void)state;
    Text packed = save_twice(), plain = scratch_text("{\"hexreach\":\"replay\"}\n{}\n");
    assert_refused(&plain, "it is plain JSON, and must be gzipped");
    text_clear(&packed);
    gzip_pack(&plain, GZIP_FAST, &packed);
    assert_refused(&packed, "it is a Hexreach replay file, not a save file");
    text_free(&plain);
    text_free(&packed);
}

static void write_bomb(const char *start, const char *filling, int32_t mebibytes)
{
    Text plain = scratch_text(start), member = {0}, bomb = {0};
    gzip_pack(&plain, GZIP_SMALL, &bomb);
    for (text_clear(&plain); plain.length < 1 << 20;)
        text_add_bytes(&plain, filling, strlen(filling));
    gzip_pack(&plain, GZIP_SMALL, &member);
    for (; mebibytes > 0; mebibytes--)
        text_add_bytes(&bomb, member.bytes, (size_t)member.length);
    scratch_write("bomb", &bomb);
    text_free(&plain);
    text_free(&member);
    text_free(&bomb);
}

/* The cap is on top of what the process has mapped already, which under a sanitizer is terabytes.
 */
static void assert_bomb_refused_within(rlim_t mebibytes, const char *cause)
{
    Text pages = scratch_read("/proc/self/statm");
    rlim_t cap = strtoull(pages.bytes, NULL, 10) * (rlim_t)getpagesize() + (mebibytes << 20);
    text_free(&pages);
    pid_t reader = fork();
    if (reader == 0) {
        Line why;
        bool refused = setrlimit(RLIMIT_AS, &(struct rlimit){cap, cap}) == 0 &&
                       !save_read("bomb", NULL, &why) && strstr(why.text, cause);
        _exit(refused ? EXIT_SUCCESS : EXIT_FAILURE);
    }
    int status;
    waitpid(reader, &status, 0);
    assert_int_equal(status, 0);
}

static void a_bomb_is_refused_under_a_memory_cap(void **state)
{
    (void)state;
    if (!path_exists("/proc/self/statm"))
        skip();
    write_bomb("", " ", 4096);
    assert_bomb_refused_within(160, "it inflates past the limit of 32 MiB");
    write_bomb("[", "{},", 30);
    assert_bomb_refused_within(160, "more than the limit of 250000 JSON values");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(resuming_equals_never_stopping),
        SCRATCH_TEST(a_save_keeps_its_pilots_its_run_and_the_largest_seed),
        SCRATCH_TEST(a_save_plays_on_after_its_mod_is_changed_or_deleted),
        SCRATCH_TEST(every_truncation_is_refused),
        SCRATCH_TEST(a_flipped_bit_is_refused),
        SCRATCH_TEST(a_well_formed_save_with_impossible_contents_is_refused),
        SCRATCH_TEST(a_game_that_would_not_load_never_replaces_one_that_does),
        cmocka_unit_test(a_free_slot_that_holds_orders_is_refused),
        cmocka_unit_test(a_tampered_state_is_refused_or_plays_on),
        SCRATCH_TEST(sound_gzip_around_cut_json_is_refused),
        SCRATCH_TEST(a_replay_or_plain_json_is_refused_as_what_it_is),
        SCRATCH_TEST(a_bomb_is_refused_under_a_memory_cap),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
