#include "world/visibility.h"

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
    const TileMemory *memory = &world->memories.items[first_memory(world, hex)];
    while (!(memory->civs & civ_bit(civ)))
        memory++;
    return &memory->tile;
}

void sight_remember(World *world, Hex hex)
{
    HexCache *spot = &world->spots[hex];
    TileMemory memory = {hex, world->plots.items[hex].explored & ~spot->seen & ~spot->stale,
                         *tile_at(world, hex)};
    if (!memory.civs)
        return;
    int32_t place = first_memory(world, hex);
    ARRAY_INSERT(world->memories, place, memory);
    spot->stale |= memory.civs;
}

void sight_learn(World *world, Hex hex, CivSet civs)
{
    if (civs & (~world->plots.items[hex].explored | world->spots[hex].stale))
        map_edits_note(&world->changes.map, hex);
    world->plots.items[hex].explored |= civs;
    change_log_note_hex(&world->changes, hex, civs);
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
static void add_watcher(World *world, CivId civ, Hex centre, SightMask view)
{
    if (!civ_of(world, civ)->alive)
        return;
    CivSet team = civ_of(world, civ)->facts.allies;
    uint8_t *watchers = watchers_of(world, team);
    EACH_IN_SIGHT (hex, world->geography, centre, view)
        if (watchers[hex]++ == 0) {
            world->spots[hex].seen |= team;
            sight_learn(world, hex, team);
        }
}

static void remove_watcher(World *world, CivId civ, Hex centre, SightMask view)
{
    if (!civ_of(world, civ)->alive)
        return;
    CivSet team = civ_of(world, civ)->facts.allies;
    uint8_t *watchers = watchers_of(world, team);
    EACH_IN_SIGHT (hex, world->geography, centre, view)
        if (--watchers[hex] == 0) {
            world->spots[hex].seen &= ~team;
            change_log_note_hex(&world->changes, hex, team);
        }
}

void sight_add_piece(World *world, Piece *piece)
{
    if (piece->civ == barbarians_of(world))
        return;
    piece->view = geography_sight(world->geography, piece->hex, piece_sight(world, piece));
    add_watcher(world, piece->civ, piece->hex, piece->view);
}

void sight_remove_piece(World *world, Piece *piece)
{
    remove_watcher(world, piece->civ, piece->hex, piece->view);
    piece->view = 0;
}

void sight_add_hex(World *world, CivId civ, Hex hex)
{
    add_watcher(world, civ, hex, geography_sight(world->geography, hex, 0));
}

static SightMask city_sight_mask(const World *world, const City *city)
{
    return geography_sight(world->geography, city->hex,
                           world->rules->cities.sight + terrain_at(world, city->hex)->elevation);
}

void sight_add_city(World *world, const City *city)
{
    add_watcher(world, city->civ, city->hex, city_sight_mask(world, city));
    EACH_ID (hex, city->facts.territory)
        sight_add_hex(world, city->civ, hex);
}

void sight_remove_city(World *world, const City *city)
{
    remove_watcher(world, city->civ, city->hex, city_sight_mask(world, city));
    EACH_ID (hex, city->facts.territory)
        remove_watcher(world, city->civ, hex, geography_sight(world->geography, hex, 0));
}

/* Whether one of the hexes `before`, as seen from `from`, is in sight and can be seen over. */
static bool is_seen_past(const World *world, Hex from, SightMask before)
{
    const Sightlines *lines = &world->geography->lines;
    for (; before; before &= before - 1) {
        int32_t index = __builtin_ctzll(before);
        Hex hex = hex_offset(world->grid, from, lines->offsets[index]);
        if (index == 0 ||
            (hex != NONE && terrain_at(world, hex)->height <= terrain_at(world, from)->elevation &&
             is_seen_past(world, from, lines->behind[index])))
            return true;
    }
    return false;
}

/* This goes by the tiles and not by the geography's masks, so that in a view it goes by what is
 * known. */
bool in_line_of_sight(const World *world, Hex from, Hex to, int32_t radius)
{
    int32_t ring = distance(world, from, to);
    if (ring > least(radius, MAX_SIGHT) || ring <= 1)
        return ring <= least(radius, 1);
    const Sightlines *lines = &world->geography->lines;
    Axial start = world->grid->axial[from], end = world->grid->axial[to];
    int32_t index = 1 + 3 * ring * (ring - 1);
    while (lines->offsets[index].q != end.q - start.q || lines->offsets[index].r != end.r - start.r)
        index++;
    return is_seen_past(world, from, lines->behind[index]);
}
