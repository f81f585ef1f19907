#include "support/generated_maps.h"

#include <string.h>

GameSetup setup_of(const Rules *rules, const char *type, uint64_t seed)
{
    GameSetup setup = setup_default(rules, seed);
    setup.map = rules_find(rules, KIND_MAP_TYPE, type);
    return setup;
}

GeneratedMap generate(const Rules *rules, const GameSetup *setup)
{
    GeneratedMap map;
    Line why;
    if (!generate_map(&map, rules, setup, &why))
        fail_now("%s", why.text);
    return map;
}

int load_rules(void **state)
{
    const Rules *rules = rules_with("");
    memcpy(state, &rules, sizeof rules);
    return 0;
}

int release_rules(void **state)
{
    rules_release(*state);
    return 0;
}
