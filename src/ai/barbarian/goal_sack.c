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

/* The allies near the city count, and so do the groups that would come to its aid. */
static bool odds_are_good(Situation *here, const City *city)
{
    const World *world = here->world;
    int32_t defence = most(danger_at(here, city->hex), city_power(world, city));
    if (safety_at(here, city->hex) < percent_of(defence, here->weights->sack_odds))
        return false;
    Fight fight;
    fight_preview(world, here->piece, here->piece->hex, city->hex, &fight);
    return fight.attacker.soldiers_after > 0 &&
           (fight.city_falls ||
            fight.dealt >= percent_of(fight.taken, here->weights->attack_trade));
}

/* Only a blow struck hand to hand can sack a city. */
static Bid sack_bid(Situation *here)
{
    if (here->range > 0)
        return NO_BID;
    EACH_IN_VIEW (hex, here->world->geography, here->piece->hex, here->view) {
        const City *city = city_at(here->world, hex);
        if (city && might_enter(here, hex) && target_is_open(here, GOAL_SACK, hex) &&
            !was_lately_sacked(here, city) && odds_are_good(here, city))
            return (Bid){here->weights->sack_base, hex};
    }
    return NO_BID;
}

static Line sack_line(const World *world, Hex target, CivId reader)
{
    (void)reader;
    const City *city = target == NONE ? NULL : city_at(world, target);
    return line_of("sack %s", city ? city->name : "a city");
}

const Goal SACK_GOAL = {sack_bid, plan_assault, sack_line, .claims = false};
