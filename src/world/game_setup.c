#include "world/game_setup.h"

GameSetup setup_default(const Rules *rules, uint64_t seed)
{
    GameSetup setup = {.seed = seed,
                       .map = rules->game.map,
                       .difficulty = rules->game.difficulty,
                       .twist = NONE,
                       .humans = 1};
    for (CivId civ = 0; civ < MAX_CIVS; civ++)
        setup.peoples[civ] = setup.teams[civ] = setup.skills[civ] = setup.warlords[civ] = NONE;
    setup_choose_size(&setup, rules, rules->game.size);
    return setup;
}

void setup_choose_size(GameSetup *setup, const Rules *rules, SizeId size)
{
    const SizeRule *rule = &rules->sizes.items[size];
    setup->size = size;
    setup->width = rule->width;
    setup->height = rule->height;
    setup->civs = rule->civs;
}

void setup_choose_extent(GameSetup *setup, const Rules *rules, int32_t width, int32_t height)
{
    SizeId nearest = 0;
    int32_t smallest_gap = INT32_MAX;
    for (SizeId id = 0; id < rules->sizes.count; id++) {
        const SizeRule *size = &rules->sizes.items[id];
        int32_t gap = abs(size->width * size->height - width * height);
        if (gap < smallest_gap) {
            nearest = id;
            smallest_gap = gap;
        }
    }
    setup_choose_size(setup, rules, nearest);
    setup->width = width;
    setup->height = height;
}

void setup_choose_twist(GameSetup *setup, const Rules *rules, TwistId twist)
{
    setup->twist = twist;
    if (twist == NONE)
        return;
    const TwistRule *rule = &rules->twists.items[twist];
    setup->map = rule->map == NONE ? setup->map : rule->map;
    setup->civs = rule->civs == NONE ? setup->civs : rule->civs;
}
