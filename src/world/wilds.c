#include "world/world.h"

static const Member CAMP_MEMBERS[] = {
    {ONE(Camp, hex), INDEX_OF(DOMAIN_HEX)},
    {ONE(Camp, progress), COUNTING},
    {ONE(Camp, loot), COUNTING},
};
static const Schema CAMP_SCHEMA = SCHEMA(Camp, CAMP_MEMBERS);

static const Member WILDS_MEMBERS[] = {
    {GROWABLE(Wilds, camps), MADE_OF(CAMP_SCHEMA)},
};
const Schema WILDS_SCHEMA = SCHEMA(Wilds, WILDS_MEMBERS);

const Camp *camp_at(const World *world, Hex hex)
{
    EACH (const Camp, camp, world->wilds.camps)
        if (camp->hex == hex)
            return camp;
    return NULL;
}
