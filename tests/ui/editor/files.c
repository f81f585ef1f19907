/* Saving changes no byte that was not edited, and neither the user's work nor anyone else's is
 * lost. */
#include "support/headless_editor.h"
#include "support/pseudo_terminal.h"

#include <ctype.h>
#include <glob.h>
#include <string.h>

#define PLAIN                                                                                      \
    "[map]\nrow = . . .\n\n[civ a]\ncontrol = human\n\n[group g]\nciv = a\nunit = scout\nat = "    \
    "0,0\n"
#define PAINTED                                                                                    \
    "[map]\nrow = . f .\n\n[civ a]\ncontrol = human\n\n[group g]\nciv = a\nunit = scout\nat = "    \
    "0,0\n"
#define PAINT "tforest<Enter> "

static void assert_holds(const char *path, const char *string)
{
    Text text = scratch_read(path);
    assert_string_equal(text_string(&text), string);
    text_free(&text);
}

/* With a mark, CRLF, indents, keys in capitals, a line in error and no last newline. */
static Text as_people_save(const Text *clean)
{
    Text text = {0};
    text_add(&text, BYTE_ORDER_MARK "caf\xE9\r\n");
    bool in_key = true;
    for (const char *at = clean->bytes; at[1]; at++) {
        in_key = *at == '\n' || (in_key && *at != '=');
        text_add(&text, *at == '\n' ? "\r%c\t" : "%c", in_key ? toupper((unsigned char)*at) : *at);
    }
    return text;
}

static int32_t bytes_changed(const Text *before, const char *keys)
{
    Text after = edited(before->bytes, keys);
    assert_int_equal(after.length, before->length);
    int32_t changed = 0;
    for (int32_t i = 0; i < after.length; i++)
        changed += after.bytes[i] != before->bytes[i];
    text_free(&after);
    return changed;
}

static void each_shipped_scenario_keeps_its_bytes(void **state)
{
    (void)state;
    glob_t found;
    assert_int_equal(glob(SOURCE_DIR "/data/scenarios/*.ini", 0, NULL, &found), 0);
    glob(SOURCE_DIR "/data/campaigns/*/*.ini", GLOB_APPEND, NULL, &found);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        Text clean = scratch_read(found.gl_pathv[i]), odd = as_people_save(&clean);
        assert_int_equal(bytes_changed(&clean, ""), 0);
        assert_int_equal(bytes_changed(&odd, ""), 0);
        if (strstr(clean.bytes, "[map]"))
            assert_int_equal(bytes_changed(&odd, "ttundra<Enter> "), 1);
        text_free(&clean);
        text_free(&odd);
    }
    globfree(&found);
}

static void edit(const char *keys, void (*meanwhile)(void), const char *shown)
{
    EditorSession session = {"m.ini", .keys = keys, .meanwhile = meanwhile};
    run_editor(&session);
    assert_true(session.opened);
    assert_int_equal(session.hung_up, shown != NULL);
    assert_contains(session.screen, shown ? shown : "");
}

static void change_file(void)
{
    scratch_put("m.ini", PLAIN "; theirs\n");
}

static void a_file_changed_meanwhile_is_not_overwritten(void **state)
{
    (void)state;
    scratch_put("m.ini", PLAIN);
    edit(PAINT "<Meanwhile>S<Esc>Q<Enter><Enter><Enter><Ctrl-U>mine.ini<Enter>", change_file, NULL);
    assert_holds("m.ini", PLAIN "; theirs\n");
    assert_holds("mine.ini", PAINTED);

    scratch_put("m.ini", PLAIN);
    edit(PAINT "<Meanwhile>Sreplace<Enter>Q", change_file, NULL);
    assert_holds("m.ini", PAINTED);
    assert_holds("m.ini.bak", PLAIN "; theirs\n");
}

static void with_nothing_unsaved_it_follows_the_file(void **state)
{
    (void)state;
    scratch_put("m.ini", PLAIN);
    edit("<Meanwhile><Idle>" PAINT "SQ", change_file, NULL);
    assert_holds("m.ini", PAINTED "; theirs\n");
}

static void unsaved_work_is_offered_until_it_is_answered(void **state)
{
    (void)state;
    scratch_put("m.ini", PLAIN);
    edit(PAINT "g", NULL, "A group for a");
    assert_holds("m.ini", PLAIN);
    edit("", NULL, "Restore it");
    edit("<Esc>", NULL, NULL);
    change_file();
    edit("<Enter>S", NULL, "The file has changed");
    edit("discard<Enter>Q", NULL, NULL);
    edit(PAINT "Qdiscard<Enter>", NULL, NULL);
    edit("", NULL, "3x1");
    assert_holds("m.ini", PLAIN "; theirs\n");
}

