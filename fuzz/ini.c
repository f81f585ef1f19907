/* Any bytes as a mod. Rules that load must dump to a text that loads and dumps the same, or a save
 * made with them would not open. */
#include "fuzz.h"
#include "store/json/struct_codec.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    const Rules *rules = rules_modded(bytes, length);
    if (!rules)
        return 0;
    Line why;
    Text saved = {0};
    codec_print(json_pack("[o]", rules_encode(rules)), &saved);
    json_t *file = codec_parse(saved.bytes, (size_t)saved.length, &why);
    if (!file)
        finding("the dump cannot be saved: %s", why.text);
    const json_t *first = json_array_get(file, 0);
    const Rules *again = rules_decode(first, &why);
    if (!again)
        finding("the dump does not load: %s", why.text);
    json_t *second = rules_encode(again);
    if (!json_equal(first, second))
        finding("the dump loads as other rules");
    text_free(&saved);
    json_decref(file);
    json_decref(second);
    rules_release(again);
    rules_release(rules);
    return 0;
}
