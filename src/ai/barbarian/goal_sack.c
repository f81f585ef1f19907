/* Sack: storm a city for its gold, when the odds are well in favour. */
#include "ai/barbarian/goal.h"

bool was_sacked_within(const GoalContext *here, CityId city, int32_t turns)
{
    const IdList *sacked = &here->mind->sacked;
    return city < sacked->count && sacked->items[city] > 0 &&
           here->world->turn - sacked->items[city] <= turns;
}

bool is_spared(const GoalContext *here, const City *city)
{
    CityId id = id_of_city(here->world, city);
    EACH (const Tribe, tribe, here->world->wilds.tribes)
        if (tribe->prey == id && here->world->turn < tribe->storm_turn)
            return true;
    return was_sacked_within(here, id, here->weights->sack_respite);
}

/* The nearest city within sack_radius that the group could sack, or NULL. */
static const City *sackable_city_near(const GoalContext *here)
{
    const DistanceMap *distances = &here->shared->to_cities;
    if (here->mover.naval ||
        distance_map_steps(distances, here->piece->hex) > here->weights->sack_radius)
        return NULL;
    const City *city = city_at(here->world, distance_map_source(distances, here->piece->hex));
    return is_spared(here, city) || zeal_against(here, city->civ) == 0 ? NULL : city;
}

/* Garrisons and ships would not join in. Only a blow struck hand to hand can sack a city, so
 * archers alone count for nothing. */
static int32_t nearby_attackers_power(const GoalContext *here, const City *city)
{
    const World *world = here->world;
    int32_t power = 0;
    bool can_storm = false;
    EACH_WITHIN (hex, world->grid, city->hex, here->weights->sack_radius) {
        const Piece *group = group_at(world, hex);
        if (group && group->civ == here->piece->civ && tile_at(world, hex)->site != SITE_CAMP &&
            same_region(world, hex, city->hex)) {
            add_saturating(&power, group_power(world, group));
            can_storm |= unit_of(world, group)->range == 0;
        }
    }
    return can_storm ? power : 0;
}

/* Of the groups that would come to the city's aid. Its garrison is part of its own strength. */
static int32_t nearby_defenders_power(const GoalContext *here, const City *city)
{
    const World *world = here->world;
    const Piece *garrison = group_at(world, city->hex);
    int32_t within_walls = here->shared->cities.items[id_of_city(world, city)].amount +
                           (garrison ? group_power(world, garrison) : 0);
    return most(0, danger_at(here, city->hex) - within_walls);
}

int32_t defence_against_sack(const GoalContext *here, const City *city)
{
    const World *world = here->world;
    bool manned_walls =
        group_at(world, city->hex) && city_effect(world, city, EFFECT_CITY_STRENGTH, NONE) > 0;
    return with_bonus(city_power(world, city) + nearby_defenders_power(here, city),
                      manned_walls ? here->weights->sack_walls : 0);
}

const City *undefended_city_near(const GoalContext *here)
{
    const City *city = sackable_city_near(here);
    bool is_open = city && here->weights->sack_base > 0 && !group_at(here->world, city->hex) &&
                   nearby_defenders_power(here, city) < here->power;
    return is_open ? city : NULL;
}

/* Archers shoot only while that brings the city lower. */
bool is_worth_storming(const GoalContext *here, Hex city)
{
    Fight fight;
    fight_preview(here->world, here->piece, here->piece->hex, city, &fight);
    return fight.city_falls || (fight.dealt > 0 && !is_bad_trade(here, &fight));
}

static bool odds_are_good(const GoalContext *here, const City *city)
{
    int32_t gang = nearby_attackers_power(here, city), defence = defence_against_sack(here, city);
    return gang > 0 && gang >= percent_of(defence, here->weights->sack_odds) &&
           is_worth_storming(here, city->hex);
}

/* The group grows keener as the walls come down, or its first wounds would end every storm. */
static GoalBid sack_bid(GoalContext *here)
{
    const City *city = sackable_city_near(here);
    if (!city || !target_is_open(here, GOAL_SACK, city->hex) || !odds_are_good(here, city))
        return NO_BID;
    int32_t breach = most(0, 100 - city->health * 100 / city_full_health(here->world, city));
    return (GoalBid){
        with_bonus(here->weights->sack_base, percent_of(here->weights->sack_breach, breach)),
        city->hex};
}

static Line sack_line(const World *world, Hex target, CivId reader)
{
    (void)reader;
    const City *city = target == NONE ? NULL : city_at(world, target);
    return line_of("sack %s", city ? city->name : "a city");
}

const BarbarianGoal SACK_GOAL = {sack_bid, plan_assault, sack_line, .claims = false};
