/* A short version of surveys/random_input. */
#include "support/random_input.h"
#include "support/fixture.h"

static void random_input_neither_crashes_nor_leaves_a_run_that_cannot_be_resumed(void **state)
{
    (void)state;
    mash_games(2, 700);
    mash_games(3, 700);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_input_neither_crashes_nor_leaves_a_run_that_cannot_be_resumed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
