#include "world/sight.h"

/* The first memory of a hex, or where it would go. */
static int32_t first_memory(const World *world, Hex hex)
{
    int32_t low = 0, high = world->memories.count;
    while (low < high) {
        int32_t middle = (low + high) / 2;
        if (world->memories.items[middle].hex < hex)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

const Tile *remembered_tile(const World *world, CivId civ, Hex hex)
{
    const Memory *memory = &world->memories.items[first_memory(world, hex)];
    while (!(memory->civs & civ_bit(civ)))
        memory++;
    return &memory->tile;
}

void sight_remember(World *world, Hex hex)
{
    Spot *spot = &world->spots[hex];
    Memory memory = {hex, world->plots.items[hex].explored & ~spot->seen & ~spot->stale,
                     *tile_at(world, hex)};
    if (!memory.civs)
        return;
    int32_t place = first_memory(world, hex);
    ARRAY_INSERT(world->memories, place, memory);
    spot->stale |= memory.civs;
}

void sight_learn(World *world, Hex hex, CivSet civs)
{
    world->plots.items[hex].explored |= civs;
    if (!(world->spots[hex].stale & civs))
        return;
    world->spots[hex].stale &= ~civs;
    for (int32_t i = first_memory(world, hex);
         i < world->memories.count && world->memories.items[i].hex == hex;)
        if (world->memories.items[i].civs &= ~civs)
            i++;
        else
            ARRAY_REMOVE(world->memories, i);
}

/* Allies share the counts of the first of them. */
static uint8_t *watchers_of(World *world, CivSet team)
{
    return world->watchers + __builtin_ctz(team) * world->tiles.count;
}

/* A realm that is out of the game keeps no watch from its empty cities. */
static void watch(World *world, CivId civ, Hex centre, View view)
{
    if (!civ_of(world, civ)->alive)
        return;
    CivSet team = civ_of(world, civ)->facts.allies;
    uint8_t *watchers = watchers_of(world, team);
    EACH_IN_VIEW (hex, world->geography, centre, view)
        if (watchers[hex]++ == 0) {
            world->spots[hex].seen |= team;
            sight_learn(world, hex, team);
        }
}

static void unwatch(World *world, CivId civ, Hex centre, View view)
{
    if (!civ_of(world, civ)->alive)
        return;
    CivSet team = civ_of(world, civ)->facts.allies;
    uint8_t *watchers = watchers_of(world, team);
    EACH_IN_VIEW (hex, world->geography, centre, view)
        if (--watchers[hex] == 0)
            world->spots[hex].seen &= ~team;
}

void sight_add_piece(World *world, Piece *piece)
{
    if (piece->civ == barbarians_of(world))
        return;
    piece->view = geography_view(world->geography, piece->hex, piece_sight(world, piece));
    watch(world, piece->civ, piece->hex, piece->view);
}

void sight_remove_piece(World *world, Piece *piece)
{
    unwatch(world, piece->civ, piece->hex, piece->view);
    piece->view = 0;
}

void sight_add_hex(World *world, CivId civ, Hex hex)
{
    watch(world, civ, hex, geography_view(world->geography, hex, 0));
}

static View city_view(const World *world, const City *city)
{
    return geography_view(world->geography, city->hex,
                          world->rules->cities.sight + terrain_at(world, city->hex)->elevation);
}

void sight_add_city(World *world, const City *city)
{
    watch(world, city->civ, city->hex, city_view(world, city));
    EACH_ID (hex, city->facts.territory)
        sight_add_hex(world, city->civ, hex);
}

void sight_remove_city(World *world, const City *city)
{
    unwatch(world, city->civ, city->hex, city_view(world, city));
    EACH_ID (hex, city->facts.territory)
        unwatch(world, city->civ, hex, geography_view(world->geography, hex, 0));
}
