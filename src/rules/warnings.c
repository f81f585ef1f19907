#include "rules/warnings.h"

#include <string.h>

/* The units that any people equips once it knows a tech, and so all that lead to it. */
typedef struct {
    const UnitRule *best[MAX_GROUP_TYPES][GEAR_COUNT];
    bool complete;
} Arsenal;

/* What the rules as a whole provide. */
typedef struct {
    EffectSet effects;
    bool extracted[SUPPLY_HORSES + 1];
    bool has_unit[MAX_GROUP_TYPES];
    Arsenal *arsenals; /* by tech + 1 */
} Means;

/* Of two that are as strong, barracks equip the earlier. */
static void stock(Arsenal *arsenal, const UnitRule *unit)
{
    const UnitRule **best = &arsenal->best[unit->type][unit->gear];
    if (!*best || unit->strength > (*best)->strength ||
        (unit->strength == (*best)->strength && unit < *best))
        *best = unit;
}

static void inherit(Arsenal *arsenal, const Arsenal *earlier)
{
    for (TypeId type = 0; type < MAX_GROUP_TYPES; type++)
        for (Gear gear = 0; gear < GEAR_COUNT; gear++)
            if (earlier->best[type][gear])
                stock(arsenal, earlier->best[type][gear]);
}

static const Arsenal *arsenal_of(const Rules *rules, const Means *means, TechId tech)
{
    Arsenal *arsenal = &means->arsenals[tech + 1];
    if (tech == NONE || arsenal->complete)
        return arsenal;
    arsenal->complete = true;
    inherit(arsenal, arsenal_of(rules, means, NONE));
    EACH_ID (earlier, rules->techs.items[tech].needs)
        inherit(arsenal, arsenal_of(rules, means, earlier));
    return arsenal;
}

static Means means_of(const Rules *rules)
{
    Means means = {.effects = rules->cities.effects.kinds | rules->cities.capital_effects.kinds,
                   .arsenals = NEW(Arsenal, rules->techs.count + 1)};
    EACH (const BuildingRule, building, rules->buildings)
        means.effects |= building->effects.kinds;
    EACH (const TechRule, tech, rules->techs)
        means.effects |= tech->effects.kinds;
    EACH (const PeopleRule, people, rules->peoples)
        means.effects |= people->effects.kinds;
    EACH (const ImprovementRule, improvement, rules->improvements)
        EACH_ID (resource, improvement->resources)
            if (rules->resources.items[resource].supplies != SUPPLY_NONE)
                means.extracted[rules->resources.items[resource].supplies] = true;
    EACH (const UnitRule, unit, rules->units) {
        if (unit->role != ROLE_SOLDIER || !unit_can_be_made(unit))
            continue;
        means.has_unit[unit->type] = true;
        if (unit->gear != GEAR_NONE && unit->people == NONE)
            stock(&means.arsenals[unit->tech + 1], unit);
    }
    return means;
}

/* Why no one can make it; "" if someone may. */
static Line unit_lack(const Rules *rules, const Means *means, const UnitRule *unit)
{
    if (!unit_can_be_made(unit))
        return line_of("it has neither 'gear' nor 'cost'");
    if (unit->type != NONE && rules->types.items[unit->type].needs_horses &&
        !means->extracted[SUPPLY_HORSES])
        return line_of("no improvement extracts horses");
    if (unit->gear == GEAR_NONE)
        return (Line){""};
    if (!(means->effects & effect_bit(EFFECT_EQUIP)))
        return line_of("no building has the effect 'equip'");
    if (unit->gear == GEAR_IRON && !means->extracted[SUPPLY_IRON])
        return line_of("no improvement extracts iron");
    if (unit->gear == GEAR_IRON && !(means->effects & effect_bit(EFFECT_IRON_WORK)))
        return line_of("no building has the effect 'iron_work'");
    const UnitRule *best = unit->role == ROLE_SOLDIER
                               ? arsenal_of(rules, means, unit->tech)->best[unit->type][unit->gear]
                               : NULL;
    if (best && best != unit && (unit->people == NONE || best->strength > unit->strength))
        return line_of("barracks equip the strongest of a type and gear, and %s has strength %d "
                       "and comes no later",
                       best->about.id, best->strength);
    return (Line){""};
}

