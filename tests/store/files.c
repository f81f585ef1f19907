/* What saves stand on: files, gzip, the JSON codec, format versions, places and tips. */
#include "store/codec.h"
#include "store/format.h"
#include "store/gzip.h"
#include "store/listing.h"
#include "store/places.h"
#include "store/scratch.h"
#include "store/tips.h"

#include <string.h>
#include <unistd.h>
#include <zlib.h>

static bool write_string(const char *path, const char *string, Line *why)
{
    Text text = scratch_text(string);
    bool written = file_write(path, &text, KEEP_OLD, why);
    text_free(&text);
    return written;
}

static void assert_file_says(const char *path, const char *string)
{
    Text text = scratch_read(path);
    assert_string_equal(text_string(&text), string);
    text_free(&text);
}

static void a_write_keeps_the_file_before_it_and_leaves_no_litter(void **state)
{
    (void)state;
    Line why;
    assert_true(write_string("f", "one", &why));
    assert_false(path_exists("f.bak"));
    scratch_put("f.tmp", "left by a kill, and longer");
    assert_true(write_string("f", "two", &why));
    assert_true(write_string("f", "three", &why));
    assert_file_says("f", "three");
    assert_file_says("f.bak", "two");
    assert_false(path_exists("f.tmp") || path_exists("f.bak.tmp"));
}

static void a_failed_write_changes_neither_the_file_nor_its_backup(void **state)
{
    (void)state;
    Line why;
    assert_true(write_string("f", "one", &why) && write_string("f", "two", &why));
    limit_file_size(4);
    bool written = write_string("f", "far too much", &why);
    limit_file_size(NONE);
    assert_false(written);
    assert_string_equal(why.text, "cannot write f: File too large");
    assert_file_says("f", "two");
    assert_file_says("f.bak", "one");
    assert_false(path_exists("f.tmp"));
}

static void a_link_or_a_pipe_is_written_through_and_not_replaced(void **state)
{
    (void)state;
    Line why;
    scratch_put("real/f", "old");
    assert_int_equal(symlink("real/f", "link"), 0);
    assert_true(write_string("link", "new", &why));
    assert_file_says("real/f", "new");

    int ends[2];
    assert_int_equal(pipe(ends), 0);
    assert_true(write_string(path_of("/proc/self/fd/%d", ends[1]).text, "piped", &why));
    char piped[8] = "";
    assert_int_equal(read(ends[0], piped, sizeof piped), 5);
    close(ends[0]);
    close(ends[1]);
}

static void a_failure_names_its_cause_however_long_the_path(void **state)
{
    (void)state;
    Line why;
    assert_false(write_string("missing/f", "x", &why));
    assert_string_equal(why.text, "cannot write missing/f: No such file or directory");
    assert_false(write_string(path_of("%09000d", 0).text, "x", &why));
    assert_contains(why.text, "File name too long");
    Text text = {0};
    assert_false(file_read(".", 100, &text, &why));
    assert_contains(why.text, "Is a directory");
}

static void gzip_files_pass_both_ways_between_this_and_other_programs(void **state)
{
    (void)state;
    Text plain = scratch_text("ours");
    Line why;
    assert_true(gzip_write("f.gz", &plain, GZIP_FAST, DROP_OLD, &why));
    gzFile file = gzopen("f.gz", "rb");
    char line[16];
    assert_string_equal(gzgets(file, line, sizeof line), "ours");
    gzclose(file);
    file = gzopen("f.gz", "ab");
    gzputs(file, " and theirs");
    gzclose(file);
    assert_true(gzip_read("f.gz", 100, &plain, &why));
    assert_string_equal(plain.bytes, "ours and theirs");
    text_free(&plain);
}

