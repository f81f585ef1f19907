#include "game/camps/spawning.h"

#include "game/camps/spawnable_units.h"
#include "game/camps/tribes.h"
#include "game/command_handlers.h"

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

static int32_t size_in_this_era(const World *world, const IdList *sizes)
{
    return sizes->items[least(world_era(world), sizes->count) - 1];
}

typedef enum { RAISE_MELEE, RAISE_LAND, RAISE_SHIP, RAISE_RAIDERS, RAISE_CHIEFTAIN } Levy;

/* Ships and engines come in smaller groups than foot soldiers do, and never outgrow theirs. */
static int32_t group_size(const World *world, const SpawnableUnits *units, UnitId unit, Levy levy)
{
    const BarbarianRules *rules = &world->rules->barbarians;
    if (levy == RAISE_CHIEFTAIN)
        return size_in_this_era(world, &rules->chieftain_sizes);
    int32_t size = size_in_this_era(world, &rules->group_sizes);
    if (levy == RAISE_RAIDERS)
        return clamp(percent_of(size, rules->landing_party), 1, MAX_SOLDIERS);
    int32_t full = unit_full_size(world, barbarians_of(world), unit);
    bool small =
        units->melee != NONE && full < unit_full_size(world, barbarians_of(world), units->melee);
    return small ? least(size, full) : size;
}

/* NONE if there is none. A chieftain rides if his tribe's first unit does. */
static UnitId choose_unit(World *world, const SpawnableUnits *spawnable, Levy levy)
{
    const IdList *units = levy == RAISE_SHIP ? &spawnable->ships : &spawnable->land;
    if (units->count == 0)
        return NONE;
    if (levy == RAISE_LAND || levy == RAISE_SHIP)
        return units->items[random_below(&world->random, units->count)];
    bool as_first =
        levy == RAISE_CHIEFTAIN && world->rules->units.items[units->items[0]].range == 0;
    return as_first ? units->items[0] : spawnable->melee;
}

/* NONE if there is no room, or no such unit. */
static PieceId add_group(World *world, TribeMark tribe, Levy levy, const SpawnHexes *room)
{
    if (room->count == 0)
        return NONE;
    SpawnableUnits units = spawnable_units_of(world, tribe_rule(world->rules, tribe));
    UnitId unit = choose_unit(world, &units, levy);
    PieceId id = NONE;
    if (unit != NONE) {
        Hex hex = room->hexes[random_below(&world->random, room->count)];
        id = piece_add(world, barbarians_of(world), unit, hex,
                       group_size(world, &units, unit, levy));
        join_tribe(world, id, tribe - 1, levy == RAISE_CHIEFTAIN);
    }
    spawnable_units_free(&units);
    return id;
}

static PieceId spawn(Game *game, Hex camp, Levy levy)
{
    World *world = game->world;
    SpawnHexes room = (levy == RAISE_SHIP ? sea_spawn_hexes : land_spawn_hexes)(world, camp);
    PieceId id = add_group(world, tile_at(world, camp)->tribe, levy, &room);
    if (id != NONE) {
        Event event = event_by_piece(world, EVENT_BARBARIAN_SPAWNED, piece_of(world, id));
        event.from = camp;
        emit_event(game, &event);
    }
    return id;
}

bool camp_spawn_melee(Game *game, Hex camp)
{
    return spawn(game, camp, RAISE_MELEE) != NONE;
}

bool camp_spawn_on_land(Game *game, Hex camp)
{
    return spawn(game, camp, RAISE_LAND) != NONE;
}

PieceId camp_spawn_chieftain(Game *game, Hex camp)
{
    return spawn(game, camp, RAISE_CHIEFTAIN);
}

void muster_hired_group(World *world, TribeId tribe, Hex hideout)
{
    SpawnHexes room = land_spawn_hexes(world, hideout);
    add_group(world, mark_of(tribe), RAISE_LAND, &room);
}

static int32_t naval_chance(const World *world, Hex camp)
{
    const TribeRule *tribe = tribe_rule(world->rules, tile_at(world, camp)->tribe);
    SpawnableUnits units = spawnable_units_of(world, tribe);
    bool can_sail = units.ships.count > 0 && hex_is_coastal(world, camp);
    spawnable_units_free(&units);
    if (!can_sail)
        return 0;
    return tribe && tribe->naval_chance != NONE ? tribe->naval_chance
                                                : world->rules->barbarians.naval_chance;
}

/* Crowding on one side must not slow a camp, so it then turns to the other, if that has a chance.
 */
bool camp_spawn_any(Game *game, Hex camp)
{
    World *world = game->world;
    int32_t land = land_spawn_hexes(world, camp).count, sea = sea_spawn_hexes(world, camp).count;
    if (land + sea == 0)
        return false;
    int32_t chance = naval_chance(world, camp);
    bool ship = chance == 100 ||
                (chance > 0 && (land == 0 || (sea > 0 && random_chance(&world->random, chance))));
    return spawn(game, camp, ship ? RAISE_SHIP : RAISE_LAND) != NONE;
}

static Refusal check_landing(const World *world, const Command *command)
{
    if (!carries_raiders(world, piece_of(world, command->piece)))
        return "It has no raiders aboard.";
    return beach_is_free(world, command->hex) ? NULL : "There is no room to land there.";
}

/* The raiders do nothing in the turn of their landing, so their victim can answer it. */
static void apply_landing(Game *game, const Command *command)
{
    World *world = game->world;
    Piece *ship = edit_piece(world, command->piece);
    piece_mark_acted(ship);
    ship->landed = true;
    ship->moves = 0;
    Event event = event_new(world, EVENT_RAIDERS_LANDED, command->civ, command->hex);
    event.actor = actor_of_piece(ship);
    event.from = ship->hex;
    PieceId raiders =
        add_group(world, ship->tag.tribe, RAISE_RAIDERS, &(SpawnHexes){{command->hex}, 1});
    if (raiders == NONE)
        return;
    edit_piece(world, raiders)->moves = 0;
    event.target = actor_of_piece(piece_of(world, raiders));
    event_involve(world, &event, tile_at(world, command->hex)->owner);
    emit_event(game, &event);
}

const CommandHandler LAND_HANDLER = {NEEDS_PIECE | NEEDS_MOVES | NEEDS_HEX | NEEDS_ADJACENT,
                                     check_landing, apply_landing};