static void warn_of_units(const Rules *rules, const Means *means, Report *report)
{
    bool *given = NEW(bool, rules->units.count);
    EACH_ID (unit, rules->start.units)
        given[unit] = !unit_can_be_made(&rules->units.items[unit]);
    EACH (const GroupRule, group, rules->groups)
        given[group->unit] = true;
    for (UnitId id = 0; id < rules->units.count; id++) {
        const UnitRule *unit = &rules->units.items[id];
        Line lack = unit_lack(rules, means, unit);
        if (*lack.text && !given[id] && unit->role != ROLE_GREAT)
            report_warning(report, unit->about.source->origin, "no one can build unit '%s': %s",
                           unit->about.id, lack.text);
    }
    free(given);
}

static void warn_of_improvements(const Rules *rules, Report *report)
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
        bool has_site = improvement->terrains.count + improvement->resources.count > 0;
        if (!built[id] && (improvement->great || !has_site))
            report_warning(report, improvement->about.source->origin,
                           "no one can build improvement '%s': %s", improvement->about.id,
                           improvement->great ? "no great person 'builds' it"
                                              : "it has neither 'terrains' nor 'resources'");
    }
}

int32_t latest_turn(const Rules *rules)
{
    int32_t longest = 0;
    EACH (const SizeRule, size, rules->sizes)
        longest = most(longest, size->turns);
    return rules->scenario.turns != NONE ? rules->scenario.turns : longest;
}

void warn_of_soldier_limit(const AttackRule *attack, const char *who, int32_t limit, Report *report)
{
    if (limit != NONE && attack->soldiers > limit && attack->trigger == TRIGGER_ALWAYS)
        report_warning(report, origin_of(&attack->about, "soldiers"),
                       "attack '%s' needs %d soldier%s, but %s can never have more than %d",
                       attack->about.id, attack->soldiers, plural(attack->soldiers), who, limit);
}

void warn_of_groups(const Rules *rules, const AttackRule *attack, TypeId type, const char *who,
                    const char *lack, Report *report)
{
    int32_t count = attack->groups.counts[type];
    report_warning(report, origin_of(&attack->about, "groups"),
                   "attack '%s' needs %d %s group%s, but %s %s", attack->about.id, count,
                   rules->types.items[type].about.id, plural(count), who, lack);
}

static void warn_of_attacks(const Rules *rules, const Means *means, Report *report)
{
    bool *owned = NEW(bool, rules->attacks.count);
    for (WarlordId id = 0; id < rules->warlords.count; id++)
        EACH_ID (attack, rules->warlords.items[id].attacks) {
            owned[attack] = true;
            warn_of_soldier_limit(&rules->attacks.items[attack], rules_id(rules, KIND_WARLORD, id),
                                  equip_rates_of(rules, NONE, id).max_soldiers, report);
        }
    for (AttackId id = 0; id < rules->attacks.count; id++) {
        const AttackRule *attack = &rules->attacks.items[id];
        if (!owned[id] && !attack->every_rival && !attack->nearest_rival && attack->civ == NONE)
            report_warning(report, attack->about.source->origin,
                           "no one launches attack '%s': give it a 'civ' or 'every_rival = yes', "
                           "or list it in a warlord's 'attacks'",
                           attack->about.id);
        for (TypeId type = 0; type < rules->types.count && attack->civ == NONE; type++)
            if (attack->groups.counts[type] > 0 && !means->has_unit[type])
                warn_of_groups(rules, attack, type, "no unit of that type", "can be built", report);
    }
    free(owned);
}

static void warn_of_cut_sentences(const Document *document, Report *report)
{
    EACH (const Section, section, document->sections)
        EACH (const Entry, entry, section->entries)
            if (entry->abuts_comment &&
                (strcmp(entry->key, "text") == 0 || strcmp(entry->key, "description") == 0))
                report_warning(report, entry->origin,
                               "the rest of this %s is read as a comment; to keep a ';' or '#', "
                               "put it all in quotes",
                               entry->key);
}

void warn_of_impossible(const Rules *rules, Report *report)
{
    Means means = means_of(rules);
    warn_of_units(rules, &means, report);
    warn_of_improvements(rules, report);
    warn_of_attacks(rules, &means, report);
    warn_of_scenario(rules, report);
    warn_of_story(rules, report);
    warn_of_cut_sentences(&rules->document, report);
    free(means.arsenals);
}