static void every_changed_byte_of_a_gzip_file_is_noticed(void **state)
{
    (void)state;
    Text plain = scratch_text("0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 0 0 0 0 0 0 0 0"), packed = {0};
    gzip_pack(&plain, GZIP_FAST, &packed);
    Line why;
    for (int32_t at = 0; at < packed.length; at++)
        for (int32_t bits = 1; bits < 256; bits++) {
            packed.bytes[at] ^= (char)bits;
            if (gzip_unpack(&packed, 1000, &plain, &why))
                fail_now("byte %d changed by %d passes", at, bits);
            packed.bytes[at] ^= (char)bits;
        }
    assert_true(gzip_unpack(&packed, 1000, &plain, &why));
    text_add(&packed, "trailing");
    assert_false(gzip_unpack(&packed, 1000, &plain, &why));
    text_free(&packed);
    text_free(&plain);
}

typedef struct {
    uint64_t seed;
    int32_t mood;
    uint8_t size;
    bool awake;
    char name[6];
    IdList friends;
} Gnome;

static const char *const MOODS[] = {"glad", "sad", NULL};
static const Member GNOME_MEMBERS[] = {
    {ONE(Gnome, seed), ANY_BITS}, {ONE(Gnome, mood), NAMED(MOODS)},
    {ONE(Gnome, size), COUNTING}, {ONE(Gnome, awake)},
    {ONE(Gnome, name)},           {GROWABLE(Gnome, friends), COUNTING},
};
static const Schema GNOME_SCHEMA = SCHEMA(Gnome, GNOME_MEMBERS);

static const char GNOMES[] =
    "{\"count\":2,\"items\":{\"seed\":\"18446744073709551615 7\",\"mood\":[\"sad\",null],"
    "\"size\":3,\"awake\":[true,false],\"name\":[\"Ash\",\"Elm\"],"
    "\"friends\":{\"count\":[0,2],\"items\":[4,5]}}}\n";

static void structs_are_stored_by_column(void **state)
{
    (void)state;
    int32_t friends[] = {4, 5};
    const Gnome gnomes[] = {{UINT64_MAX, 1, 3, true, "Ash", {0}},
                            {7, NONE, 3, false, "Elm", {friends, 2, 2}}};
    Text text = {0};
    codec_print(codec_encode_array(&GNOME_SCHEMA, gnomes, 2), &text);
    assert_string_equal(text.bytes, GNOMES);
    text_free(&text);
}

static void a_bad_column_is_refused_by_name(void **state)
{
    (void)state;
    static const char *const CASES[][3] = {
        {"size", NULL, "size is missing"},
        {"sise", "1", "sise is unknown to this version"},
        {"\x1b[2J", "1", "is unknown to this version"},
        {"size", "256", "size cannot be 256"},
        {"size", "-1", "size cannot be -1"},
        {"size", "1.5", "size should be a whole number"},
        {"size", "[1,2,3]", "size has 3 values, not 2"},
        {"size", "\"1\"", "size has too few values"},
        {"size", "\"1*3\"", "size has too many values"},
        {"size", "\"1*0 1\"", "size is not a list of whole numbers"},
        {"size", "\"1,2\"", "size is not a list of whole numbers"},
        {"seed", "\"18446744073709551616*2\"", "seed is not a list of whole numbers"},
        {"awake", "\"2*2\"", "awake cannot be 2"},
        {"awake", "1", "awake should be true or false"},
        {"mood", "\"cross\"", "mood cannot be 'cross'"},
        {"mood", "{\"words\":[\"sad\"],\"rows\":\"0 1\"}", "mood should be a text"},
        {"name", "\"Willow\"", "name is too long"},
        {"name", "\"\\u001b[2J\"", "name holds a control character"},
        {"friends", "{\"count\":-1}", "friends has a length below 0"},
        {"friends", "{\"count\":1}", "friends should be a whole number"},
        {"friends", "{\"count\":0,\"items\":1}", "friends has items, but a count of 0"},
        {"friends", "{\"count\":2000000000,\"items\":1}", "friends would pass the limit of 64 MiB"},
    };
    for (int32_t i = 0; i < COUNT_OF(CASES); i++) {
        json_t *json = json_loads(GNOMES, 0, NULL), *columns = json_object_get(json, "items");
        if (CASES[i][1])
            json_object_set_new(columns, CASES[i][0],
                                json_loads(CASES[i][1], JSON_DECODE_ANY, NULL));
        else
            json_object_del(columns, CASES[i][0]);
        ARRAY(Gnome) gnomes = {0};
        Line why;
        assert_false(codec_decode_array(&GNOME_SCHEMA, json, &gnomes, &why));
        assert_contains(why.text, CASES[i][2]);
        assert_false(text_has_control(why.text));
        EACH (Gnome, gnome, gnomes)
            schema_free(&GNOME_SCHEMA, gnome);
        ARRAY_FREE(gnomes);
        json_decref(json);
    }
}

