/* What a wave turns to, once it is under way. */
#include "game/score_and_beacon.h"
#include "strategy_wave_turn.h"

static WaveTarget aim_at(const City *city)
{
    return (WaveTarget){city->hex, 0, city->civ};
}

/* A planned attack that has taken a city goes on to the capital, or else the next, if it can take
 * that too. */
static WaveTarget next_conquest(const Column *column, Hex from)
{
    const World *world = column->world;
    CivId victim = column->wave.victim;
    if (!column->army->whole_realm || victim == NONE || !civ_of(world, victim)->alive)
        return NO_WAVE_TARGET;
    const CityId choices[] = {civ_of(world, victim)->capital,
                              nearest_city(world, from, civ_bit(victim))};
    for (int32_t i = 0; i < COUNT_OF(choices); i++)
        if (choices[i] != NONE && old_can_take(column, city_of(world, choices[i])))
            return aim_at(city_of(world, choices[i]));
    return NO_WAVE_TARGET;
}

WaveTarget old_next_target(const Column *column)
{
    const World *world = column->world;
    const Attack *attack = old_attack_of(column);
    Hex centre = old_column_centre(column);
    if (old_has_no_later_chance(column))
        return choose_wave_target(world, column->army->civ, attack, centre);
    if (old_strength_left(column) < column->army->tactics->press_on)
        return NO_WAVE_TARGET;
    if (attack->rule == NONE)
        return next_conquest(column, centre);
    if (attack_target_kind(world, attack) == TARGET_HEX)
        return NO_WAVE_TARGET;
    WaveTarget aim = choose_wave_target(world, column->army->civ, attack, centre);
    const City *city = aim.hex == NONE ? NULL : city_at(world, aim.hex);
    return city && column->wave.state == WAVE_FIGHTING && !old_can_take(column, city)
               ? NO_WAVE_TARGET
               : aim;
}

/* An enemy's Beacon that would win the game, and that the wave could get to in time. */
static const City *beacon_in_reach(const Column *column)
{
    const World *world = column->world;
    EACH (const Civ, other, world->civs) {
        int32_t due = timely_beacon_win_turn(world, other);
        if (due == NONE || other->team == column->army->civ->team)
            continue;
        const City *city = city_of(world, other->beacon);
        Hex centre = old_column_centre(column);
        if (world->turn + estimate_march_turns(world, centre, city->hex) < due &&
            could_travel(world, column->army->civ, centre, city->hex))
            return city;
    }
    return NULL;
}

/* On its way to one of its victim's cities, another that its route passes and that it can take. */
static const City *city_in_the_way(const Column *column)
{
    const World *world = column->world;
    if (!old_enemy_city(column) || column->wave.victim == NONE)
        return NULL;
    Hex centre = old_column_centre(column);
    CityId id = nearest_city(world, centre, civ_bit(column->wave.victim));
    const City *city = id == NONE ? NULL : city_of(world, id);
    if (!city || distance(world, centre, city->hex) >
                     least(CONTACT, distance(world, centre, column->wave.target) - 2))
        return NULL;
    for (int32_t i = 0; i <= CONTACT; i++)
        if (distance(world, waypoint(column->route, column->route->front + i), city->hex) <=
            city_range(world, city))
            return old_can_take(column, city) ? city : NULL;
    return NULL;
}

WaveTarget old_better_target(const Column *column)
{
    const World *world = column->world;
    const Attack *attack = old_attack_of(column);
    bool own_mind = column->army->whole_realm;
    /* A hex that a script or a person names is never traded for another. */
    bool named =
        attack_target_kind(world, attack) == TARGET_HEX && (attack->rule != NONE || !own_mind);
    if (named || old_is_bound_for_a_beacon(world, &column->wave))
        return NO_WAVE_TARGET;
    const City *city = own_mind || assault_turn(world, attack) ? beacon_in_reach(column) : NULL;
    city = city ? city : city_in_the_way(column);
    return city ? aim_at(city) : NO_WAVE_TARGET;
}
