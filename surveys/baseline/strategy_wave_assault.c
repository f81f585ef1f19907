/* A wave at its target. */
#include "game/combat/fight.h"
#include "game/military/attack_conditions.h"
#include "strategy_wave_turn.h"

bool old_can_take(const Column *column, const City *city)
{
    /* A melee group spends about two thirds of itself, and strikes weaker as it does. */
    enum { ROUNDS = 5, SPENT = 65, FADING = 75 };
    const World *world = column->world;
    int64_t damage = 0, power = old_column_power(column);
    bool has_taker = false;
    EACH_ID (id, column->groups) {
        const Piece *group = piece_of(world, id);
        if (!old_is_present(column, id))
            continue;
        Fight old_fight;
        fight_preview(world, group, group->hex, city->hex, &old_fight);
        int32_t blow = old_fight.defender.health - old_fight.defender.health_after;
        int32_t pool = group->soldiers * group->health;
        int32_t cost = pool - old_fight.attacker.soldiers_after * old_fight.attacker.health_after;
        if (old_fight.city_falls)
            return true;
        damage += old_fight.ranged
                      ? (int64_t)blow * ROUNDS
                      : (int64_t)blow * least(ROUNDS * 100, pool * SPENT / most(1, cost)) / 100 *
                            FADING / 100;
        has_taker |= group_takes_cities(world, group);
    }
    const Piece *garrison = group_at(world, city->hex);
    int64_t relief = old_foes_near(column->army, city->hex, AT_TARGET) -
                     (garrison && civ_sees(world, column->army->turn->id, city->hex)
                          ? group_power(world, garrison)
                          : 0);
    return has_taker && power > 0 &&
           damage * (power - relief / 2) / power >= city->health + world->rules->cities.heal * 2;
}

bool old_will_storm(const Column *column, const City *city)
{
    return old_has_no_later_chance(column) || old_can_take(column, city);
}

int32_t old_storming_keenness(const Column *column)
{
    return column->army->tactics->reckless * (old_has_no_later_chance(column) ? 2 : 1);
}

static void close_in(Column *column, PieceId id, bool storms)
{
    Army *army = column->army;
    const World *world = column->world;
    const Piece *group = piece_of(world, id);
    Hex target = column->wave.target;
    bool city = city_at(world, target), held = city || group_at(world, target);
    int32_t range = strike_range(world, group);
    bool in_place = distance(world, group->hex, target) <= range;
    bool hurt = group->health < army->tactics->rest_health;
    if ((!storms || hurt || in_place) && old_plunder(army, id))
        return;
    Hex loot = city && (!storms || hurt) && !old_is_shooter(world, group)
                   ? old_find_loot(column, group)
                   : NONE;
    bool blind = in_place && held && old_is_shooter(world, group) &&
                 check_attack_from(world, group, group->hex, target);
    if (loot == NONE || !old_go_toward(army, id, loot, 0))
        old_go_near(army, id, target, !held ? 0 : blind ? 1 : range);
    if (loot != NONE || piece_of(world, id)->hex == target)
        old_plunder(army, id);
}

void old_fight(Column *column, bool storms)
{
    Army *army = column->army;
    const World *world = column->world;
    Hex target = column->wave.target;
    const City *city = city_at(world, target);
    Licence licence = licence_near(target, city && storms ? 1 : AT_TARGET,
                                   city && storms ? army->tactics->wary : army->tactics->bold);
    licence.focus = target;
    /* Even a wave that cannot take a city tries the walls once. */
    bool tried = city && city->struck >= column->wave.since;
    licence.focus_keenness =
        storms || !tried ? old_storming_keenness(column) : army->tactics->wary / 2;

    /* Whoever can step onto an open target does that before anything else. */
    EACH_ID (id, column->groups)
        if (!city && !group_at(world, target) && old_turn_can_use(army->turn, id) &&
            distance(world, piece_of(world, id)->hex, target) <= AT_TARGET)
            close_in(column, id, storms);
    const Piece *holder = group_at(world, target);
    if (holder && holder->wave == column->wave.serial)
        old_plunder(army, id_of_piece(world, holder));
    old_strike_with_all(column, &licence);
    if (!city || !storms)
        old_burn_in_passing(column);
    bool routed = column->route->hexes.count > 0 && !column->wave.quarry;
    EACH_ID (id, column->groups)
        if (old_turn_can_use(army->turn, id) && !piece_of(world, id)->attacked &&
            (!routed || distance(world, piece_of(world, id)->hex, target) <= AT_TARGET))
            close_in(column, id, storms);
    if (routed && old_call_roll(column))
        old_bring_up(column, target, (Gait){.within = AT_TARGET, .lead = NONE});
    old_strike_with_all(column, &licence);
}
