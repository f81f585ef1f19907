/* `+=`, `-=` and `remove = everywhere`. */
#include "support/check_messages.h"

#include <string.h>

/* The value of a key, as `check --dump` gives it. */
static Line value_of(const Rules *rules, KindId kind, const char *id, const char *key)
{
    const Field *field = field_named(kind, key);
    Text value = {0};
    field->type->write(rules, field,
                       (const char *)rules_header(rules, kind, rules_find(rules, kind, id)) +
                           field->offset,
                       &value);
    Line line = line_of("%s", text_string(&value));
    text_free(&value);
    return line;
}

static void a_list_is_added_to_and_taken_from(void **state)
{
    (void)state;
    const Rules *rules =
        rules_with("[improvement farm]\nterrains += desert, tundra\nterrains-=Plains\n"
                   "[unit warrior]\neffects += cover +10%, flanking +5%\neffects -= cover\n");
    assert_string_equal(value_of(rules, KIND_IMPROVEMENT, "farm", "terrains").text,
                        "grassland, desert, tundra");
    assert_string_equal(value_of(rules, KIND_UNIT, "warrior", "effects").text, "flanking +5%");
    rules_release(rules);
}

static void a_change_that_cannot_be_made_is_an_error(void **state)
{
    (void)state;
    assert_check_says("[unit warrior]\nstrength += 2",
                      "test.ini:2: error: 'strength' is not a list, so write '=' for '+='");
    assert_check_says(
        "[improvement farm]\nterrains -= swamp",
        "test.ini:2: error: 'terrains' has no 'swamp' to take out; it is 'grassland, plains'");
    assert_check_says(
        "[improvement farm]\nterains += swamp",
        "test.ini:2: error: unknown key 'terains' in [improvement farm]; did you mean 'terrains'?");
    assert_check_says(
        "[improvement farm]\nterrains += plains",
        "test.ini:2: error: bad 'terrains' in [improvement farm]: 'plains' is listed twice");
}

static void a_rule_is_removed_with_all_that_cannot_do_without_it(void **state)
{
    (void)state;
    const Rules *rules = rules_with(
        "[group_type mounted]\nremove = everywhere\n[tech archery]\nremove = everywhere\n");
    assert_int_equal(rules_find(rules, KIND_UNIT, "horseman"), NONE);
    assert_int_equal(rules_find(rules, KIND_UNIT, "archer"), NONE);
    assert_int_not_equal(rules_find(rules, KIND_UNIT, "spearman"), NONE);
    assert_null(strstr(value_of(rules, KIND_GROUP_TYPE, "anti_horse", "effects").text, "mounted"));
    assert_contains(value_of(rules, KIND_PROMOTION, "shock", "types").text, "melee");
    rules_release(rules);
}

static void techs_buildings_and_resources_can_be_removed_so(void **state)
{
    (void)state;
    enum { STRIDE = 7 };
    static const KindId TRIED[] = {KIND_TECH, KIND_BUILDING, KIND_RESOURCE};
    const Rules *whole = rules_with("");
    for (int32_t i = 0; i < COUNT_OF(TRIED); i++)
        for (int32_t id = 0; id < rules_count(whole, TRIED[i]); id += STRIDE) {
            const char *name = rules_id(whole, TRIED[i], id);
            const Rules *rules = rules_with(
                line_of("%s\nremove = everywhere", section_title(TRIED[i], name).text).text);
            assert_int_equal(rules_find(rules, TRIED[i], name), NONE);
            rules_release(rules);
        }
    rules_release(whole);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_list_is_added_to_and_taken_from),
        cmocka_unit_test(a_change_that_cannot_be_made_is_an_error),
        cmocka_unit_test(a_rule_is_removed_with_all_that_cannot_do_without_it),
        cmocka_unit_test(techs_buildings_and_resources_can_be_removed_so),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
