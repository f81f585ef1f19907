/* No state escapes the save: every member of every struct of a match is in its schema, and comes
 * back from JSON as it went in. */
#include "store/json/struct_codec.h"
#include "store/scores/score_table.h"
#include "support/temp_home.h"

#include <ctype.h>
#include <glob.h>
#include <string.h>

static const Member *member_named(const Schema *schema, const char *name)
{
    for (int32_t i = 0; i < schema->count; i++)
        if (strcmp(schema->members[i].name, name) == 0)
            return &schema->members[i];
    return NULL;
}

/* The C files that may define the state, without their comments. */
static Text read_sources(void)
{
    static const char *const FOLDERS[] = {"base", "rules", "world", "game",   "view",
                                          "ai",   "ai/*",  "match", "store/*"};
    glob_t files;
    for (int32_t i = 0; i < COUNT_OF(FOLDERS); i++) {
        Path pattern = path_of(SOURCE_DIR "/src/%s/*.[ch]", FOLDERS[i]);
        assert_int_equal(glob(pattern.text, i > 0 ? GLOB_APPEND : 0, NULL, &files), 0);
    }
    Text all = {0};
    for (size_t i = 0; i < files.gl_pathc; i++) {
        Text source = scratch_read(files.gl_pathv[i]);
        for (const char *at = text_string(&source), *comment; at;) {
            comment = strstr(at, "/*");
            text_add_bytes(&all, at, comment ? (size_t)(comment - at) : strlen(at));
            at = comment && (at = strstr(comment, "*/")) ? at + 2 : NULL;
        }
        text_free(&source);
    }
    globfree(&files);
    return all;
}

/* The text between the braces of the next definition of a struct, from `*from` on. */
static bool next_definition(const char **from, const char *name, const char **start,
                            const char **end)
{
    Line tagged = line_of("struct %s {", name), named = line_of("} %s;", name);
    while ((*start = strstr(*from, "struct "))) {
        bool has_tag = strncmp(*start, tagged.text, strlen(tagged.text)) == 0;
        *from = *start + strcspn(*start, "{;=)");
        if (**from != '{')
            continue;
        *start = *end = ++*from;
        for (int32_t depth = 1; **end && (depth += (**end == '{') - (**end == '}')) > 0;)
            ++*end;
        if (has_tag || strncmp(*end, named.text, strlen(named.text)) == 0)
            return true;
    }
    return false;
}

/* Counts the declared members that the schema has, and names one that it lacks. The name of a
 * member is the last word outside brackets before a comma or semicolon. */
static int32_t count_described(const Schema *schema, const char *at, const char *end, Line *lacking)
{
    int32_t described = 0, depth = 0;
    Line name = {""};
    for (; at < end; at++) {
        depth += (*at == '[' || *at == '{') - (*at == ']' || *at == '}');
        if (depth == 0 && (isalpha(*at) || *at == '_')) {
            int length = 1;
            while (isalnum(at[length]) || at[length] == '_')
                length++;
            name = line_of("%.*s", length, at);
            at += length - 1;
        } else if (depth == 0 && (*at == ',' || *at == ';')) {
            if (member_named(schema, name.text))
                described++;
            else
                *lacking = name;
        }
    }
    return described;
}

/* Only the source shows a member that fits in what was padding. */
static bool lists_every_member(const Schema *schema, const char *sources, Line *fault)
{
    *fault = line_of("no definition of %s has each member of its schema once", schema->name);
    for (const char *start, *end; next_definition(&sources, schema->name, &start, &end);) {
        Line lacking = {""};
        if (count_described(schema, start, end, &lacking) < schema->count)
            continue;
        *fault = line_of("%s.%s has no row in its Schema, so it would not be saved", schema->name,
                         lacking.text);
        return !*lacking.text;
    }
    return false;
}

/* No member is aligned more strictly than this. */
static size_t alignment_bound(size_t size)
{
    size_t power = size & -size;
    return power < sizeof(int64_t) ? power : sizeof(int64_t);
}

/* Only the layout shows a member that a macro declares. */
static bool covers_every_byte(const Schema *schema, Line *fault)
{
    for (size_t at = 0, strictest = 1;;) {
        const Member *next = NULL;
        for (const Member *row = schema->members; row < schema->members + schema->count; row++)
            if (row->offset >= at && (!next || row->offset < next->offset))
                next = row;
        size_t gap = (next ? next->offset : schema->size) - at;
        *fault = line_of("%zu bytes at offset %zu of %s are in no row", gap, at, schema->name);
        if (gap >= (next ? alignment_bound(next->size) : strictest))
            return false;
        if (!next)
            return true;
        at = next->offset + next->size;
        if (alignment_bound(next->size) > strictest)
            strictest = alignment_bound(next->size);
    }
}

