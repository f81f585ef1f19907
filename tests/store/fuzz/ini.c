/* Any bytes as a mod. Rules that load must dump to a text that loads and dumps the same, or a save
 * made with them would not open. */
#include "store/fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    const Rules *rules = rules_modded(bytes, length);
    if (!rules)
        return 0;
    Line why;
    json_t *first = rules_encode(rules);
    const Rules *again = rules_decode(first, &why);
    if (!again)
        finding("the dump does not load: %s", why.text);
    json_t *second = rules_encode(again);
    if (!json_equal(first, second))
        finding("the dump loads as other rules");
    json_decref(first);
    json_decref(second);
    rules_release(again);
    rules_release(rules);
    return 0;
}
