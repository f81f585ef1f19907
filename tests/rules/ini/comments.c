/* A ';' or '#' starts a comment, and never cuts a value short in silence. */
#include "support/check_messages.h"

#define WALL "[terrain wall]\nletter = \"#\"\nglyph = \"###\"\n[civ a]\n"

static void assert_passes(const char *ini)
{
    ErrorReport report = report_of(ini);
    report_print(&report, stderr);
    assert_int_equal(report.problems.count, 0);
}

static void a_list_with_semicolons_is_refused(void **state)
{
    (void)state;
    const char *const lists[] = {"[start]\ntechs = sailing; archery",
                                 "[start]\ntechs = sailing;archery;",
                                 "[start]\ntechs = sailing; archry",
                                 "[start]\ntechs = \"sailing\"; \"archery\"",
                                 "[start]\ntechs = sailing# archery, pottery",
                                 "[unit scout]\neffects = sight +1; moves +1 ; fast",
                                 "[unit scout]\neffects = sight +1; flankng +5%",
                                 "[barbarians]\ngroup_sizes = 3; 5; 7",
                                 "[attack swarm]\ngroups = 1 melee; 2 ranged"};
    for (int32_t i = 0; i < COUNT_OF(lists); i++)
        assert_check_says(lists[i], "would be read as a comment; separate items with commas");
    assert_check_says("[people durn]\ncities = Ur; Kish", "separate names with commas");
    assert_check_says("[people durn]\ncities = \"Ur\"; \"Kish\"", "separate names with commas");
    assert_check_says("[people durn]\ncities = Ur ; Kish ; Uruk", "separate names with commas");
    assert_check_says("[unit archer]\nrequires = archery; sailing", "this key takes one value");
    assert_check_says("[start]\ntechs = sailing ; archery", "warning: '; archery' is read as");
}

static void a_text_that_runs_into_a_comment_is_refused(void **state)
{
    (void)state;
    const char *const names[] = {"A; B",    "A;B", "Patrol #2", "Patrol #IV",   "Patrol # 2",
                                 "#1 Foot", "C#",  "Kings'; B", "Say \"go\"; B"};
    for (int32_t i = 0; i < COUNT_OF(names); i++)
        assert_check_says(line_of("[unit scout]\nname = %s", names[i]).text,
                          "would be read as a comment; put the text in quotes");
    assert_check_says("[message m]\ntext = Burn it; then run.", ":2: error: bad 'text'");
    assert_check_says("[terrain hills]\nglyph = n;", "put the text in quotes");
    assert_check_says("[unit scout]\nsymbol = #", "put the text in quotes");
}

static void a_row_that_runs_into_a_comment_is_refused(void **state)
{
    (void)state;
    assert_check_says(WALL "[map]\nrow = \". #\"\nrow = . . #", "put the row in quotes");
    assert_check_says("[civ a]\n[map]\nrow = . .\nrow = . . # . ,", "put the row in quotes");
    rules_release(rules_with(WALL "[map]\nrow = \". #\" # 0\nrow = . . ; the south"));
}

static void a_value_that_a_comment_spoils_says_so(void **state)
{
    (void)state;
    assert_check_says("[terrain desert]\ncolour = #fe0", "write '#' and six hexadecimal digits");
    assert_check_says("[terrain desert]\ncolour = #fe0", "'#' starts a comment");
    assert_check_says(ISLAND "[camp c]\nat = 2;0", "so ';0' is not read");
}

static void ordinary_comments_are_comments(void **state)
{
    (void)state;
    assert_passes("[start]\ntechs = sailing; for the islands\ngold = 5; 10 before");
    assert_passes("[start]\ntechs = sailing # early\ngold = 5#plenty");
    assert_passes("[unit scout]\nname = \"Patrol #2\" #3 is next\neffects = sight +1; was +2");
    const char *const names[] = {"Eyes ; a note", "Eyes ;a note",     "Eyes # a note",     "Eyes;",
                                 "Eyes ## note",  "\"Eyes\"; a note", "Eyes\u00A0; a note"};
    for (int32_t i = 0; i < COUNT_OF(names); i++) {
        const Rules *rules = rules_with(line_of("[scenario]\nname = %s", names[i]).text);
        assert_string_equal(rules->scenario.about.name, "Eyes");
        rules_release(rules);
    }
}

/* Wherever inih's buffer ends: in a space, a letter of two bytes, a quotation or a comment. */
static void a_long_line_reads_alike_at_every_length(void **state)
{
    (void)state;
    for (int length = 1; length < 600; length++) {
        Text ini = {0}, value = {0}, id = {0};
        text_add(&value, "%0*d  ; \u00E0 # x", length, 0);
        text_add(&id, "%0*d  \u00E0", length, 0);
        text_add(&ini, "[a %s] ; c\n  k%*s= \"%s\" ; %s\n; %s\n  l = %s # c\n[b]", id.bytes, length,
                 "", value.bytes, value.bytes, value.bytes, id.bytes);
        IniDocument document = {0};
        ErrorReport report = {0};
        document_read_text(&document, "a.ini", ini.bytes, (size_t)ini.length, &report);
        assert_int_equal(report.problems.count, 0);
        assert_int_equal(document.sections.count, 2);
        const IniSection *section = document.sections.items;
        assert_string_equal(section->id, id.bytes);
        assert_int_equal(section->entries.count, 2);
        assert_string_equal(section->entries.items[0].value, value.bytes);
        assert_string_equal(section->entries.items[1].value, id.bytes);
        assert_string_equal(section->entries.items[1].comment, "# c");
        assert_int_equal(section[1].origin.line, 5);
        document_free(&document);
        text_free(&ini);
        text_free(&value);
        text_free(&id);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_list_with_semicolons_is_refused),
        cmocka_unit_test(a_text_that_runs_into_a_comment_is_refused),
        cmocka_unit_test(a_row_that_runs_into_a_comment_is_refused),
        cmocka_unit_test(a_value_that_a_comment_spoils_says_so),
        cmocka_unit_test(ordinary_comments_are_comments),
        cmocka_unit_test(a_long_line_reads_alike_at_every_length),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
