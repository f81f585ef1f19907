/* Sack: storm a city for its gold, when the odds are well in favour. */
#include "ai/barbarian/goal.h"

#include "game/combat.h"

static bool was_lately_sacked(const Situation *here, const City *city)
{
    const IdList *sacked = &here->mind->sacked;
    CityId id = id_of_city(here->world, city);
    return id < sacked->count && sacked->items[id] > 0 &&
           here->world->turn - sacked->items[id] <= here->weights->sack_respite;
}

/* Garrisons would not join in. */
static int32_t gang_power(const Situation *here, const City *city)
{
    int32_t power = 0;
    EACH_WITHIN (hex, here->world->grid, city->hex, here->weights->sack_radius) {
        const Piece *group = group_at(here->world, hex);
        if (group && group->civ == here->piece->civ && tile_at(here->world, hex)->site != SITE_CAMP)
            accrue(&power, group_power(here->world, group));
    }
    return power;
}

/* The city, and the groups that would come to its aid. Its garrison is part of its own strength. */
static int32_t defending_power(const Situation *here, const City *city)
{
    const World *world = here->world;
    const Piece *garrison = group_at(world, city->hex);
    int32_t within_walls = here->horde->cities.items[id_of_city(world, city)].amount +
                           (garrison ? group_power(world, garrison) : 0);
    return city_power(world, city) + most(0, danger_at(here, city->hex) - within_walls);
}

/* Only a blow struck hand to hand can sack a city, so archers shoot only while that brings it
 * lower. */
static bool odds_are_good(const Situation *here, const City *city)
{
    const World *world = here->world;
    if (gang_power(here, city) < percent_of(defending_power(here, city), here->weights->sack_odds))
        return false;
    Fight fight;
    fight_preview(world, here->piece, here->piece->hex, city->hex, &fight);
    return fight.city_falls ||
           (fight.attacker.soldiers_after > 0 && fight.dealt > 0 &&
            fight.dealt >= percent_of(fight.taken, here->weights->attack_trade));
}

static Bid sack_bid(Situation *here)
{
    const Scent *scent = &here->horde->to_cities;
    if (here->mover.naval || scent_steps(scent, here->piece->hex) > here->weights->sack_radius)
        return NO_BID;
    const City *city = city_at(here->world, scent_source(scent, here->piece->hex));
    bool tempts = target_is_open(here, GOAL_SACK, city->hex) && !was_lately_sacked(here, city) &&
                  odds_are_good(here, city);
    return tempts ? (Bid){here->weights->sack_base, city->hex} : NO_BID;
}

static Line sack_line(const World *world, Hex target, CivId reader)
{
    (void)reader;
    const City *city = target == NONE ? NULL : city_at(world, target);
    return line_of("sack %s", city ? city->name : "a city");
}

const Goal SACK_GOAL = {sack_bid, plan_assault, sack_line, .claims = false};
