/* [skill] sections, and starting one from another. */
#include "support/fixture.h"

#define BASE "[skill base]\neffort = 7\nmemory = 3\nfollows_up = no\n"

static SkillRule skill_in(const char *ini, const char *id)
{
    const Rules *rules = rules_with(ini);
    SkillRule skill = rules->skills.items[rules_find(rules, KIND_SKILL, id)];
    rules_release(rules);
    return skill;
}

static void assert_one_error(const char *ini, const char *part)
{
    ErrorReport report = {0};
    assert_null(try_rules(ini, &report));
    assert_int_equal(report.errors, 1);
    assert_contains(report.problems.items[0].line.text, part);
    report_free(&report);
}

static void like_gives_what_is_left_out_through_any_order_and_depth(void **state)
{
    (void)state;
    SkillRule skill = skill_in(
        "[skill last]\nmassing = 5%\nlike = Middle\n[skill middle]\nlike = base\nmemory = 9\n" BASE,
        "last");
    assert_int_equal(skill.massing, 5);
    assert_int_equal(skill.memory, 9);
    assert_int_equal(skill.effort, 7);
    assert_false(skill.follows_up);
}

static void like_does_not_give_the_name_or_description(void **state)
{
    (void)state;
    const Rules *rules = rules_with("[skill calm]\nlike = master\n");
    const RuleHeader *calm = rules_header(rules, KIND_SKILL, rules_find(rules, KIND_SKILL, "calm"));
    assert_string_equal(calm->name, "calm");
    assert_string_equal(calm->description, "");
    assert_string_equal(best_skill(rules)->about.id, "master");
    rules_release(rules);
}

static void like_in_a_mod_starts_a_shipped_skill_afresh(void **state)
{
    (void)state;
    SkillRule skill = skill_in(BASE "[skill novice]\nlike = base\nmemory = 5\n", "novice");
    assert_int_equal(skill.effort, 7);
    assert_int_equal(skill.memory, 5);
    assert_int_equal(skill.prudence, skill_in(BASE, "base").prudence);
}

static void each_fault_is_reported_once(void **state)
{
    (void)state;
    assert_one_error("[skill a]\nlike = mastre\n", "did you mean 'master'?");
    assert_one_error("[skill a]\nlike = b\n[skill b]\nlike = a\n", "skill cycle: a -> b -> a");
    assert_one_error("[skill a]\nlike = a\n", "skill cycle: a -> a");
    assert_one_error("[skill a]\neffort = 0\n[skill b]\nlike = a\n", "bad 'effort' in [skill a]");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(like_gives_what_is_left_out_through_any_order_and_depth),
        cmocka_unit_test(like_does_not_give_the_name_or_description),
        cmocka_unit_test(like_in_a_mod_starts_a_shipped_skill_afresh),
        cmocka_unit_test(each_fault_is_reported_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
