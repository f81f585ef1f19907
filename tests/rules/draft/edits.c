/* A draft gives back the bytes that it was given, and an edit changes only its own. */
#include "base/random.h"
#include "rules/draft/map_rows.h"
#include "support/fixture.h"

#include <string.h>

static Draft draft_of(const char *string)
{
    Draft draft = {0};
    Text text = {0};
    text_add(&text, "%s", string);
    draft_set_text(&draft, &text);
    draft_forget_changes(&draft);
    text_free(&text);
    return draft;
}

static void assert_reads(const Draft *draft, const char *expected)
{
    Text text = {0};
    draft_write(draft, &text);
    assert_string_equal(text_string(&text), expected);
    text_free(&text);
}

/* Also that undo gives back the text before, and redo this one. Frees the draft. */
static void assert_edited(Draft *draft, const char *before, const char *after)
{
    assert_reads(draft, after);
    draft_undo(draft);
    assert_reads(draft, before);
    draft_redo(draft);
    assert_reads(draft, after);
    draft_free(draft);
}

static void any_bytes_come_back_as_they_were(void **state)
{
    (void)state;
    static const char *const PIECES[] = {
        "[",        "]",    "=",    ":",      ";",      "#",      "\"",     "'",   " ",
        "\t",       "\n",   "\r\n", "\r",     "map",    "row",    "hex",    "3,4", "\xEF\xBB\xBF",
        "\xC2\xA0", "\xE9", "\x01", "\uFF1D", "\uFF3B", "\u201C", "\u201D", "Civ", "."};
    Random random = random_stream(1, 0);
    for (int32_t round = 0; round < 2000; round++) {
        Text text = {0};
        for (int32_t i = random_below(&random, 30); i > 0; i--)
            text_add(&text, "%s", PIECES[random_below(&random, COUNT_OF(PIECES))]);
        Draft draft = draft_of(text_string(&text));
        assert_reads(&draft, text_string(&text));
        for (int32_t i = 0; i < draft.lines.count; i++) {
            const DraftLine *old = draft_line(&draft, i);
            if (old->role != ROLE_ENTRY)
                continue;
            draft_set_value(&draft, i, "a; b");
            assert_string_equal(draft_line(&draft, i)->name, old->name);
            assert_string_equal(draft_line(&draft, i)->value, "a; b");
        }
        draft_undo(&draft);
        assert_reads(&draft, text_string(&text));
        draft_free(&draft);
        text_free(&text);
    }
}

static void a_key_is_set_in_the_manner_of_its_file(void **state)
{
    (void)state;
    static const struct {
        const char *before, *key, *value, *after;
    } CASES[] = {
        {"[civ a]\n\tGOLD  :  5   ; why\n", "gold", "70", "[civ a]\n\tGOLD  :  70   ; why\n"},
        {"[civ a]\ngold = \"5\"# why\n", "gold", "5", "[civ a]\ngold = \"5\"# why\n"},
        {"[civ a]\ngold =; why\n", "gold", "5", "[civ a]\ngold = 5 ; why\n"},
        {"[civ a]\nname = \"x; y\" ; why\n", "name", "No. #1",
         "[civ a]\nname = \"No. #1\" ; why\n"},
        {"[civ a]\ngold\uFF1D5\n", "gold", "6", "[civ a]\ngold\uFF1D6\n"},
        {"\xEF\xBB\xBF[CIV a]\r\n  team=1", "gold", "5",
         "\xEF\xBB\xBF[CIV a]\r\n  team=1\r\n  gold=5"},
        {"[civ a]\ngold = 1\n\n; next\n[civ b]\n", "name", "A",
         "[civ a]\nname = A\ngold = 1\n\n; next\n[civ b]\n"},
        {"[civ a]\nteam = 1\r\noops\ngold = 1", "gold", "", "[civ a]\nteam = 1\r\noops"},
    };
    for (int32_t i = 0; i < COUNT_OF(CASES); i++) {
        Draft draft = draft_of(CASES[i].before);
        section_set(&draft, 0, CASES[i].key, CASES[i].value);
        assert_edited(&draft, CASES[i].before, CASES[i].after);
    }
}

