/* Cutting, naming and suggesting. */
#include "base/text.h"
#include "support/fixture.h"

static void text_is_cut_between_characters(void **state)
{
    (void)state;
    char field[6];
    text_copy(field, sizeof field, "ab\xe4\xb8\x96\xe7\x95\x8c");
    assert_string_equal(field, "ab\xe4\xb8\x96");
    text_copy(field, sizeof field, "abc\xe4\xb8\x96");
    assert_string_equal(field, "abc");
}

static void names_are_numbered_once_they_run_out_and_still_fit(void **state)
{
    (void)state;
    const char *stems[] = {"Ur", "Kish"};
    const TextList names = {stems, 2, 2}, none = {0};
    assert_string_equal(nth_name(&names, "Realm", 1, 16).text, "Kish");
    assert_string_equal(nth_name(&names, "Realm", 2, 16).text, "Ur 2");
    assert_string_equal(nth_name(&names, "Realm", 19, 6).text, "Ki 10");
    assert_string_equal(nth_name(&none, "Realm", 2, 16).text, "Realm 3");
}

static void a_near_miss_is_suggested_and_a_far_one_is_not(void **state)
{
    (void)state;
    Suggestion near = {.word = "strenght"}, far = {.word = "colour"};
    const char *const keys[] = {"moves", "strength", "sight"};
    for (int32_t i = 0; i < COUNT_OF(keys); i++) {
        suggestion_consider(&near, keys[i]);
        suggestion_consider(&far, keys[i]);
    }
    assert_string_equal(suggestion_line(&near).text, "; did you mean 'strength'?");
    assert_string_equal(suggestion_line(&far).text, "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(text_is_cut_between_characters),
        cmocka_unit_test(names_are_numbered_once_they_run_out_and_still_fit),
        cmocka_unit_test(a_near_miss_is_suggested_and_a_far_one_is_not),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
