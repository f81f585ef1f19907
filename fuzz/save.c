/* Any bytes as a save, gzipped or plain, which is played if it loads. Most changed bytes only make
 * bad JSON, so most mutations replace a number of the state. Reading the rules takes most of the
 * time, so an input may also be a state alone, which is given the shipped rules. */
#include "fuzz.h"
#include "store/files/gzip.h"
#include "store/json/struct_codec.h"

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

#define BARE_STATE "{\"world\":"

static Match *decode_state(const Text *json, Line *why)
{
    static const Rules *shipped;
    shipped = shipped ? shipped : rules_modded((const uint8_t *)"", 0);
    json_t *parsed = codec_parse(json->bytes, (size_t)json->length, why);
    Match *match = state_decode(LATEST_VERSION, parsed, shipped, why);
    json_decref(parsed);
    return match;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    Text file = {0}, json = {0};
    text_add_bytes(&file, bytes, length);
    Line why;
    bool gzipped = gzip_unpack(&file, MAX_SAVE_BYTES, &json, &why);
    Match *match = strncmp(file.bytes, BARE_STATE, strlen(BARE_STATE)) == 0
                       ? decode_state(&file, &why)
                       : save_decode(gzipped ? &json : &file, NULL, &why);
    if (match)
        exercise(match, TURNS_PLAYED);
    match_free(match);
    text_free(&json);
    text_free(&file);
    return 0;
}
