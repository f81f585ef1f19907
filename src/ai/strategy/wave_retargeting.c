/* What a wave turns to, once it is under way. */
#include "ai/strategy/wave_turn.h"
#include "game/score.h"
#include "game/victory.h"

static WaveTarget aim_at(const City *city)
{
    return (WaveTarget){city->hex, 0, city->civ};
}

/* A planned attack that has taken a city goes on to the capital, or else to the nearest city that
 * it knows, if it can take that too. */
static WaveTarget next_conquest(const WaveTurn *wave)
{
    const World *world = wave->world;
    CivId victim = wave->wave.victim;
    if (!wave->army->whole_realm || victim == NONE || !civ_of(world, victim)->alive)
        return NO_WAVE_TARGET;
    const CityId choices[] = {civ_of(world, victim)->capital,
                              nearest_city(world, wave->centre, civ_bit(victim))};
    for (int32_t i = 0; i < COUNT_OF(choices); i++)
        if (choices[i] != NONE && can_take_city(wave, city_of(world, choices[i])))
            return aim_at(city_of(world, choices[i]));
    return NO_WAVE_TARGET;
}

static int32_t gear_carried(const WaveTurn *wave)
{
    int32_t gear = 0;
    EACH_ID (id, wave->groups)
        gear += cargo_of(piece_of(wave->world, id));
    return gear;
}

WaveTarget next_target(const WaveTurn *wave)
{
    const World *world = wave->world;
    const Attack *attack = attack_of(wave);
    Hex centre = wave->centre;
    if (has_no_later_chance(wave))
        return player_attack_target(wave->army->turn->player, attack, centre);
    if (strength_left(wave) < wave->army->tactics->press_on ||
        gear_carried(wave) >= wave->army->tactics->haul)
        return NO_WAVE_TARGET;
    if (attack->rule == NONE)
        return next_conquest(wave);
    if (attack_target_kind(world, attack) == TARGET_HEX)
        return NO_WAVE_TARGET;
    WaveTarget aim = player_attack_target(wave->army->turn->player, attack, centre);
    const City *city = aim.hex == NONE ? NULL : city_at(world, aim.hex);
    return city && wave->wave.state == WAVE_FIGHTING && !can_take_city(wave, city) ? NO_WAVE_TARGET
                                                                                   : aim;
}

/* The city of an enemy's claim that would win the game, and that the wave could get to in time. */
static const City *claim_in_reach(const WaveTurn *wave)
{
    const World *world = wave->world;
    EACH (const Civ, other, world->civs) {
        int32_t due = timely_win_turn(world, other);
        if (due == NONE || !may_attack(world, wave->army->turn->id, id_of_civ(world, other)))
            continue;
        const City *city = city_of(world, other->claim_city);
        Hex centre = wave->centre;
        if (world->turn + estimate_march_turns(world, centre, city->hex) < due &&
            could_travel(world, wave->army->civ, centre, city->hex))
            return city;
    }
    return NULL;
}

/* On its way to one of its victim's cities, another that its route passes and that it can take. */
static const City *city_in_the_way(const WaveTurn *wave)
{
    const World *world = wave->world;
    if (!target_city(wave) || wave->wave.victim == NONE)
        return NULL;
    Hex centre = wave->centre;
    CityId id = nearest_city(world, centre, civ_bit(wave->wave.victim));
    const City *city = id == NONE ? NULL : city_of(world, id);
    if (!city || distance(world, centre, city->hex) >
                     least(CONTACT_RANGE, distance(world, centre, wave->wave.target) - 2))
        return NULL;
    for (int32_t i = 0; i <= CONTACT_RANGE; i++)
        if (distance(world, waypoint(wave->route, wave->route->front + i), city->hex) <=
            city_range(world, city))
            return can_take_city(wave, city) ? city : NULL;
    return NULL;
}

WaveTarget better_target(const WaveTurn *wave)
{
    const World *world = wave->world;
    const Attack *attack = attack_of(wave);
    bool own_mind = wave->army->whole_realm;
    /* A hex that a script or a person names is never traded for another. */
    bool named =
        attack_target_kind(world, attack) == TARGET_HEX && (attack->rule != NONE || !own_mind);
    if (named || is_bound_for_a_claim(world, &wave->wave))
        return NO_WAVE_TARGET;
    const City *city = own_mind || assault_turn(world, attack) ? claim_in_reach(wave) : NULL;
    city = city ? city : city_in_the_way(wave);
    return city ? aim_at(city) : NO_WAVE_TARGET;
}
