/* Structs to and from JSON, and the versions of a format. */
#include "store/json/struct_codec.h"
#include "store/json/version_envelope.h"
#include "support/fixture.h"

#include <string.h>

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
    {ONE(Gnome, seed), ANY_BITS},
    {ONE(Gnome, mood), NAMED(MOODS)},
    {ONE(Gnome, size), NOT_NEGATIVE},
    {ONE(Gnome, awake)},
    {ONE(Gnome, name)},
    {GROWABLE(Gnome, friends), NOT_NEGATIVE},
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
        assert_false(codec_decode_array(&GNOME_SCHEMA, LATEST_VERSION, json, &gnomes, &why));
        assert_contains(why.text, CASES[i][2]);
        assert_false(text_has_control(why.text));
        EACH (Gnome, gnome, gnomes)
            schema_free(&GNOME_SCHEMA, gnome);
        ARRAY_FREE(gnomes);
        json_decref(json);
    }
}

typedef struct {
    int32_t height, luck, home, mood;
    Gnome cousin;
} Giant;

static const Member GIANT_MEMBERS[] = {
    {ONE(Giant, height), NOT_NEGATIVE},
    {ONE(Giant, mood), NAMED(MOODS)},
    {ONE(Giant, luck), NOT_NEGATIVE, SINCE(2), OTHERWISE(7)},
    {ONE(Giant, home), INDEX_OR_NONE(1), SINCE(2)},
    {ONE(Giant, cousin), MADE_OF(GNOME_SCHEMA), SINCE(3)},
};
static const Schema GIANT_SCHEMA = SCHEMA(Giant, GIANT_MEMBERS);

static const FormatChange CHANGES[] = {
    MEMBER_RENAMED(2, Giant, size, height),
    MEMBER_DROPPED(2, Giant, luck),
    ENUM_NAMED(2, MOODS, "sad", "glad"),
    KEY_RENAMED(2, "unit", "cost", "price"),
    KEY_DROPPED(2, "*", "era"),
    KEY_ADDED(3, "game", "tides = no"),
    {0},
};

static Line read_giants(int32_t version, const char *columns)
{
    json_t *json = json_loads(line_of("{\"count\":2,\"items\":{%s}}", columns).text, 0, NULL);
    ARRAY(Giant) giants = {0};
    Line read = {""};
    if (codec_decode_array(&GIANT_SCHEMA, (FormatVersion){version, CHANGES}, json, &giants, &read))
        EACH (const Giant, giant, giants)
            read = line_of("%s%d %s %d %d;", read.text, giant->height, MOODS[giant->mood],
                           giant->luck, giant->home);
    ARRAY_FREE(giants);
    json_decref(json);
    return read;
}

static void an_older_file_is_read_with_todays_members(void **state)
{
    (void)state;
    assert_string_equal(read_giants(1, "\"size\":[3,4],\"luck\":\"x\",\"mood\":[0,1]").text,
                        "3 sad 7 -1;4 glad 7 -1;");
    assert_string_equal(read_giants(1, "\"size\":3,\"mood\":\"1 0\"").text,
                        "3 glad 7 -1;3 sad 7 -1;");
    assert_string_equal(read_giants(2, "\"height\":3,\"mood\":\"sad\",\"luck\":1,\"home\":2").text,
                        "3 sad 1 2;3 sad 1 2;");
}

static void a_member_that_its_version_must_have_is_missed(void **state)
{
    (void)state;
    assert_string_equal(read_giants(1, "\"mood\":0").text, "height is missing");
    assert_string_equal(read_giants(2, "\"height\":3,\"mood\":\"sad\"").text, "luck is missing");
    assert_string_equal(read_giants(1, "\"size\":3,\"mood\":2").text, "mood cannot be 2");
    assert_string_equal(read_giants(2, "\"height\":3,\"mood\":0").text, "mood should be a text");
}

typedef struct {
    int32_t kind, detail, days[3];
} Diary;

static const char *const WEATHERS[] = {"fog", "sun", "rain", NULL};

static const char *const *detail_names(const void *diary)
{
    return ((const Diary *)diary)->kind == 1 ? WEATHERS : NULL;
}

static void an_enum_can_be_reordered_and_extended_wherever_it_is_stored(void **state)
{
    (void)state;
    static const Member ROWS[] = {{ONE(Diary, kind)},
                                  {ONE(Diary, detail), NAMED_BY(detail_names)},
                                  {FIXED(Diary, days), ONE_FOR_EACH(WEATHERS), OTHERWISE(9)}};
    const Schema schema = SCHEMA(Diary, ROWS);
    const FormatChange changes[] = {ENUM_NAMED(2, WEATHERS, "rain", "sun"), {0}};
    json_t *json = json_loads(
        "{\"count\":2,\"items\":{\"kind\":[0,1],\"detail\":0,\"days\":[1,2,3,4]}}", 0, NULL);
    ARRAY(Diary) diaries = {0};
    Line why;
    assert_true(codec_decode_array(&schema, (FormatVersion){1, changes}, json, &diaries, &why));
    Text text = {0};
    codec_print(codec_encode_array(&schema, diaries.items, diaries.count), &text);
    assert_contains(text.bytes,
                    "\"detail\":[0,\"rain\"],\"days\":{\"fog\":9,\"sun\":[2,4],\"rain\":[1,3]}");
    text_free(&text);
    ARRAY_FREE(diaries);
    json_decref(json);
}

static void older_rules_are_read_with_todays_keys(void **state)
{
    (void)state;
    static const char *const RULES[] = {
        "[game]\nera = 1\neras = a\n[unit a]\ncost = 2\nera =\n[tech a]\ncost = 3\n",
        "[game]\ntides = no\neras = a\n[unit a]\nprice = 2\n[tech a]\ncost = 3\n"};
    json_t *file = json_pack("{ss}", "rules", RULES[0]);
    migrate_rules((FormatVersion){3, CHANGES}, file);
    assert_string_equal(json_string_value(json_object_get(file, "rules")), RULES[0]);
    migrate_rules((FormatVersion){1, CHANGES}, file);
    assert_string_equal(json_string_value(json_object_get(file, "rules")), RULES[1]);
    json_decref(file);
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
        json_t *file = format_open(&(FileFormat){"toy", STEPS, NULL}, text.text, strlen(text.text),
                                   &newer, &outcome);
        if (file) {
            outcome = (Line){""};
            json_dumpb(json_object_get(file, "steps"), outcome.text, 100, JSON_COMPACT);
        }
        assert_contains(outcome.text, OUTCOMES[version]);
        assert_int_equal(newer, version == 4);
        json_decref(file);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(structs_are_stored_by_column),
        cmocka_unit_test(a_bad_column_is_refused_by_name),
        cmocka_unit_test(an_older_file_is_read_with_todays_members),
        cmocka_unit_test(a_member_that_its_version_must_have_is_missed),
        cmocka_unit_test(an_enum_can_be_reordered_and_extended_wherever_it_is_stored),
        cmocka_unit_test(older_rules_are_read_with_todays_keys),
        cmocka_unit_test(a_file_gets_the_migrations_since_its_version_in_order),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
