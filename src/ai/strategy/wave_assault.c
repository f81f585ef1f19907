/* A wave at its target. */
#include "ai/strategy/wave_turn.h"
#include "game/combat/damage.h"
#include "game/military/attack_conditions.h"

bool can_take_city(const WaveTurn *wave_turn, const City *city)
{
    /* A melee group spends about two thirds of itself, and strikes weaker as it does. */
    enum { ROUNDS = 5, SPENT = 65, FADING = 75 };
    const World *world = wave_turn->world;
    int64_t damage = 0, power = wave_power(wave_turn);
    bool has_taker = false;
    EACH_ID (id, wave_turn->groups) {
        const Piece *group = piece_of(world, id);
        if (!is_in_wave(wave_turn, id))
            continue;
        Fight fight;
        fight_preview(world, group, group->hex, city->hex, &fight);
        int32_t blow = fight.defender.health - fight.defender.health_after;
        int32_t pool = group->soldiers * group->health;
        int32_t cost = pool - fight.attacker.soldiers_after * fight.attacker.health_after;
        if (fight.city_falls)
            return true;
        damage += fight.ranged ? (int64_t)blow * ROUNDS
                               : (int64_t)blow * least(ROUNDS * 100, pool * SPENT / most(1, cost)) /
                                     100 * FADING / 100;
        has_taker |= group_takes_cities(world, group);
    }
    const Piece *garrison = group_at(world, city->hex);
    int64_t relief = foe_power_near(wave_turn->army, city->hex, AT_TARGET) -
                     (garrison && civ_sees(world, wave_turn->army->turn->id, city->hex)
                          ? group_power(world, garrison)
                          : 0);
    return has_taker && power > 0 &&
           damage * (power - relief / 2) / power >= city->health + world->rules->cities.heal * 2;
}

bool will_storm(const WaveTurn *wave_turn, const City *city)
{
    return has_no_later_chance(wave_turn) || can_take_city(wave_turn, city);
}

int32_t storming_keenness(const WaveTurn *wave_turn)
{
    return wave_turn->army->tactics->reckless * (has_no_later_chance(wave_turn) ? 2 : 1);
}

static void close_in(WaveTurn *wave_turn, PieceId id, bool storms)
{
    Army *army = wave_turn->army;
    const World *world = wave_turn->world;
    const Piece *group = piece_of(world, id);
    Hex target = wave_turn->wave.target;
    bool city = city_at(world, target), held = city || group_at(world, target);
    int32_t range = strike_range(world, group);
    bool in_place = distance(world, group->hex, target) <= range;
    bool hurt = group->health < army->tactics->rest_health;
    if ((!storms || hurt || in_place) && pillage_here(army, id))
        return;
    Hex loot = city && (!storms || hurt) && !is_shooter(world, group)
                   ? find_pillage_target(wave_turn, group)
                   : NONE;
    bool blind = in_place && held && is_shooter(world, group) &&
                 check_attack_from(world, group, group->hex, target);
    if (loot == NONE || !go_toward(army, id, loot, 0))
        go_near(army, id, target, !held ? 0 : blind ? 1 : range);
    if (loot != NONE || piece_of(world, id)->hex == target)
        pillage_here(army, id);
}

void wave_fight(WaveTurn *wave_turn, bool storms)
{
    Army *army = wave_turn->army;
    const World *world = wave_turn->world;
    Hex target = wave_turn->wave.target;
    const City *city = city_at(world, target);
    EngagementRules engagement =
        engagement_near(target, city && storms ? 1 : AT_TARGET,
                        city && storms ? army->tactics->wary : army->tactics->bold);
    engagement.focus = target;
    /* Even a wave that cannot take a city tries the walls once. */
    bool tried = city && city->struck >= wave_turn->wave.since;
    engagement.focus_keenness =
        storms || !tried ? storming_keenness(wave_turn) : army->tactics->wary / 2;

    /* Whoever can step onto an open target does that before anything else. */
    EACH_ID (id, wave_turn->groups)
        if (!city && !group_at(world, target) && turn_can_use(army->turn, id) &&
            distance(world, piece_of(world, id)->hex, target) <= AT_TARGET)
            close_in(wave_turn, id, storms);
    const Piece *holder = group_at(world, target);
    if (holder && holder->wave == wave_turn->wave.serial)
        pillage_here(army, id_of_piece(world, holder));
    strike_with_all(wave_turn, &engagement);
    if (!city || !storms)
        pillage_along_route(wave_turn);
    bool routed = wave_turn->route->hexes.count > 0 && !wave_turn->wave.quarry;
    EACH_ID (id, wave_turn->groups)
        if (turn_can_use(army->turn, id) && !piece_of(world, id)->attacked &&
            (!routed || distance(world, piece_of(world, id)->hex, target) <= AT_TARGET))
            close_in(wave_turn, id, storms);
    if (routed && refresh_wave_groups(wave_turn))
        advance_wave(wave_turn, target, (MarchLimits){.within = AT_TARGET, .lead = NONE});
    strike_with_all(wave_turn, &engagement);
}
