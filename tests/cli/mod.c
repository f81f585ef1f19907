/* `mod new` and `mod list`. */
#include "support/shell_command.h"

static void a_new_mod_is_found_by_name_and_changes_nothing(void **state)
{
    (void)state;
    messages_of(0, "hexreach mod new mine > path");
    assert_contains(output_of("cat path"), "/config/hexreach/mods/mine.ini\n");
    assert_contains(output_of("hexreach mod list | tr -s ' '"), "\n mine yours My mod");
    output_of("hexreach check --dump > plain");
    assert_contains(messages_of(0, "hexreach check --mod mine --dump | cmp - plain"),
                    "mine.ini: warning: this mod has no section");
}

static void every_example_in_the_template_works(void **state)
{
    (void)state;
    messages_of(0, "hexreach mod new ./folder");
    output_of("sed 's/^;\\([^ ]\\)/\\1/' folder/mod.ini > on.ini");
    assert_contains(output_of("hexreach check --mod on.ini"), "OK");
    assert_contains(output_of("hexreach arena --mod on.ini '9 clubman' '9 warrior'"), "Clubmen");
}

static void a_new_mod_never_replaces_a_file(void **state)
{
    (void)state;
    scratch_put("old.ini", "; work");
    assert_exits("hexreach mod new ./old.ini", 1, "already exists");
    assert_string_equal(output_of("cat old.ini"), "; work");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_new_mod_is_found_by_name_and_changes_nothing),
        SCRATCH_TEST(every_example_in_the_template_works),
        SCRATCH_TEST(a_new_mod_never_replaces_a_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
