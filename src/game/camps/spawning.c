#include "game/camps/spawning.h"

#include "game/camps/spawnable_units.h"
#include "game/shared_changes.h"

/* Where a new group could stand. */
typedef struct {
    Hex hexes[DIRECTIONS];
    int32_t count;
} SpawnHexes;

static bool is_vacant(const World *world, Hex hex)
{
    const Piece *civilian = civilian_at(world, hex);
    return !group_at(world, hex) && (!civilian || civilian->civ == barbarians_of(world)) &&
           !city_at(world, hex);
}

/* Only next door, so that a camp on an island never reaches the mainland. */
static SpawnHexes land_spawn_hexes(const World *world, Hex camp)
{
    if (is_vacant(world, camp))
        return (SpawnHexes){{camp}, 1};
    SpawnHexes room = {.count = 0};
    EACH_NEIGHBOUR (next, world->grid, camp)
        if (same_region(world, camp, next) && is_vacant(world, next))
            room.hexes[room.count++] = next;
    return room;
}

static SpawnHexes sea_spawn_hexes(const World *world, Hex camp)
{
    SpawnHexes room = {.count = 0};
    EACH_NEIGHBOUR (next, world->grid, camp)
        if (hex_is_sea(world, next) && is_vacant(world, next))
            room.hexes[room.count++] = next;
    return room;
}

/* Ships and engines come in smaller groups than foot soldiers do, and never outgrow theirs. */
static int32_t group_size(const World *world, const SpawnableUnits *roster, UnitId unit)
{
    const IdList *sizes = &world->rules->barbarians.group_sizes;
    int32_t size = sizes->items[least(world_era(world), sizes->count) - 1];
    int32_t full = unit_full_size(world, barbarians_of(world), unit);
    bool small =
        roster->melee != NONE && full < unit_full_size(world, barbarians_of(world), roster->melee);
    return small ? least(size, full) : size;
}

static bool spawn(Game *game, const SpawnableUnits *roster, UnitId unit, Hex camp,
                  const SpawnHexes *room)
{
    World *world = game->world;
    if (unit == NONE || room->count == 0)
        return false;
    Hex hex = room->hexes[random_below(&world->random, room->count)];
    PieceId id = piece_add(world, barbarians_of(world), unit, hex, group_size(world, roster, unit));
    Event event = event_by_piece(world, EVENT_BARBARIAN_SPAWNED, piece_of(world, id));
    event.from = camp;
    emit_event(game, &event);
    return true;
}

bool camp_spawn_melee(Game *game, Hex camp)
{
    SpawnableUnits roster = spawnable_units_of(game->world);
    SpawnHexes room = land_spawn_hexes(game->world, camp);
    bool spawned = spawn(game, &roster, roster.melee, camp, &room);
    spawnable_units_free(&roster);
    return spawned;
}

/* Crowding on one side must not slow a camp, so it then turns to the other, if that has a chance.
 */
static bool launches_ship(World *world, Hex camp, const SpawnHexes *land, const SpawnHexes *sea)
{
    int32_t chance = hex_is_coastal(world, camp) ? world->rules->barbarians.naval_chance : 0;
    if (chance == 0 || chance == 100)
        return chance == 100;
    return land->count == 0 || (sea->count > 0 && random_chance(&world->random, chance));
}

bool camp_spawn_any(Game *game, Hex camp)
{
    World *world = game->world;
    SpawnHexes land = land_spawn_hexes(world, camp), sea = sea_spawn_hexes(world, camp);
    if (land.count + sea.count == 0)
        return false;
    SpawnableUnits roster = spawnable_units_of(world);
    bool ship = roster.ships.count > 0 && launches_ship(world, camp, &land, &sea);
    const IdList *units = ship ? &roster.ships : &roster.land;
    UnitId unit = units->count ? units->items[random_below(&world->random, units->count)] : NONE;
    bool spawned = spawn(game, &roster, unit, camp, ship ? &sea : &land);
    spawnable_units_free(&roster);
    return spawned;
}
