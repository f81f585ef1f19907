/* The raids that a civilization with no written attacks makes when it can take no city. */
#include "ai/strategy/enemy_estimates.h"
#include "game/military/attack_conditions.h"
#include "view/raid_preview.h"

/* The soldiers that burning a hex would cost its owner, for the length of the march; or 0 if a
 * force of this strength should not try. */
static int32_t raid_merit(const Army *army, Hex hex, int32_t power)
{
    const World *world = army->world;
    const TacticsRules *tactics = army->tactics;
    CivId victim = tile_at(world, hex)->owner;
    Hex home = nearest_own_city(army, hex);
    int32_t away = distance(world, home, hex);
    if (away > tactics->raid_range || !same_region(world, home, hex) ||
        !turn_is_at_war_with(army->turn, victim) || !may_attack(world, army->turn->id, victim))
        return 0;
    int32_t guards = known_power_near(army, civ_bit(victim), hex, tactics->chase_radius);
    if (percent_of(power, army->turn->skill->aggression) <
        most(percent_of(guards, tactics->plan_odds), power_needed_at(army, hex)))
        return 0;
    int32_t soldiers = raid_preview(world, army->turn->id, hex).soldiers;
    return soldiers >= tactics->raid_worth ? saturate((int64_t)soldiers * 100 / away) : 0;
}

Hex raid_target(const Army *army, int32_t power)
{
    const World *world = army->world;
    const Civ *civ = army->civ;
    if (army->tactics->raid_range == 0 || civ->waves.count > 0 || civ->claim_city != NONE ||
        civ->facts.cities.count == 0 || awaits_final_assault(world, civ))
        return NONE;
    Hex best = NONE;
    int32_t top = 0;
    for (Hex hex = 0; hex < world->tiles.count; hex++) {
        const Tile *tile = tile_at(world, hex);
        if (tile->resource == NONE || !tile_is_improved(*tile) ||
            !are_enemies(world, army->turn->id, tile->owner) ||
            !supply_is_gear(tile_supply(world->rules, *tile)))
            continue;
        int32_t merit = raid_merit(army, hex, power);
        best = merit > top ? hex : best;
        top = most(top, merit);
    }
    return best;
}
