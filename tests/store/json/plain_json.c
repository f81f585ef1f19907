/* The short cut for plain JSON never disagrees with jansson. */
#include "store/json/plain_json.h"

#include "support/watched_games.h"

#include <string.h>

/* Returns whether the short cut took the text. */
static bool assert_agrees(const char *bytes, size_t length)
{
    char *exact = memcpy(NEW(char, length), bytes, length); /* so that an overrun is seen */
    json_t *quick = plain_json_parse(exact, length);
    json_t *judged = json_loadb(exact, length, JSON_REJECT_DUPLICATES, NULL);
    bool taken = quick != NULL;
    if (taken && !json_equal(quick, judged))
        fail_now("the parsers differ on %.*s", (int)length, bytes);
    json_decref(quick);
    json_decref(judged);
    free(exact);
    return taken;
}

static void every_line_of_a_replay_takes_the_short_cut(void **state)
{
    (void)state;
    Match *match = scenario_match(SMALL_WAR);
    Text text = record_until(match, 12);
    for (const char *line = text.bytes, *end; (end = strchr(line, '\n')); line = end + 1)
        assert_true(assert_agrees(line, (size_t)(end + 1 - line)));
    text_free(&text);
    match_free(match);
}

static void text_with_any_byte_changed_or_cut_short_is_read_alike_or_left(void **state)
{
    (void)state;
    char text[] = "{\"a\":[0,-10,922337203685477580,true,false,null,[],{}],"
                  "\"b\":{\"c\":\"\xc3\xa9\\n\\\"\\\\\",\"d\":\"\"}}\n";
    size_t length = strlen(text);
    assert_true(assert_agrees(text, length));
    for (size_t at = 0; at < length; at++) {
        char was = text[at];
        assert_agrees(text, at);
        for (int32_t byte = 0; byte <= UINT8_MAX; byte++) {
            text[at] = (char)byte;
            assert_agrees(text, length);
        }
        text[at] = was;
    }
}

static void deep_nesting_and_long_numbers_and_keys_are_left(void **state)
{
    (void)state;
    Text deep = {0};
    for (int32_t i = 0; i < 100000; i++)
        text_add(&deep, "{\"a\":");
    const char *texts[] = {deep.bytes, "{\"a\":9223372036854775808}", NULL};
    Line key = line_of("{\"%064d\":1}", 0);
    texts[2] = key.text;
    for (int32_t i = 0; i < COUNT_OF(texts); i++)
        assert_false(assert_agrees(texts[i], strlen(texts[i])));
    text_free(&deep);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_line_of_a_replay_takes_the_short_cut),
        cmocka_unit_test(text_with_any_byte_changed_or_cut_short_is_read_alike_or_left),
        cmocka_unit_test(deep_nesting_and_long_numbers_and_keys_are_left),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
