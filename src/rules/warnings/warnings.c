#include "rules/warnings/warnings.h"

/* The units that any people equips once it knows a tech, and so all that lead to it. */
typedef struct {
    const UnitRule *best[MAX_GROUP_TYPES][GEAR_COUNT];
    bool complete;
} BestUnits;

/* What the rules as a whole provide. */
typedef struct {
    EffectSet effects;
    bool extracted[SUPPLY_HORSES + 1];
    bool iron_given;                        /* as gear, with no mine or smithy */
    int32_t weakest_scout[MAX_GROUP_TYPES]; /* its strength, or 0 */
    bool *tech_given;                       /* by tech: known without what it requires */
    BestUnits *arsenals;                    /* by tech + 1 */
} RulesProvision;

/* Of two that are as strong, barracks equip the earlier. */
static void add_if_stronger(BestUnits *best_units, const UnitRule *unit)
{
    const UnitRule **best = &best_units->best[unit->type][unit->gear];
    if (!*best || unit->strength > (*best)->strength ||
        (unit->strength == (*best)->strength && unit < *best))
        *best = unit;
}

static void merge_best_units(BestUnits *best_units, const BestUnits *earlier)
{
    for (TypeId type = 0; type < MAX_GROUP_TYPES; type++)
        for (Gear gear = 0; gear < GEAR_COUNT; gear++)
            if (earlier->best[type][gear])
                add_if_stronger(best_units, earlier->best[type][gear]);
}

static const BestUnits *best_units_with_tech(const Rules *rules, const RulesProvision *provision,
                                             TechId tech)
{
    BestUnits *best_units = &provision->arsenals[tech + 1];
    if (tech == NONE || best_units->complete)
        return best_units;
    best_units->complete = true;
    merge_best_units(best_units, best_units_with_tech(rules, provision, NONE));
    if (!provision->tech_given[tech])
        EACH_ID (earlier, rules->techs.items[tech].needs)
            merge_best_units(best_units, best_units_with_tech(rules, provision, earlier));
    return best_units;
}

static void note_free_techs_and_gear(const Rules *rules, RulesProvision *provision)
{
    provision->iron_given = rules->start.iron_gear > 0;
    id_list_mark(&rules->start.techs, provision->tech_given);
    EACH (const PeopleRule, people, rules->peoples)
        id_list_mark(&people->techs, provision->tech_given);
    EACH (const CivRule, civ, rules->civs) {
        id_list_mark(&civ->techs.listed, provision->tech_given);
        provision->iron_given |= civ->gear[GEAR_IRON] > 0;
    }
    EACH (const UnitRule, unit, rules->units)
        provision->iron_given |= unit->gift == GIFT_GEAR && unit->gift_amount > 0;
}

static RulesProvision provision_of(const Rules *rules)
{
    RulesProvision provision = {.effects = effects_on_offer(rules),
                                .tech_given = NEW(bool, rules->techs.count),
                                .arsenals = NEW(BestUnits, rules->techs.count + 1)};
    note_free_techs_and_gear(rules, &provision);
    EACH (const ImprovementRule, improvement, rules->improvements)
        EACH_ID (resource, improvement->resources) {
            Supply supply = rules->resources.items[resource].supplies;
            if (supply != SUPPLY_NONE && (improvement->extraction > 0 || !supply_is_gear(supply)))
                provision.extracted[supply] = true;
        }
    EACH (const UnitRule, unit, rules->units) {
        if (unit->role == ROLE_SCOUT) {
            int32_t *weakest = &provision.weakest_scout[unit->type];
            *weakest = *weakest ? least(*weakest, unit->strength) : unit->strength;
        }
        if (unit->role == ROLE_SOLDIER && unit->gear != GEAR_NONE && unit->people == NONE)
            add_if_stronger(&provision.arsenals[unit->tech + 1], unit);
    }
    return provision;
}

/* Why no one can make it; "" if someone may. */
static Line why_unit_cannot_be_made(const Rules *rules, const RulesProvision *provision,
                                    const UnitRule *unit)
{
    if (!unit_can_be_made(unit))
        return line_of("it has neither 'gear' nor 'cost'");
    if (unit->type != NONE && rules->types.items[unit->type].needs_horses &&
        !provision->extracted[SUPPLY_HORSES])
        return line_of("no improvement extracts horses");
    if (unit->gear == GEAR_NONE)
        return (Line){""};
    if (unit->role == ROLE_SCOUT)
        return line_of(provision->weakest_scout[unit->type] < unit->strength
                           ? ""
                           : "barracks equip no scouts, so it needs a 'cost' instead of 'gear'");
    if (!(provision->effects & effect_bit(EFFECT_EQUIP)))
        return line_of("no building has the effect 'equip'");
    bool needs_mine = unit->gear == GEAR_IRON && !provision->iron_given;
    if (needs_mine && !provision->extracted[SUPPLY_IRON])
        return line_of("no improvement extracts iron");
    if (needs_mine && !(provision->effects & effect_bit(EFFECT_IRON_WORK)))
        return line_of("no building has the effect 'iron_work'");
    const UnitRule *best =
        best_units_with_tech(rules, provision, unit->tech)->best[unit->type][unit->gear];
    /* Camps go by tier, not by strength. */
    if (best && best != unit && (unit->people == NONE || best->strength > unit->strength) &&
        (unit->tier <= best->tier || rules->barbarians.roster.count > 0))
        return line_of("barracks equip the strongest of a type and gear, and %s has strength %d "
                       "and comes no later",
                       best->about.id, best->strength);
    return (Line){""};
}

