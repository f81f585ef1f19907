#include "world/world.h"

static const Member CAMP_MEMBERS[] = {
    {ONE(Camp, hex), INDEX_OF(DOMAIN_HEX), DRAWN},
    {ONE(Camp, progress), COUNTING},
    {ONE(Camp, loot), COUNTING, DRAWN},
};
static const Schema CAMP_SCHEMA = SCHEMA(Camp, CAMP_MEMBERS);

static const Member CLEARING_MEMBERS[] = {
    {ONE(Clearing, hex), INDEX_OF(DOMAIN_HEX)},
    {ONE(Clearing, turn), COUNTING},
};
static const Schema CLEARING_SCHEMA = SCHEMA(Clearing, CLEARING_MEMBERS);

static const Member WILDS_MEMBERS[] = {
    {GROWABLE(Wilds, camps), MADE_OF(CAMP_SCHEMA), DRAWN},
    {GROWABLE(Wilds, clearings), MADE_OF(CLEARING_SCHEMA)},
};
const Schema WILDS_SCHEMA = SCHEMA(Wilds, WILDS_MEMBERS);

const Camp *camp_at(const World *world, Hex hex)
{
    EACH (const Camp, camp, world->wilds.camps)
        if (camp->hex == hex)
            return camp;
    return NULL;
}

bool hex_is_sea(const World *world, Hex hex)
{
    int32_t region = world->geography->regions[hex];
    return terrain_at(world, hex)->water && region != NONE &&
           world->geography->region_sizes.items[region] > world->rules->world.pond_size;
}
