/* surveys/random_input [FIRST_SEED [INPUTS]]: random keys, clicks and resizes. Build it with
 * sanitizers.
 */
#include "support/random_input.h"
#include "base/integer_math.h"

#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv)
{
    uint64_t seed = argc > 1 ? strtoull(argv[1], NULL, 10) : 1;
    int32_t inputs = argc > 2 ? saturate(strtol(argv[2], NULL, 10)) : 100000;
    int32_t games = send_random_input(seed, inputs);
    printf("%d random keys, clicks and resizes in %d games: no crash, hang or lost run\n", inputs,
           games);
    return EXIT_SUCCESS;
}
