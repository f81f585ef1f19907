/* The worst start on many seeds of each map type and size. Usage: surveys/start_fairness [FIRST
 * [COUNT]] */
#include "support/fixture.h"
#include "support/map_audit.h"

enum { FAIR = 85, FEWEST_CITIES = 3, HORSES_NEAR = 6 };

static bool survey(const Rules *rules, GameSetup setup, int32_t count)
{
    const MapTypeRule *type = &rules->map_types.items[setup.map];
    MapAudit worst = {.fairness = 100, .distance = NUMBER_LIMIT, .cities = NUMBER_LIMIT};
    int32_t sound = 0, horsed = 0, alone = 0, exposure = 0, room = 0, solitude = 0;
    for (int32_t i = 0; i < count; i++, setup.seed++) {
        MapAudit audit = audit_map(rules, &setup);
        sound += audit.valid && (audit.by_land || (type->overseas && audit.by_sea)) &&
                 audit.supply[SUPPLY_HIDES] <= 2 && audit.supply[SUPPLY_IRON] <= 4;
        horsed += audit.supply[SUPPLY_HORSES] <= HORSES_NEAR;
        exposure += audit.exposure;
        alone += audit.alone;
        room += audit.room;
        solitude += audit.solitude;
        worst.fairness = least(worst.fairness, audit.fairness);
        worst.distance = least(worst.distance, audit.distance);
        worst.cities = least(worst.cities, audit.cities);
    }
    Line what = line_of("%s %s", rules->sizes.items[setup.size].about.id, type->about.id);
    printf("%s, maps with every start valid, supplied and in reach: %d (%d)\n", what.text, sound,
           count);
    printf("%s, worst start against its best: %d%% (%d%% or more)\n", what.text, worst.fairness,
           FAIR);
    printf("%s, fewest sites for cities: %d (%d or more)\n", what.text, worst.cities,
           FEWEST_CITIES);
    printf("%s, nearest starts: %d hexes (about %d)\n", what.text, worst.distance,
           rules->world.start_distance);
    printf("%s, on the mean map: least exposure %d%% of the most, least room %d%% of the most, "
           "loneliest start %d hexes from a rival\n",
           what.text, exposure / count, room / count, solitude / count);
    printf("%s, maps with horses near every start: %d (most)\n", what.text, horsed);
    if (type->overseas)
        printf("%s, maps with an island for each start: %d (nearly all)\n", what.text, alone);
    return sound == count && worst.fairness >= FAIR && worst.cities >= FEWEST_CITIES;
}

int main(int argc, char **argv)
{
    const Rules *rules = rules_with("");
    GameSetup setup = setup_default(rules, argc > 1 ? strtoull(argv[1], NULL, 10) : 1);
    int32_t count = argc > 2 ? (int32_t)strtol(argv[2], NULL, 10) : 1000;
    bool met = true;
    for (SizeId size = 0; size < rules->sizes.count; size++) {
        setup_choose_size(&setup, rules, size);
        for (setup.map = 0; setup.map < rules->map_types.count; setup.map++)
            met &= survey(rules, setup, count);
    }
    rules_release(rules);
    return !met;
}