static void unsaved_work_goes_beside_the_file_if_it_must(void **state)
{
    (void)state;
    scratch_put("m.ini", PLAIN);
    scratch_put("state/hexreach/unsaved", "not a folder");
    edit(PAINT, NULL, "Unsaved");
    assert_holds("m.ini.unsaved", PAINTED);
}

static void open_again(void)
{
    EditorSession second = {"./m.ini"};
    run_editor(&second);
    assert_false(second.opened);
    assert_contains(second.why.text, "another editor has it open");
}

static void what_cannot_be_edited_is_refused(void **state)
{
    (void)state;
    scratch_put("m.ini", PLAIN);
    edit("<Meanwhile>Q", open_again, NULL);
    Text wide = {0};
    text_add_bytes(&wide, "\xFF\xFE[\0m\0", 6);
    scratch_write("wide.ini", &wide);
    text_free(&wide);
    EditorSession session = {"wide.ini"};
    run_editor(&session);
    assert_contains(session.why.text, "UTF-16");
    session = (EditorSession){"./state"};
    run_editor(&session);
    assert_contains(session.why.text, "not a file");
}

static void a_shipped_scenario_is_copied_to_the_users_folder(void **state)
{
    (void)state;
    run_editor(&(EditorSession){"the_pass", .keys = "SQ"});
    Text shipped = scratch_read(SOURCE_DIR "/data/scenarios/the_pass.ini");
    assert_file_holds("config/hexreach/scenarios/the_pass.ini", &shipped);
    text_free(&shipped);
}

static Terminal *start_painting(const char *home)
{
    home_write(home, "m.ini", PLAIN);
    Terminal *terminal = terminal_start((TerminalOptions){WORDS("edit", "m.ini"), .home = home});
    terminal_await(terminal, "Brush");
    terminal_type(terminal, PAINT);
    terminal_await(terminal, "Unsaved");
    return terminal;
}

static void work_survives_a_hang_up_while_it_is_being_played(void **state)
{
    (void)state;
    Line home = home_new();
    Terminal *terminal = start_painting(home.text);
    terminal_type(terminal, "P");
    terminal_await(terminal, "Turn 1");
    terminal_hang_up(terminal);
    assert_int_equal(terminal_await_exit(terminal), 0);
    terminal_free(terminal);

    terminal = terminal_start((TerminalOptions){WORDS("edit", "m.ini"), .home = home.text});
    terminal_await(terminal, "Restore it");
    terminal_type(terminal, "<Enter>W");
    terminal_await(terminal, "Director");
    terminal_type(terminal, "Q");
    terminal_await(terminal, "Brush");
    terminal_type(terminal, "S");
    terminal_quit(terminal);
    assert_holds(line_of("%s/m.ini", home.text).text, PAINTED);
    home_remove(home.text);
}

static void the_terminal_reports_a_drag(void **state)
{
    (void)state;
    Line home = home_new();
    Terminal *terminal = start_painting(home.text);
    Point at = terminal_await(terminal, "> & <");
    Line drag = line_of("\033[<0;%d;%dM\033[<32;%d;%dM\033[<0;%d;%dmS", at.x + 3, at.y + 1,
                        at.x + 7, at.y + 1, at.x + 7, at.y + 1);
    terminal_send(terminal, drag.text, strlen(drag.text));
    terminal_await(terminal, "Saved");
    terminal_quit(terminal);
    Text text = scratch_read(line_of("%s/m.ini", home.text).text);
    assert_contains(text.bytes, "row = . f f\n");
    text_free(&text);
    home_remove(home.text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(each_shipped_scenario_keeps_its_bytes),
        SCRATCH_TEST(a_file_changed_meanwhile_is_not_overwritten),
        SCRATCH_TEST(with_nothing_unsaved_it_follows_the_file),
        SCRATCH_TEST(unsaved_work_is_offered_until_it_is_answered),
        SCRATCH_TEST(unsaved_work_goes_beside_the_file_if_it_must),
        SCRATCH_TEST(what_cannot_be_edited_is_refused),
        SCRATCH_TEST(a_shipped_scenario_is_copied_to_the_users_folder),
        cmocka_unit_test(the_terminal_reports_a_drag),
        cmocka_unit_test(work_survives_a_hang_up_while_it_is_being_played),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
