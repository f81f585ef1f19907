/* Any bytes as a save, gzipped or plain, which is played if it loads. Most changed bytes only make
 * bad JSON, so most mutations replace a number of the state. */
#include "store/fuzz/fuzz.h"
#include "store/gzip.h"

#include <string.h>

enum { TURNS_PLAYED = 2 };

size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t length, size_t room, unsigned seed)
{
    Random random = random_stream(seed, 0);
    if (random_chance(&random, 30))
        return LLVMFuzzerMutate(bytes, length, room);
    const uint8_t *rules = memmem(bytes, length, "\"rules\":", strlen("\"rules\":"));
    size_t within = rules && random_chance(&random, 85) ? (size_t)(rules - bytes) : length;
    return mutate_number(bytes, length, room, within, &random);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    Text file = {0}, json = {0};
    text_add_bytes(&file, bytes, length);
    Line why;
    bool gzipped = gzip_unpack(&file, MAX_SAVE_BYTES, &json, &why);
    Match *match = save_decode(&SAVE_FORMAT, gzipped ? &json : &file, NULL, &why);
    if (match)
        exercise(match, TURNS_PLAYED);
    match_free(match);
    text_free(&json);
    text_free(&file);
    return 0;
}
