#include "ai/barbarian/turn_state.h"

#include "game/camps/camp_lifecycle.h"
#include "game/combat/fight.h"

#include <string.h>

Horde *horde_new(const World *world)
{
    Horde *horde = NEW(Horde, 1);
    horde->values = NEW(int32_t, world->tiles.count);
    horde->tiles = NEW(Tile, world->tiles.count);
    memset(horde->tiles, 0xFF, (size_t)world->tiles.count * sizeof(Tile));
    horde->claims = NEW(uint16_t, world->tiles.count);
    horde->reach = paths_new(world->tiles.count);
    influence_clear(&horde->safety, world->grid);
    influence_clear(&horde->danger, world->grid);
    influence_clear(&horde->pillage, world->grid);
    marks_clear(&horde->loot, world->grid);
    return horde;
}

void horde_free(Horde *horde)
{
    if (!horde)
        return;
    influence_free(&horde->safety);
    influence_free(&horde->danger);
    influence_free(&horde->pillage);
    ARRAY_FREE(horde->groups);
    ARRAY_FREE(horde->cities);
    free(horde->values);
    free(horde->tiles);
    free(horde->claims);
    ARRAY_FREE(horde->claimed);
    ARRAY_FREE(horde->ranks);
    ARRAY_FREE(horde->order);
    marks_free(&horde->loot);
    marks_free(&horde->camps);
    marks_free(&horde->civilians);
    scent_free(&horde->to_cities);
    scent_free(&horde->to_camps);
    paths_free(horde->reach);
    free(horde);
}

/* Most things stand still, so only what has changed is spread again. */
static void replace(Presence *old, const Grid *grid, Presence now)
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

void horde_lift(Horde *horde, const World *world, PieceId id)
{
    replace(&horde->groups.items[id], world->grid, (Presence){0});
}

void horde_feel_piece(Horde *horde, const World *world, PieceId id)
{
    Presence now = {0};
    if (piece_exists(world, id) && piece_is_group(piece_of(world, id))) {
        const Piece *group = piece_of(world, id);
        now = (Presence){group->hex, group_power(world, group),
                         world->rules->barbarians.strength_radius,
                         group->civ == barbarians_of(world) ? &horde->safety : &horde->danger};
    }
    replace(&horde->groups.items[id], world->grid, now);
}

/* A city cannot march, so it is felt only as far as it shoots. */
void horde_feel_city(Horde *horde, const World *world, CityId id)
{
    const City *city = city_of(world, id);
    int32_t power = percent_of(city_power(world, city), world->rules->barbarians.city_danger);
    replace(&horde->cities.items[id], world->grid,
            (Presence){city->hex, power, city_range(world, city), &horde->danger});
}

static void draw_strength(Horde *horde, const World *world)
{
    ARRAY_RESIZE(horde->cities, world->cities.count);
    int32_t slots = most(horde->groups.count, world->pieces.count);
    ARRAY_RESIZE(horde->groups, slots);
    for (PieceId id = 0; id < slots; id++)
        horde_feel_piece(horde, world, id);
    for (CityId id = 0; id < world->cities.count; id++)
        horde_feel_city(horde, world, id);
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

static void revalue(Horde *horde, const World *world, Hex hex)
{
    int32_t radius = world->rules->barbarians.pillage_radius;
    int32_t value = pillage_value(world->rules, *tile_at(world, hex));
    if (value == horde->values[hex])
        return;
    if (horde->values[hex] > 0)
        influence_spread(&horde->pillage, world->grid, hex, -horde->values[hex], radius);
    if (value > 0)
        influence_spread(&horde->pillage, world->grid, hex, value, radius);
    horde->values[hex] = value;
    marks_set(&horde->loot, hex, value > 0);
}

/* Few tiles change in a turn, and comparing them in runs finds those few quickly. */
static void draw_pillage(Horde *horde, const World *world)
{
    enum { RUN = 32 };
    for (Hex first = 0; first < world->tiles.count; first += RUN) {
        int32_t count = least(RUN, world->tiles.count - first);
        size_t bytes = (size_t)count * sizeof(Tile);
        if (memcmp(&horde->tiles[first], tile_at(world, first), bytes) == 0)
            continue;
        memcpy(&horde->tiles[first], tile_at(world, first), bytes);
        for (Hex hex = first; hex < first + count; hex++)
            revalue(horde, world, hex);
    }
}

static void mark_places(Horde *horde, const World *world)
{
    bool any_prisoner = false;
    marks_clear(&horde->civilians, world->grid);
    EACH (const Piece, piece, world->pieces)
        if (piece->tag.serial && !piece_is_group(piece)) {
            any_prisoner |= piece->civ == barbarians_of(world);
            marks_set(&horde->civilians, piece->hex, piece->civ != barbarians_of(world));
        }
    IdList places = {0};
    marks_clear(&horde->camps, world->grid);
    EACH (const Camp, camp, world->wilds.camps) {
        marks_set(&horde->camps, camp->hex, true);
        ARRAY_PUSH(places, camp->hex);
    }
    if (any_prisoner)
        scent_update(&horde->to_camps, world, &places, NO_SCENT, false);
    places.count = 0;
    EACH (const City, city, world->cities)
        ARRAY_PUSH(places, city->hex);
    const BarbarianRules *weights = &world->rules->barbarians;
    scent_update(&horde->to_cities, world, &places,
                 most(weights->wander_city_radius, weights->sack_radius), true);
    ARRAY_FREE(places);
}

void horde_muster(Horde *horde, const World *world)
{
    EACH_ID (hex, horde->claimed)
        horde->claims[hex] = 0;
    horde->claimed.count = 0;
    draw_strength(horde, world);
    draw_pillage(horde, world);
    mark_places(horde, world);
    horde_settle_order(horde, world);
}

void horde_claim(Horde *horde, GoalKind goal, Hex hex)
{
    horde->claims[hex] |= (uint16_t)(1U << goal);
    ARRAY_PUSH(horde->claimed, hex);
}

void barbarian_heat(Influence *map, const World *world, Heat heat)
{
    influence_clear(map, world->grid);
    if (heat == HEAT_CAMP_SITES) {
        camp_site_weights(world, map->at);
        return;
    }
    Horde *horde = horde_new(world);
    if (heat == HEAT_PILLAGE)
        draw_pillage(horde, world);
    else
        draw_strength(horde, world);
    const Influence *maps[] = {[HEAT_ALLIES] = &horde->safety,
                               [HEAT_ENEMIES] = &horde->danger,
                               [HEAT_PILLAGE] = &horde->pillage};
    memcpy(map->at, maps[heat]->at, (size_t)map->hexes * sizeof *map->at);
    horde_free(horde);
}