static void add_a(json_t *file)
{
    json_array_append_new(json_object_get(file, "steps"), json_string("a"));
}

static void add_b(json_t *file)
{
    json_array_append_new(json_object_get(file, "steps"), json_string("b"));
}

static void a_file_gets_the_migrations_since_its_version_in_order(void **state)
{
    (void)state;
    static const Migration STEPS[] = {add_a, add_b, NULL};
    static const char *const OUTCOMES[] = {"it has no valid format version", "[\"a\",\"b\"]",
                                           "[\"b\"]", "[]", "from a newer Hexreach"};
    for (int32_t version = 0; version < COUNT_OF(OUTCOMES); version++) {
        Line text = line_of("{\"hexreach\":\"toy\",\"format\":%d,\"steps\":[]}", version), outcome;
        bool newer;
        json_t *file =
            format_open(&(Format){"toy", STEPS}, text.text, strlen(text.text), &newer, &outcome);
        if (file) {
            outcome = (Line){""};
            json_dumpb(json_object_get(file, "steps"), outcome.text, 100, JSON_COMPACT);
        }
        assert_contains(outcome.text, OUTCOMES[version]);
        assert_int_equal(newer, version == 4);
        json_decref(file);
    }
}

static void folders_follow_the_xdg_variables_unless_they_are_relative(void **state)
{
    (void)state;
    setenv("HOME", "/home/ash", 1);
    setenv("XDG_STATE_HOME", "/var/ash", 1);
    setenv("XDG_CONFIG_HOME", "relative", 1);
    assert_string_equal(state_folder().text, "/var/ash/hexreach");
    assert_string_equal(config_folder().text, "/home/ash/.config/hexreach");
    unsetenv("XDG_STATE_HOME");
    assert_string_equal(state_folder().text, "/home/ash/.local/state/hexreach");
}

static void scenarios_are_found_by_name_or_file(void **state)
{
    (void)state;
    scratch_put("data/scenarios/ford.ini", "");
    scratch_put("data/scenarios/siege.INI", "");
    scratch_put("config/hexreach/scenarios/mine.ini", "");
    scratch_put("ford.ini", "");
    scratch_put("draft.ini", "");
    static const char *const FOUND[][2] = {{"Ford", "data/scenarios/ford.ini"},
                                           {"ford.ini", "ford.ini"},
                                           {"./ford.ini", "./ford.ini"},
                                           {"siege.ini", "data/scenarios/siege.INI"},
                                           {"draft", "draft.ini"}};
    Path path;
    Line why;
    for (int32_t i = 0; i < COUNT_OF(FOUND); i++) {
        assert_true(find_scenario("data", FOUND[i][0], &path, &why));
        assert_string_equal(path.text, FOUND[i][1]);
    }
    assert_true(find_scenario("data", "mine", &path, &why));
    assert_contains(path.text, "config/hexreach/scenarios/mine.ini");
    assert_false(find_scenario("data", "seige", &path, &why));
    assert_contains(why.text, "did you mean 'siege'?");
    assert_false(find_scenario("data", "nothing", &path, &why));
    assert_contains(why.text, "the names are ford, mine, siege");
    assert_false(find_scenario("data", "no/ford.ini", &path, &why));
    assert_contains(why.text, "no/ford.ini: No such file");
}

