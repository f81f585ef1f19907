#include "game/camps/spawnable_units.h"

/* What a civilization has that its units may need. */
typedef struct {
    const Civ *civ;
    bool iron, horses;
} CivSupplies;

static bool has_smithy(const World *world, const Civ *civ)
{
    EACH_CITY_OF (city, world, civ)
        EACH_ID (building, city->buildings)
            if (effects_total(&world->rules->buildings.items[building].effects, EFFECT_IRON_WORK,
                              NONE) > 0)
                return true;
    return false;
}

static bool can_produce(const Rules *rules, const CivSupplies *supplies, const UnitRule *unit)
{
    return unit->role == ROLE_SOLDIER && civ_knows_unit(supplies->civ, unit) &&
           unit_can_be_made(unit) && (unit->gear != GEAR_IRON || supplies->iron) &&
           (!rules->types.items[unit->type].needs_horses || supplies->horses);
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

static void add_spawnable_unit(SpawnableUnits *units, const Rules *rules, UnitId id)
{
    if (id == NONE)
        return;
    IdList *list = unit_is_naval(rules, &rules->units.items[id]) ? &units->ships : &units->land;
    ARRAY_PUSH(*list, id);
}

static void add_best_of_each_type(SpawnableUnits *units, const World *world, UnitId basic)
{
    const Rules *rules = world->rules;
    UnitId best[MAX_GROUP_TYPES];
    for (TypeId type = 0; type < MAX_GROUP_TYPES; type++)
        best[type] = basic != NONE && rules->units.items[basic].type == type ? basic : NONE;
    for (CivId id = 0; id < barbarians_of(world); id++) {
        const Civ *civ = civ_of(world, id);
        CivSupplies supplies = {civ, civ->gear[GEAR_IRON] > 0 || has_smithy(world, civ),
                                civ_has_horses(world, civ)};
        for (UnitId unit = 0; unit < rules->units.count && civ->alive; unit++) {
            const UnitRule *rule = &rules->units.items[unit];
            if (can_produce(rules, &supplies, rule))
                best[rule->type] = higher_tier(rules, best[rule->type], unit);
        }
    }
    for (TypeId type = 0; type < MAX_GROUP_TYPES; type++)
        add_spawnable_unit(units, rules, best[type]);
}

/* A tribe's own unit gives way to the usual one of its type, once that is stronger. */
static void replace_with_tribes_own(IdList *usual, const Rules *rules, const TribeRule *tribe,
                                    bool naval)
{
    IdList own = {0};
    EACH_ID (id, tribe->roster) {
        UnitId best = id;
        EACH_ID (other, *usual)
            if (rules->units.items[other].type == rules->units.items[id].type &&
                rules->units.items[other].strength > rules->units.items[best].strength)
                best = other;
        if (unit_is_naval(rules, &rules->units.items[id]) == naval)
            ARRAY_PUSH(own, best);
    }
    if (own.count > 0) {
        ARRAY_FREE(*usual);
        *usual = own;
    }
}

static void choose_best_melee(SpawnableUnits *units, const Rules *rules, UnitId basic)
{
    EACH_ID (unit, units->land)
        if (basic != NONE && rules->units.items[unit].type == rules->units.items[basic].type)
            units->melee = higher_tier(rules, units->melee, unit);
}

SpawnableUnits spawnable_units_of(const World *world, const TribeRule *tribe)
{
    const Rules *rules = world->rules;
    UnitId basic = basic_unit(rules, false);
    SpawnableUnits units = {.melee = NONE};
    EACH_ID (unit, rules->barbarians.roster)
        add_spawnable_unit(&units, rules, unit);
    if (rules->barbarians.roster.count == 0)
        add_best_of_each_type(&units, world, basic);
    if (units.land.count == 0)
        add_spawnable_unit(&units, rules, basic);
    if (units.ships.count == 0)
        add_spawnable_unit(&units, rules, basic_unit(rules, true));
    choose_best_melee(&units, rules, basic);
    if (tribe && rules->barbarians.roster.count == 0) {
        replace_with_tribes_own(&units.land, rules, tribe, false);
        replace_with_tribes_own(&units.ships, rules, tribe, true);
        choose_best_melee(&units, rules, basic);
    }
    if (units.melee == NONE && units.land.count > 0)
        units.melee = units.land.items[0];
    return units;
}

void spawnable_units_free(SpawnableUnits *units)
{
    ARRAY_FREE(units->land);
    ARRAY_FREE(units->ships);
}