/* Until anyone can build a ship, camps launch the lowest tier of the first naval type. */
static const UnitRule *first_ship(const Rules *rules)
{
    const UnitRule *first = NULL;
    EACH (const UnitRule, ship, rules->units)
        if (ship->role == ROLE_SOLDIER && ship->people == NONE && unit_is_naval(rules, ship) &&
            (!first ||
             (ship->type != first->type ? ship->type < first->type : ship->tier < first->tier)))
            first = ship;
    return first;
}

static void warn_of_units(const Rules *rules, const RulesProvision *provision, ErrorReport *report)
{
    bool *given = NEW(bool, rules->units.count);
    EACH_ID (unit, rules->start.units)
        given[unit] = !unit_can_be_made(&rules->units.items[unit]);
    EACH (const GroupRule, group, rules->groups)
        given[group->unit] = true;
    id_list_mark(&rules->barbarians.roster, given);
    EACH (const TribeRule, tribe, rules->tribes)
        id_list_mark(&tribe->roster, given);
    const UnitRule *pirate = first_ship(rules);
    for (UnitId id = 0; id < rules->units.count; id++) {
        const UnitRule *unit = &rules->units.items[id];
        Line lack = why_unit_cannot_be_made(rules, provision, unit);
        if (*lack.text && !given[id] && unit != pirate && unit->role != ROLE_GREAT)
            report_warning(report, unit->about.source->origin, "no one can build unit '%s': %s",
                           unit->about.id, lack.text);
    }
    free(given);
}

static void warn_of_improvements(const Rules *rules, ErrorReport *report)
{
    bool built[MAX_IMPROVEMENTS] = {false};
    EACH (const UnitRule, unit, rules->units)
        if (unit->builds != NONE)
            built[unit->builds] = true;
    EACH (const HexRule, hex, rules->hexes)
        if (hex->improvement != NONE)
            built[hex->improvement] = true;
    for (ImprovementId id = 0; id < rules->improvements.count; id++) {
        const ImprovementRule *improvement = &rules->improvements.items[id];
        bool has_site = improvement->resources.count > 0;
        EACH_ID (terrain, improvement->terrains)
            has_site |= !rules->terrains.items[terrain].impassable;
        if (!built[id] && (improvement->great || !has_site))
            report_warning(report, improvement->about.source->origin,
                           "no one can build improvement '%s': %s", improvement->about.id,
                           improvement->great
                               ? "no great person 'builds' it"
                               : "it has neither 'terrains' that can be entered nor 'resources'");
    }
}

static void warn_of_relics(const Rules *rules, ErrorReport *report)
{
    int32_t last_era = 1;
    EACH (const TechRule, tech, rules->techs)
        last_era = most(last_era, tech->era);
    bool *given = NEW(bool, rules->relics.count);
    EACH (const CivRule, civ, rules->civs)
        id_list_mark(&civ->relics, given);
    EACH (const RelicRule, relic, rules->relics)
        if (relic->era > last_era && !given[relic - rules->relics.items])
            report_warning(report, location_of_key(&relic->about, "era"),
                           "relic '%s' is never offered, since no tech begins era %d",
                           relic->about.id, relic->era);
    free(given);
}

Range last_turns(const Rules *rules)
{
    if (rules->scenario.turns != NONE)
        return (Range){rules->scenario.turns, rules->scenario.turns};
    Range turns = {MAX_TURNS, 1};
    EACH (const SizeRule, size, rules->sizes)
        turns = (Range){least(turns.low, size->turns), most(turns.high, size->turns)};
    return turns;
}

void warn_of_impossible(const Rules *rules, ErrorReport *report)
{
    RulesProvision provision = provision_of(rules);
    warn_of_units(rules, &provision, report);
    warn_of_improvements(rules, report);
    warn_of_relics(rules, report);
    warn_of_ignored_keys(rules, report);
    warn_of_effects(rules, report);
    ScenarioStart start;
    scenario_start_open(&start, rules);
    warn_of_attacks(&start, report);
    warn_of_scenario(&start, report);
    warn_of_story(&start, report);
    scenario_start_free(&start);
    free(provision.tech_given);
    free(provision.arsenals);
}