static void scenarios_are_listed_in_their_own_order(void **state)
{
    (void)state;
    scratch_put("data/scenarios/a.ini", "not a scenario");
    scratch_put("data/scenarios/notes.txt", "");
    scratch_put("data/scenarios/z.ini",
                "[Scenario]\nName = Last stand\ndescription = Hold.\norder = 5 ; first\n");
    Listing listing = list_scenarios("data");
    assert_int_equal(listing.entries.count, 2);
    assert_string_equal(listing.entries.items[0].name, "Last stand");
    assert_string_equal(listing.entries.items[0].description, "Hold.");
    assert_string_equal(listing.entries.items[1].name, "a");
    listing_free(&listing);
}

static void the_users_mod_hides_a_shipped_one_of_its_name(void **state)
{
    (void)state;
    scratch_put("data/mods/giants.ini", "; Shipped.\n[game]\n");
    scratch_put("data/mods/quiet.ini", "[game]\n; Not a description.\n");
    scratch_put("data/mods/rude.ini", "; \x1b[2J\n[game]\n");
    scratch_put("config/hexreach/mods/giants/a.ini", "\xEF\xBB\xBF;;;\r\n# Mine. \r\n[game]\r\n");
    Listing listing = list_mods("data");
    assert_int_equal(listing.entries.count, 3);
    assert_true(listing.entries.items[0].users);
    assert_string_equal(listing.entries.items[0].description, "Mine.");
    assert_string_equal(listing.entries.items[1].description, "");
    assert_string_equal(listing.entries.items[2].description, "");
    Path path;
    Line why;
    assert_true(find_mod("data", "giants", &path, &why));
    assert_string_equal(path.text, listing.entries.items[0].path);
    listing_free(&listing);
}

static void tips_are_remembered_between_games_until_forgotten(void **state)
{
    (void)state;
    Tips one = tips_read(), other = tips_read();
    tip_mark_shown(&one, "camp_seen");
    tip_mark_shown(&other, "wave");
    assert_true(tip_was_shown(&one, "camp_seen"));
    tips_free(&one);
    one = tips_read();
    assert_true(tip_was_shown(&one, "camp_seen") && tip_was_shown(&one, "wave"));
    assert_false(tip_was_shown(&one, "camp"));
    tips_forget(&other);
    tips_free(&one);
    one = tips_read();
    assert_false(tip_was_shown(&one, "wave") || tip_was_shown(&other, "wave"));
    tips_free(&one);
    tips_free(&other);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_write_keeps_the_file_before_it_and_leaves_no_litter),
        SCRATCH_TEST(a_failed_write_changes_neither_the_file_nor_its_backup),
        SCRATCH_TEST(a_link_or_a_pipe_is_written_through_and_not_replaced),
        SCRATCH_TEST(a_failure_names_its_cause_however_long_the_path),
        SCRATCH_TEST(gzip_files_pass_both_ways_between_this_and_other_programs),
        cmocka_unit_test(every_changed_byte_of_a_gzip_file_is_noticed),
        cmocka_unit_test(structs_are_stored_by_column),
        cmocka_unit_test(a_bad_column_is_refused_by_name),
        cmocka_unit_test(a_file_gets_the_migrations_since_its_version_in_order),
        SCRATCH_TEST(folders_follow_the_xdg_variables_unless_they_are_relative),
        SCRATCH_TEST(scenarios_are_found_by_name_or_file),
        SCRATCH_TEST(scenarios_are_listed_in_their_own_order),
        SCRATCH_TEST(the_users_mod_hides_a_shipped_one_of_its_name),
        SCRATCH_TEST(tips_are_remembered_between_games_until_forgotten),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
