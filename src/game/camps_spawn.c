#include "game/camps_spawn.h"

#include "game/change.h"

/* What camps can raise at present. */
typedef struct {
    IdList land, ships;
    UnitId melee; /* NONE only if `land` is empty */
} Roster;

/* What a civilization has that its units may need. */
typedef struct {
    const Civ *civ;
    bool iron, horses;
} Means;

/* Where a new group could stand. */
typedef struct {
    Hex hexes[DIRECTIONS];
    int32_t count;
} Room;

static bool has_smithy(const World *world, const Civ *civ)
{
    EACH_ID (city, civ->facts.cities)
        EACH_ID (building, city_of(world, city)->buildings)
            if (effects_total(&world->rules->buildings.items[building].effects, EFFECT_IRON_WORK,
                              NONE) > 0)
                return true;
    return false;
}

static bool can_produce(const Rules *rules, const Means *means, const UnitRule *unit)
{
    return unit->role == ROLE_SOLDIER && civ_knows_unit(means->civ, unit) &&
           (unit->gear != GEAR_NONE || unit->cost != NONE) &&
           (unit->gear != GEAR_IRON || means->iron) &&
           (!rules->types.items[unit->type].needs_horses || means->horses);
}

/* `best` may be NONE. */
static UnitId higher_tier(const Rules *rules, UnitId best, UnitId id)
{
    if (best == NONE)
        return id;
    const UnitRule *unit = &rules->units.items[id], *other = &rules->units.items[best];
    bool higher = unit->tier != other->tier ? unit->tier > other->tier : unit_outranks(unit, other);
    return higher ? id : best;
}

/* The lowest tier, in the first group type that has one, of ships or of leather foot soldiers who
 * fight hand to hand. NONE if the rules have no such unit. */
static UnitId basic_unit(const Rules *rules, bool naval)
{
    const UnitRule *basic = NULL;
    EACH (const UnitRule, unit, rules->units) {
        if (unit->role != ROLE_SOLDIER || unit->people != NONE ||
            unit_is_naval(rules, unit) != naval)
            continue;
        if (!naval && (unit->gear != GEAR_LEATHER || unit->range > 0 ||
                       rules->types.items[unit->type].needs_horses))
            continue;
        if (!basic || unit->type < basic->type ||
            (unit->type == basic->type && unit->tier < basic->tier))
            basic = unit;
    }
    return basic ? (UnitId)(basic - rules->units.items) : NONE;
}

static void enlist(Roster *roster, const Rules *rules, UnitId id)
{
    if (id == NONE)
        return;
    IdList *list = unit_is_naval(rules, &rules->units.items[id]) ? &roster->ships : &roster->land;
    ARRAY_PUSH(*list, id);
}

static void enlist_best_of_each_type(Roster *roster, const World *world, UnitId basic)
{
    const Rules *rules = world->rules;
    UnitId best[MAX_GROUP_TYPES];
    for (TypeId type = 0; type < MAX_GROUP_TYPES; type++)
        best[type] = basic != NONE && rules->units.items[basic].type == type ? basic : NONE;
    for (CivId id = 0; id < barbarians_of(world); id++) {
        const Civ *civ = civ_of(world, id);
        Means means = {civ, civ->gear[GEAR_IRON] > 0 || has_smithy(world, civ),
                       civ_has_horses(world, civ)};
        for (UnitId unit = 0; unit < rules->units.count && civ->alive; unit++) {
            const UnitRule *rule = &rules->units.items[unit];
            if (can_produce(rules, &means, rule))
                best[rule->type] = higher_tier(rules, best[rule->type], unit);
        }
    }
    for (TypeId type = 0; type < MAX_GROUP_TYPES; type++)
        enlist(roster, rules, best[type]);
}

