/* What a wave burns. */
#include "game/combat/fight.h"
#include "strategy_wave_turn.h"

bool old_has_loot(const Army *army, Hex hex)
{
    const Tile *tile = tile_at(army->world, hex);
    return tile_is_improved(*tile) && are_enemies(army->world, army->turn->id, tile->owner);
}

bool old_plunder(Army *army, PieceId id)
{
    return old_has_loot(army, piece_of(army->world, id)->hex) &&
           old_turn_order(army->turn, (Command){COMMAND_PILLAGE, .piece = id});
}

static bool feeds_an_army(const World *world, Hex hex)
{
    return tile_supply(world->rules, *tile_at(world, hex)) != SUPPLY_NONE;
}

Hex old_find_loot(const Column *column, const Piece *group)
{
    const World *world = column->world;
    Hex best = NONE;
    int32_t cheapest = INT32_MAX;
    EACH_WITHIN (hex, world->grid, column->wave.target, AT_TARGET) {
        if (!old_has_loot(column->army, hex) || group_at(world, hex) ||
            !same_region(world, group->hex, hex))
            continue;
        int32_t cost = distance(world, group->hex, hex) - 2 * feeds_an_army(world, hex);
        if (cost < cheapest) {
            best = hex;
            cheapest = cost;
        }
    }
    return best;
}

/* Goes to a hex and burns it, now or next turn, if it can get there without throwing itself away.
 */
static bool dash_for(Army *army, PieceId id, Hex hex)
{
    const Piece *group = piece_of(army->world, id);
    Paths *paths = army->turn->paths;
    if (hex == group->hex)
        return old_plunder(army, id);
    int32_t risk = old_peril_cost(old_army_peril(army, group), group, hex, NONE);
    if (risk > percent_of(group_power(army->world, group), army->tactics->daring))
        return false;
    Mover mover = mover_of(army->world, group);
    if (paths_find(paths, army->world, &mover, hex, 0, 1) == NONE ||
        !can_stop(army->world, &mover, hex) || !old_turn_follow(army->turn, id, hex))
        return false;
    old_plunder(army, id);
    return true;
}

void old_burn_in_passing(Column *column)
{
    const World *world = column->world;
    Army *army = column->army;
    if (column->wave.victim == NONE)
        return;
    EACH_ID (city, civ_of(world, column->wave.victim)->facts.cities)
        EACH_ID (hex, city_of(world, city)->facts.supplies)
            EACH_ID (id, column->groups)
                if (old_has_loot(army, hex) && old_turn_can_use(army->turn, id) &&
                    distance(world, piece_of(world, id)->hex, hex) * MOVE <=
                        piece_of(world, id)->moves &&
                    dash_for(army, id, hex))
                    break;
}
