#include "world/world.h"

static const Member CAMP_MEMBERS[] = {
    {ONE(Camp, hex), INDEX_OF(DOMAIN_HEX), IN_REPLAYS},
    {ONE(Camp, progress), NOT_NEGATIVE},
    {ONE(Camp, loot), NOT_NEGATIVE, IN_REPLAYS},
    {ONE(Camp, age), NOT_NEGATIVE, SINCE(2)},
};
static const Schema CAMP_SCHEMA = SCHEMA(Camp, CAMP_MEMBERS);

static const Member CLEARED_CAMP_MEMBERS[] = {
    {ONE(ClearedCamp, hex), INDEX_OF(DOMAIN_HEX)},
    {ONE(ClearedCamp, turn), NOT_NEGATIVE},
};
static const Schema CLEARED_CAMP_SCHEMA = SCHEMA(ClearedCamp, CLEARED_CAMP_MEMBERS);

static const Member CAMP_STATE_MEMBERS[] = {
    {GROWABLE(CampState, camps), MADE_OF(CAMP_SCHEMA), IN_REPLAYS},
    {GROWABLE(CampState, clearings), MADE_OF(CLEARED_CAMP_SCHEMA)},
    {GROWABLE(CampState, tribes), MADE_OF(TRIBE_SCHEMA), SINCE(2), IN_REPLAYS_SINCE(2)},
    {ONE(CampState, era), NOT_NEGATIVE, SINCE(2)},
};
const Schema CAMP_STATE_SCHEMA = SCHEMA(CampState, CAMP_STATE_MEMBERS);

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

bool beach_is_free(const World *world, Hex hex)
{
    Site site = tile_at(world, hex)->site;
    return terrain_is_land(terrain_at(world, hex)) && site != SITE_CITY && site != SITE_CAMP &&
           !group_at(world, hex) && !civilian_at(world, hex);
}
