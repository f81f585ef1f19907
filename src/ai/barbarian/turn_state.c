#include "ai/barbarian/turn_state.h"

#include "game/camps/camp_lifecycle.h"
#include "game/combat/fight.h"

#include <string.h>

BarbarianTurn *barbarian_turn_new(const World *world)
{
    BarbarianTurn *shared = NEW(BarbarianTurn, 1);
    shared->values = NEW(int32_t, world->tiles.count);
    shared->tiles = NEW(Tile, world->tiles.count);
    memset(shared->tiles, 0xFF, (size_t)world->tiles.count * sizeof(Tile));
    shared->claims = NEW(uint16_t, world->tiles.count);
    shared->reach = paths_new(world->tiles.count);
    influence_clear(&shared->safety, world->grid);
    influence_clear(&shared->danger, world->grid);
    influence_clear(&shared->pillage, world->grid);
    hex_set_clear(&shared->loot, world->grid);
    hex_set_clear(&shared->shore_loot, world->grid);
    return shared;
}

void barbarian_turn_free(BarbarianTurn *shared)
{
    if (!shared)
        return;
    influence_free(&shared->safety);
    influence_free(&shared->danger);
    influence_free(&shared->pillage);
    ARRAY_FREE(shared->groups);
    ARRAY_FREE(shared->cities);
    free(shared->values);
    free(shared->tiles);
    free(shared->claims);
    ARRAY_FREE(shared->claimed);
    ARRAY_FREE(shared->ranks);
    ARRAY_FREE(shared->order);
    ARRAY_FREE(shared->chieftains);
    hex_set_free(&shared->loot);
    hex_set_free(&shared->shore_loot);
    hex_set_free(&shared->camps);
    hex_set_free(&shared->civilians);
    distance_map_free(&shared->to_cities);
    distance_map_free(&shared->to_camps);
    paths_free(shared->reach);
    free(shared);
}

/* Most things stand still, so only what has changed is spread again. */
static void replace_influence(InfluenceSource *old, const Grid *grid, InfluenceSource now)
{
    if (old->map == now.map && old->hex == now.hex && old->amount == now.amount &&
        old->radius == now.radius)
        return;
    if (old->map)
        influence_spread(old->map, grid, old->hex, -old->amount, old->radius);
    if (now.map)
        influence_spread(now.map, grid, now.hex, now.amount, now.radius);
    *old = now;
}

void remove_piece_influence(BarbarianTurn *shared, const World *world, PieceId id)
{
    replace_influence(&shared->groups.items[id], world->grid, (InfluenceSource){0});
}

void update_piece_influence(BarbarianTurn *shared, const World *world, PieceId id)
{
    InfluenceSource now = {0};
    if (id >= shared->groups.count) /* it arose during this turn */
        ARRAY_RESIZE(shared->groups, id + 1);
    if (piece_exists(world, id) && piece_is_group(piece_of(world, id))) {
        const Piece *group = piece_of(world, id);
        now = (InfluenceSource){
            group->hex, group_power(world, group), world->rules->barbarians.strength_radius,
            group->civ == barbarians_of(world) ? &shared->safety : &shared->danger};
    }
    replace_influence(&shared->groups.items[id], world->grid, now);
}

/* A city cannot march, so it is felt only as far as it shoots. */
void update_city_influence(BarbarianTurn *shared, const World *world, CityId id)
{
    const City *city = city_of(world, id);
    int32_t power = percent_of(city_power(world, city), world->rules->barbarians.city_danger);
    replace_influence(
        &shared->cities.items[id], world->grid,
        (InfluenceSource){city->hex, power, city_range(world, city), &shared->danger});
}

static void update_strength_maps(BarbarianTurn *shared, const World *world)
{
    ARRAY_RESIZE(shared->cities, world->cities.count);
    int32_t slots = most(shared->groups.count, world->pieces.count);
    ARRAY_RESIZE(shared->groups, slots);
    for (PieceId id = 0; id < slots; id++)
        update_piece_influence(shared, world, id);
    for (CityId id = 0; id < world->cities.count; id++)
        update_city_influence(shared, world, id);
}

static int32_t improvement_value(const Rules *rules, Tile tile)
{
    const BarbarianRules *weights = &rules->barbarians;
    const ImprovementRule *improvement = &rules->improvements.items[tile.improvement];
    int64_t value = weights->pillage_improvement;
    if (improvement->great)
        value = weights->pillage_great;
    else if (tile_has_extractor(rules, tile))
        value = weights->pillage_extractor;
    for (Yield yield = 0; yield < YIELD_COUNT; yield++)
        value += (int64_t)weights->pillage_yield * most(0, improvement->yields.of[yield]);
    return saturate(value);
}

