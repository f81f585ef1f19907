/* CPU time to generate a map, over all the types. Usage: benchmarks/mapgen [FIRST [COUNT]] */
#include "world/mapgen/mapgen.h"
#include "base/timing.h"
#include "support/fixture.h"

static void bench(const Rules *rules, GameSetup setup, int32_t count, int32_t target_ms)
{
    double total = 0, worst = 0;
    for (int32_t i = 0; i < count; i++, setup.seed++) {
        setup.map = i % rules->map_types.count;
        GeneratedMap map;
        Line why;
        double began = cpu_ms();
        if (!generate_map(&map, rules, &setup, &why))
            fail_now("%s", why.text);
        double spent = cpu_ms() - began;
        total += spent;
        worst = spent > worst ? spent : worst;
        generated_map_free(&map);
    }
    printf("map of %dx%d for %d: %.2f ms, at worst %.2f ms (%d ms)\n", setup.width, setup.height,
           setup.civs, total / count, worst, target_ms);
}

int main(int argc, char **argv)
{
    const Rules *rules = rules_with("");
    GameSetup setup = setup_default(rules, argc > 1 ? strtoull(argv[1], NULL, 10) : 1);
    int32_t count = argc > 2 ? (int32_t)strtol(argv[2], NULL, 10) : 40;
    bench(rules, setup, count, 3);
    setup_choose_extent(&setup, rules, MAX_MAP_WIDTH, MAX_MAP_HEIGHT);
    setup.civs = MAX_CIVS;
    bench(rules, setup, count, 100);
    rules_release(rules);
    return 0;
}