static void a_section_joins_its_civilization_and_leaves_no_trace(void **state)
{
    (void)state;
    const char *before = "[civ a]\n\n[city x]\nciv = A\n\n; ---- Theirs\n\n[civ b]\n\n[goal g]";
    Draft draft = draft_of(before);
    int32_t group = section_add(&draft, KIND_GROUP, "new", "a");
    assert_reads(
        &draft,
        "[civ a]\n\n[city x]\nciv = A\n\n[group new]\n\n; ---- Theirs\n\n[civ b]\n\n[goal g]");
    section_delete(&draft, group);
    section_delete(&draft, section_add(&draft, KIND_MESSAGE, "last", ""));
    assert_reads(&draft, before);
    section_add(&draft, KIND_CIV, "c", "");
    assert_edited(
        &draft, before,
        "[civ a]\n\n[city x]\nciv = A\n\n; ---- Theirs\n\n[civ b]\n\n[civ c]\n\n[goal g]");
}

static void renaming_changes_what_refers_to_it_and_nothing_else(void **state)
{
    (void)state;
    const char *before = "[ CIV  Red ] ; foes\nname = red\n[group red]\nciv = RED ; red\n"
                         "[attack a]\nagainst = red\nciv = redder\n";
    Draft draft = draft_of(before);
    section_rename(&draft, 0, "karth");
    assert_edited(&draft, before,
                  "[ CIV  karth ] ; foes\nname = red\n[group red]\nciv = karth ; red\n"
                  "[attack a]\nagainst = karth\nciv = redder\n");
    before = "[goal won]\n[flag won]\n[trigger t]\nif = won, not goal won\nset = won + 1, "
             "won-2\nopen = won\n";
    draft = draft_of(before);
    section_rename(&draft, 0, "g");
    section_rename(&draft, 1, "f");
    assert_edited(
        &draft, before,
        "[goal g]\n[flag f]\n[trigger t]\nif = f, not goal g\nset = f + 1, won-2\nopen = g\n");
    before = "[tech a]\n[civ c]\ntechs = ab,a , b a\n";
    draft = draft_of(before);
    section_rename(&draft, 0, "z");
    assert_edited(&draft, before, "[tech z]\n[civ c]\ntechs = ab,z , b a\n");
}

static void painting_changes_one_letter(void **state)
{
    (void)state;
    static const struct {
        const char *before;
        char letter;
        const char *after;
    } CASES[] = {
        {"[MAP]\n Row=.  .\t. ; top\n", 'f', "[MAP]\n Row=.  .\tf ; top\n"},
        {"[map]\nrow = ....\n", '#', "[map]\nrow = \"..#.\"\n"},
        {"[map]\nrow = \uFF0E\u00A0\u00E9 \uFF0E\n", 'f', "[map]\nrow = \uFF0E\u00A0\u00E9 f\n"},
        {"[map]\nrow = .\nrow = . . .\n", 'f', "[map]\nrow = . f f\nrow = . . .\n"},
    };
    static MapSheet old, sheet;
    for (int32_t i = 0; i < COUNT_OF(CASES); i++) {
        Draft draft = draft_of(CASES[i].before);
        sheet_read(&draft, &old);
        sheet = old;
        sheet.letters[0][2] = CASES[i].letter;
        sheet_write(&draft, &old, &sheet);
        assert_edited(&draft, CASES[i].before, CASES[i].after);
    }
}

static void resizing_carries_all_that_names_a_hex(void **state)
{
    (void)state;
    const char *before = "[map]\nrow = ~ . f ; north\nrow =  ~ n ^\n\n[hex 1, 1]\nroad = "
                         "yes\n\n[camp c]\nat = 0,0\n\n"
                         "[attack a]\ntarget = 0,1\n\n[civ b]\nname = 1,1\n";
    static MapSheet old;
    Draft draft = draft_of(before);
    sheet_read(&draft, &old);
    assert_int_equal(draft_resize_map(&draft, &old, (Point){2, 4}, (Point){-1, 2}, '.'), 1);
    assert_edited(
        &draft, before,
        "[map]\nrow = . f ; north\nrow =  . f\nrow = . f\nrow =  n ^\n\n[hex 0,3]\nroad = yes\n\n"
        "[attack a]\ntarget = 0,3\n\n[civ b]\nname = 1,1\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_bytes_come_back_as_they_were),
        cmocka_unit_test(a_key_is_set_in_the_manner_of_its_file),
        cmocka_unit_test(a_section_joins_its_civilization_and_leaves_no_trace),
        cmocka_unit_test(renaming_changes_what_refers_to_it_and_nothing_else),
        cmocka_unit_test(painting_changes_one_letter),
        cmocka_unit_test(resizing_carries_all_that_names_a_hex),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