static int32_t pillage_value(const Rules *rules, Tile tile)
{
    if (!tile_can_be_pillaged(tile))
        return 0;
    return least(tile_is_improved(tile) ? improvement_value(rules, tile)
                                        : rules->barbarians.pillage_road,
                 rules->barbarians.pillage_limit);
}

static void update_pillage_value(BarbarianTurn *shared, const World *world, Hex hex)
{
    int32_t radius = world->rules->barbarians.pillage_radius;
    int32_t value = pillage_value(world->rules, *tile_at(world, hex));
    if (value == shared->values[hex])
        return;
    if (shared->values[hex] > 0)
        influence_spread(&shared->pillage, world->grid, hex, -shared->values[hex], radius);
    if (value > 0)
        influence_spread(&shared->pillage, world->grid, hex, value, radius);
    shared->values[hex] = value;
    hex_set_put(&shared->loot, hex, value > 0);
    EACH_NEIGHBOUR (next, world->grid, hex)
        if (terrain_at(world, next)->water)
            hex_set_put(&shared->shore_loot, hex, value > 0);
}

/* Few tiles change in a turn, and comparing them in runs finds those few quickly. */
static void update_pillage_map(BarbarianTurn *shared, const World *world)
{
    enum { RUN = 32 };
    for (Hex first = 0; first < world->tiles.count; first += RUN) {
        int32_t count = least(RUN, world->tiles.count - first);
        size_t bytes = (size_t)count * sizeof(Tile);
        if (memcmp(&shared->tiles[first], tile_at(world, first), bytes) == 0)
            continue;
        memcpy(&shared->tiles[first], tile_at(world, first), bytes);
        for (Hex hex = first; hex < first + count; hex++)
            update_pillage_value(shared, world, hex);
    }
}

static void mark_camps_and_civilians(BarbarianTurn *shared, const World *world)
{
    bool any_prisoner = false;
    hex_set_clear(&shared->civilians, world->grid);
    EACH (const Piece, piece, world->pieces)
        if (piece->tag.serial && !piece_is_group(piece)) {
            any_prisoner |= piece->civ == barbarians_of(world);
            hex_set_put(&shared->civilians, piece->hex, piece->civ != barbarians_of(world));
        }
    IdList places = {0};
    hex_set_clear(&shared->camps, world->grid);
    EACH (const Camp, camp, world->wilds.camps) {
        hex_set_put(&shared->camps, camp->hex, true);
        ARRAY_PUSH(places, camp->hex);
    }
    if (any_prisoner)
        distance_map_update(&shared->to_camps, world, &places, NO_DISTANCE, false);
    places.count = 0;
    EACH (const City, city, world->cities)
        ARRAY_PUSH(places, city->hex);
    const BarbarianRules *weights = &world->rules->barbarians;
    distance_map_update(&shared->to_cities, world, &places,
                        most(weights->wander_city_radius, weights->sack_radius), true);
    ARRAY_FREE(places);
}

void barbarian_turn_begin(BarbarianTurn *shared, const World *world)
{
    EACH_ID (hex, shared->claimed)
        shared->claims[hex] = 0;
    shared->claimed.count = 0;
    update_strength_maps(shared, world);
    update_pillage_map(shared, world);
    mark_camps_and_civilians(shared, world);
    barbarian_turn_sort_pieces(shared, world);
}

void claim_goal_target(BarbarianTurn *shared, GoalKind goal, Hex hex)
{
    shared->claims[hex] |= (uint16_t)(1U << goal);
    ARRAY_PUSH(shared->claimed, hex);
}

void barbarian_heat_map(Influence *map, const World *world, HeatMapKind heat)
{
    influence_clear(map, world->grid);
    if (heat == HEAT_CAMP_SITES) {
        camp_site_weights(world, map->at);
        return;
    }
    BarbarianTurn *shared = barbarian_turn_new(world);
    if (heat == HEAT_PILLAGE)
        update_pillage_map(shared, world);
    else
        update_strength_maps(shared, world);
    const Influence *maps[] = {[HEAT_ALLIES] = &shared->safety,
                               [HEAT_ENEMIES] = &shared->danger,
                               [HEAT_PILLAGE] = &shared->pillage};
    memcpy(map->at, maps[heat]->at, (size_t)map->hexes * sizeof *map->at);
    barbarian_turn_free(shared);
}