static Roster roster_of(const World *world)
{
    const Rules *rules = world->rules;
    UnitId basic = basic_unit(rules, false);
    Roster roster = {.melee = NONE};
    EACH_ID (unit, rules->barbarians.roster)
        enlist(&roster, rules, unit);
    if (rules->barbarians.roster.count == 0)
        enlist_best_of_each_type(&roster, world, basic);
    if (roster.land.count == 0)
        enlist(&roster, rules, basic);
    if (roster.ships.count == 0)
        enlist(&roster, rules, basic_unit(rules, true));
    EACH_ID (unit, roster.land)
        if (basic != NONE && rules->units.items[unit].type == rules->units.items[basic].type)
            roster.melee = higher_tier(rules, roster.melee, unit);
    if (roster.melee == NONE && roster.land.count > 0)
        roster.melee = roster.land.items[0];
    return roster;
}

static void roster_free(Roster *roster)
{
    ARRAY_FREE(roster->land);
    ARRAY_FREE(roster->ships);
}

static bool is_vacant(const World *world, Hex hex)
{
    const Piece *civilian = civilian_at(world, hex);
    return !group_at(world, hex) && (!civilian || civilian->civ == barbarians_of(world)) &&
           !city_at(world, hex);
}

/* Only next door, so that a camp on an island never reaches the mainland. */
static Room land_room(const World *world, Hex camp)
{
    if (is_vacant(world, camp))
        return (Room){{camp}, 1};
    Room room = {.count = 0};
    EACH_NEIGHBOUR (next, world->grid, camp)
        if (same_region(world, camp, next) && is_vacant(world, next))
            room.hexes[room.count++] = next;
    return room;
}

static Room sea_room(const World *world, Hex camp)
{
    Room room = {.count = 0};
    EACH_NEIGHBOUR (next, world->grid, camp)
        if (hex_is_sea(world, next) && is_vacant(world, next))
            room.hexes[room.count++] = next;
    return room;
}

/* Ships and engines come in smaller groups than foot soldiers do, and never outgrow theirs. */
static int32_t group_size(const World *world, const Roster *roster, UnitId unit)
{
    const IdList *sizes = &world->rules->barbarians.group_sizes;
    int32_t size = sizes->items[least(world_era(world), sizes->count) - 1];
    int32_t full = unit_full_size(world, barbarians_of(world), unit);
    bool small =
        roster->melee != NONE && full < unit_full_size(world, barbarians_of(world), roster->melee);
    return small ? least(size, full) : size;
}

static bool spawn(Game *game, const Roster *roster, UnitId unit, Hex camp, const Room *room)
{
    World *world = game->world;
    if (unit == NONE || room->count == 0)
        return false;
    Hex hex = room->hexes[random_below(&world->random, room->count)];
    PieceId id = piece_add(world, barbarians_of(world), unit, hex, group_size(world, roster, unit));
    Event event = event_by(world, EVENT_BARBARIAN_SPAWNED, piece_of(world, id));
    event.from = camp;
    emit(game, &event);
    return true;
}

bool camp_spawn_melee(Game *game, Hex camp)
{
    Roster roster = roster_of(game->world);
    Room room = land_room(game->world, camp);
    bool spawned = spawn(game, &roster, roster.melee, camp, &room);
    roster_free(&roster);
    return spawned;
}

/* Crowding on one side must not slow a camp, so it then turns to the other, if that has a chance.
 */
static bool launches_ship(World *world, Hex camp, const Room *land, const Room *sea)
{
    int32_t chance = hex_is_coastal(world, camp) ? world->rules->barbarians.naval_chance : 0;
    if (chance == 0 || chance == 100)
        return chance == 100;
    return land->count == 0 || (sea->count > 0 && random_chance(&world->random, chance));
}

bool camp_spawn_any(Game *game, Hex camp)
{
    World *world = game->world;
    Room land = land_room(world, camp), sea = sea_room(world, camp);
    if (land.count + sea.count == 0)
        return false;
    Roster roster = roster_of(world);
    bool ship = roster.ships.count > 0 && launches_ship(world, camp, &land, &sea);
    const IdList *units = ship ? &roster.ships : &roster.land;
    UnitId unit = units->count ? units->items[random_below(&world->random, units->count)] : NONE;
    bool spawned = spawn(game, &roster, unit, camp, ship ? &sea : &land);
    roster_free(&roster);
    return spawned;
}
