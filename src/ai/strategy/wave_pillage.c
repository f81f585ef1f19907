/* What a wave burns. */
#include "ai/strategy/wave_turn.h"
#include "game/combat/damage.h"

bool has_enemy_improvement(const Army *army, Hex hex)
{
    const Tile *tile = tile_at(army->world, hex);
    return tile_is_improved(*tile) && are_enemies(army->world, army->turn->id, tile->owner);
}

bool pillage_here(Army *army, PieceId id)
{
    return has_enemy_improvement(army, piece_of(army->world, id)->hex) &&
           turn_order(army->turn, (Command){COMMAND_PILLAGE, .piece = id});
}

static bool feeds_an_army(const World *world, Hex hex)
{
    return tile_supply(world->rules, *tile_at(world, hex)) != SUPPLY_NONE;
}

Hex find_pillage_target(const WaveTurn *wave_turn, const Piece *group)
{
    const World *world = wave_turn->world;
    Hex best = NONE;
    int32_t cheapest = INT32_MAX;
    EACH_WITHIN (hex, world->grid, wave_turn->wave.target, AT_TARGET) {
        if (!has_enemy_improvement(wave_turn->army, hex) || group_at(world, hex) ||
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
        return pillage_here(army, id);
    int32_t risk = threat_map_expected_loss(army_threats(army, group), group, hex, NONE);
    if (risk > percent_of(group_power(army->world, group), army->tactics->daring))
        return false;
    Mover mover = mover_of(army->world, group);
    if (paths_find(paths, army->world, &mover, hex, 0, 1) == NONE ||
        !can_stop(army->world, &mover, hex) || !turn_follow(army->turn, id, hex))
        return false;
    pillage_here(army, id);
    return true;
}

void pillage_along_route(WaveTurn *wave_turn)
{
    const World *world = wave_turn->world;
    Army *army = wave_turn->army;
    if (wave_turn->wave.victim == NONE)
        return;
    EACH_ID (city, civ_of(world, wave_turn->wave.victim)->facts.cities)
        EACH_ID (hex, city_of(world, city)->facts.supplies)
            EACH_ID (id, wave_turn->groups)
                if (has_enemy_improvement(army, hex) && turn_can_use(army->turn, id) &&
                    distance(world, piece_of(world, id)->hex, hex) * MOVE <=
                        piece_of(world, id)->moves &&
                    dash_for(army, id, hex))
                    break;
}
