#include "world/world.h"

static const Member TRIBE_MEMBERS[] = {
    {ONE(Tribe, rule), RULE_OF(KIND_TRIBE), IN_REPLAYS},
    {ONE(Tribe, risen), BETWEEN(0, MAX_CHIEFTAINS), IN_REPLAYS},
    {ONE(Tribe, chieftain), BETWEEN(0, MAX_CHIEFTAINS), IN_REPLAYS},
    {ONE(Tribe, fell), NOT_NEGATIVE},
    {ONE(Tribe, prey), INDEX_OR_NONE(DOMAIN_CITY), IN_REPLAYS},
    {ONE(Tribe, storm_turn), NOT_NEGATIVE},
    {ONE(Tribe, patron), INDEX_OR_NONE(DOMAIN_CIV), IN_REPLAYS},
    {ONE(Tribe, victim), INDEX_OR_NONE(DOMAIN_CIV), IN_REPLAYS},
    {ONE(Tribe, hired_until), NOT_NEGATIVE, IN_REPLAYS},
};
const Schema TRIBE_SCHEMA = SCHEMA(Tribe, TRIBE_MEMBERS);

static const Member RANSOM_MEMBERS[] = {
    {ONE(Ransom, serial), A_SERIAL},
    {ONE(Ransom, unit), RULE_OF(KIND_UNIT)},
    {ONE(Ransom, tribe), RULE_OF(KIND_TRIBE)},
};
const Schema RANSOM_SCHEMA = SCHEMA(Ransom, RANSOM_MEMBERS);

const Tribe *tribe_of(const World *world, TribeMark mark)
{
    EACH (const Tribe, tribe, world->wilds.tribes)
        if (mark_of(tribe->rule) == mark)
            return tribe;
    return NULL;
}

const char *chieftain_name(const Rules *rules, PieceTag tag)
{
    const TribeRule *tribe = tag.chieftain ? tribe_rule(rules, tag.tribe) : NULL;
    return tribe && tag.chieftain <= tribe->chieftains.count
               ? tribe->chieftains.items[tag.chieftain - 1]
               : NULL;
}

const char *leader_name(const World *world, const Tribe *tribe)
{
    return chieftain_name(world->rules,
                          (PieceTag){.tribe = mark_of(tribe->rule), .chieftain = tribe->chieftain});
}

bool carries_raiders(const World *world, const Piece *piece)
{
    return piece->civ == barbarians_of(world) && !piece->landed &&
           world->rules->barbarians.landing_party > 0 && piece_is_naval(world, piece);
}

int32_t ransom_price(const World *world, const Ransom *ransom)
{
    int32_t cost = paced(world, most(1, world->rules->units.items[ransom->unit].cost));
    return gold_price(cost, world->rules->tribes.items[ransom->tribe].ransom, 0);
}

int32_t hire_price(const World *world, const Tribe *tribe, CivId patron)
{
    int32_t price = saturate((int64_t)paced(world, world->rules->tribes.items[tribe->rule].hire) *
                             most(1, world->wilds.era));
    bool is_prey = tribe->prey != NONE && city_of(world, tribe->prey)->civ == patron;
    return is_prey ? percent_of(price, world->rules->barbarians.hire_off) : price;
}
