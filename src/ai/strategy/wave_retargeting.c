/* What a wave turns to, once it is under way. */
#include "ai/strategy/wave_turn.h"
#include "game/score_and_beacon.h"

static WaveTarget aim_at(const City *city)
{
    return (WaveTarget){city->hex, 0, city->civ};
}

/* A planned attack that has taken a city goes on to the capital, or else the next, if it can take
 * that too. */
static WaveTarget next_conquest(const WaveTurn *wave_turn, Hex from)
{
    const World *world = wave_turn->world;
    CivId victim = wave_turn->wave.victim;
    if (!wave_turn->army->whole_realm || victim == NONE || !civ_of(world, victim)->alive)
        return NO_WAVE_TARGET;
    const CityId choices[] = {civ_of(world, victim)->capital,
                              nearest_city(world, from, civ_bit(victim))};
    for (int32_t i = 0; i < COUNT_OF(choices); i++)
        if (choices[i] != NONE && can_take_city(wave_turn, city_of(world, choices[i])))
            return aim_at(city_of(world, choices[i]));
    return NO_WAVE_TARGET;
}

WaveTarget next_target(const WaveTurn *wave_turn)
{
    const World *world = wave_turn->world;
    const Attack *attack = attack_of(wave_turn);
    Hex centre = wave_centre(wave_turn);
    if (has_no_later_chance(wave_turn))
        return choose_wave_target(world, wave_turn->army->civ, attack, centre);
    if (strength_left(wave_turn) < wave_turn->army->tactics->press_on)
        return NO_WAVE_TARGET;
    if (attack->rule == NONE)
        return next_conquest(wave_turn, centre);
    if (attack_target_kind(world, attack) == TARGET_HEX)
        return NO_WAVE_TARGET;
    WaveTarget aim = choose_wave_target(world, wave_turn->army->civ, attack, centre);
    const City *city = aim.hex == NONE ? NULL : city_at(world, aim.hex);
    return city && wave_turn->wave.state == WAVE_FIGHTING && !can_take_city(wave_turn, city)
               ? NO_WAVE_TARGET
               : aim;
}

/* An enemy's Beacon that would win the game, and that the wave could get to in time. */
static const City *beacon_in_reach(const WaveTurn *wave_turn)
{
    const World *world = wave_turn->world;
    EACH (const Civ, other, world->civs) {
        int32_t due = timely_beacon_win_turn(world, other);
        if (due == NONE || other->team == wave_turn->army->civ->team)
            continue;
        const City *city = city_of(world, other->beacon);
        Hex centre = wave_centre(wave_turn);
        if (world->turn + estimate_march_turns(world, centre, city->hex) < due &&
            could_travel(world, wave_turn->army->civ, centre, city->hex))
            return city;
    }
    return NULL;
}

/* On the wave's way to one of its victim's cities, another that its route passes and that it can
 * take. */
static const City *city_in_the_way(const WaveTurn *wave_turn)
{
    const World *world = wave_turn->world;
    if (!target_city(wave_turn) || wave_turn->wave.victim == NONE)
        return NULL;
    Hex centre = wave_centre(wave_turn);
    CityId id = nearest_city(world, centre, civ_bit(wave_turn->wave.victim));
    const City *city = id == NONE ? NULL : city_of(world, id);
    if (!city || distance(world, centre, city->hex) >
                     least(CONTACT_RANGE, distance(world, centre, wave_turn->wave.target) - 2))
        return NULL;
    for (int32_t i = 0; i <= CONTACT_RANGE; i++)
        if (distance(world, waypoint(wave_turn->route, wave_turn->route->front + i), city->hex) <=
            city_range(world, city))
            return can_take_city(wave_turn, city) ? city : NULL;
    return NULL;
}

WaveTarget better_target(const WaveTurn *wave_turn)
{
    const World *world = wave_turn->world;
    const Attack *attack = attack_of(wave_turn);
    bool own_mind = wave_turn->army->whole_realm;
    /* A hex that a script or a person names is never traded for another. */
    bool named =
        attack_target_kind(world, attack) == TARGET_HEX && (attack->rule != NONE || !own_mind);
    if (named || is_bound_for_a_beacon(world, &wave_turn->wave))
        return NO_WAVE_TARGET;
    const City *city = own_mind || assault_turn(world, attack) ? beacon_in_reach(wave_turn) : NULL;
    city = city ? city : city_in_the_way(wave_turn);
    return city ? aim_at(city) : NO_WAVE_TARGET;
}
