/* A short version of surveys/random_input. */
#include "support/random_input.h"
#include "support/fixture.h"

static void random_input_neither_crashes_nor_leaves_a_run_that_cannot_be_resumed(void **state)
{
    (void)state;
    send_random_input(2, 700);
    send_random_input(3, 700);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_input_neither_crashes_nor_leaves_a_run_that_cannot_be_resumed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