static bool is_complete(const Schema *schema, const char *sources, Line *fault)
{
    if (!lists_every_member(schema, sources, fault) || !covers_every_byte(schema, fault))
        return false;
    for (const Member *row = schema->members; row < schema->members + schema->count; row++) {
        *fault = line_of("the row of %s.%s does not fit its type", schema->name, row->name);
        if ((row->type == MEMBER_STRUCT) != (row->schema != NULL) ||
            (row->keys && (size_t)names_count(row->keys) * row->item_size != row->size) ||
            (row->schema && row->schema->size != row->item_size))
            return false;
        if (row->schema && !is_complete(row->schema, sources, fault))
            return false;
    }
    return true;
}

static void every_member_of_the_state_has_a_row_in_its_schema(void **state)
{
    (void)state;
    Text sources = read_sources();
    Line fault;
    if (!is_complete(&MATCH_SCHEMA, text_string(&sources), &fault) ||
        !is_complete(&LABEL_SCHEMA, text_string(&sources), &fault) ||
        !is_complete(&SCORE_SCHEMA, text_string(&sources), &fault))
        fail_now("%s", fault.text);
    text_free(&sources);
}

typedef struct {
    bool flag, in_padding;
    int32_t number;
} Forgetful;

static void a_member_left_out_is_found_even_in_padding(void **state)
{
    (void)state;
    static const Member ROWS[] = {{ONE(Forgetful, flag)}, {ONE(Forgetful, number)}};
    Schema schema = SCHEMA(Forgetful, ROWS);
    const char *source = "typedef struct { bool flag, in_padding; int32_t number; } Forgetful;";
    Line fault;
    assert_true(covers_every_byte(&schema, &fault));
    assert_false(is_complete(&schema, source, &fault));
    assert_contains(fault.text, "Forgetful.in_padding has no row");
    schema.count--;
    assert_false(covers_every_byte(&schema, &fault));
}

static void fill(const Schema *schema, void *value, Random *random, int32_t longest);

static void fill_item(const Member *member, char *item, Random *random, int32_t longest)
{
    static const char *const WORDS[] = {"", "Karth", "\"quoted\" \\", "1*2 3", "Þórsmörk 北"};
    const char *const *names =
        member->names_in ? member->names_in(item - member->offset) : member->names;
    if (member->type == MEMBER_STRUCT)
        fill(member->schema, item, random, longest);
    else if (member->type == MEMBER_TEXT)
        text_copy(item, member->item_size, WORDS[random_below(random, COUNT_OF(WORDS))]);
    else if (member->type == MEMBER_BOOL || names)
        member_write(member, item, random_below(random, names ? names_count(names) : 2));
    else if (random_chance(random, 50))
        member_write(member, item, random_chance(random, 20) ? INT64_MIN : NONE);
    else
        member_write(member, item, (int64_t)random_next(random));
}

static void fill(const Schema *schema, void *value, Random *random, int32_t longest)
{
    for (const Member *row = schema->members; row < schema->members + schema->count; row++) {
        char *items = member_make_items(row, value, random_below(random, longest + 1));
        int32_t count;
        member_items(row, value, &count);
        for (int32_t i = 0; i < count; i++)
            fill_item(row, items + (size_t)i * row->item_size, random,
                      row->shape == SHAPE_GROWABLE ? 2 : longest);
    }
}

static void any_state_at_all_comes_back_from_json(void **state)
{
    (void)state;
    static const int32_t LONGEST[] = {0, 1, 1, 3, 3, 3, 40, 300};
    for (int32_t i = 0; i < COUNT_OF(LONGEST); i++) {
        Random random = random_stream((uint64_t)i, 0);
        MatchState sent = {0}, received = {0};
        fill(&MATCH_SCHEMA, &sent, &random, LONGEST[i]);
        Text text = {0};
        codec_print(codec_encode(&MATCH_SCHEMA, &sent), &text);
        Line why;
        json_t *json = codec_parse(text.bytes, (size_t)text.length, &why);
        if (!json || !codec_decode(&MATCH_SCHEMA, LATEST_VERSION, json, &received, &why))
            fail_now("%s", why.text);
        assert_int_equal(schema_hash(&MATCH_SCHEMA, &sent), schema_hash(&MATCH_SCHEMA, &received));
        json_decref(json);
        text_free(&text);
        schema_free(&MATCH_SCHEMA, &sent);
        schema_free(&MATCH_SCHEMA, &received);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_member_of_the_state_has_a_row_in_its_schema),
        cmocka_unit_test(a_member_left_out_is_found_even_in_padding),
        cmocka_unit_test(any_state_at_all_comes_back_from_json),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
