/* Cutting, naming, suggesting and keeping. */
#include "base/text.h"
#include "base/memory.h"
#include "support/fixture.h"

#include <string.h>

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

static void an_arena_aligns_what_follows_a_text(void **state)
{
    (void)state;
    Arena arena = {0};
    for (size_t i = 0; i < 5000; i++) {
        const char *text = arena_text(&arena, "sevenly", i % 7);
        int64_t *numbers = arena_new(&arena, 3, sizeof *numbers);
        assert_int_equal((uintptr_t)numbers % _Alignof(max_align_t), 0);
        assert_int_equal(numbers[0] | numbers[2], 0);
        numbers[0] = numbers[2] = -1;
        assert_int_equal(strlen(text), i % 7);
    }
    arena_free(&arena);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(text_is_cut_between_characters),
        cmocka_unit_test(names_are_numbered_once_they_run_out_and_still_fit),
        cmocka_unit_test(a_near_miss_is_suggested_and_a_far_one_is_not),
        cmocka_unit_test(an_arena_aligns_what_follows_a_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
