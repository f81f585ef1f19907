/* Warns of what stands on a drawn map to no purpose. */
#include "rules/warnings/warnings.h"

static void warn_of_post(const ScenarioStart *start, const CivPotential *realm,
                         const PostRule *post, const bool *reached, ErrorReport *report)
{
    const TypeRule *type = &start->rules->types.items[post->type];
    const char *who = realm->civ->about.id;
    if (realm->civ->control == CONTROL_IDLE)
        report_warning(report, location_of_key(&post->about, "civ"),
                       "post '%s' is never filled and answers no strike, since %s is idle",
                       post->about.id, who);
    else if (!reached[hex_at(&start->grid, post->at)])
        report_warning(report, location_of_key(&post->about, "at"),
                       "no one can reach post '%s': a %s group of %s has no way to the %s at %d,%d",
                       post->about.id, type->about.id, who,
                       scenario_hex_at(start, post->at)->terrain->about.id, post->at.x, post->at.y);
    else if (realm->lacks[post->type] && realm->groups[post->type] == 0)
        report_warning(report, location_of_key(&post->about, "type"),
                       "post '%s' needs a %s group, but %s %s", post->about.id, type->about.id, who,
                       realm->lacks[post->type]);
}

static void warn_of_realm(const ScenarioStart *start, const CivPotential *realm,
                          ErrorReport *report)
{
    bool *reached[] = {reachable_scenario_hexes(start, realm, NONE, false),
                       reachable_scenario_hexes(start, realm, NONE, true)};
    EACH (const PostRule, post, start->rules->posts)
        if (post->civ == realm->id)
            warn_of_post(start, realm, post, reached[start->rules->types.items[post->type].naval],
                         report);
    free(reached[0]);
    free(reached[1]);
    if (realm->cities + realm->pieces == 0)
        report_warning(report, realm->civ->about.source->origin,
                       "%s has no [city] and no [group], so it is out at once",
                       realm->civ->about.id);
}

static void warn_of_improvement(const Rules *rules, const ScenarioHex *drawn, ErrorReport *report)
{
    const HexRule *hex = drawn->rule;
    const TerrainRule *terrain = drawn->terrain;
    const ImprovementRule *built = &rules->improvements.items[hex->improvement];
    FileLocation origin = location_of_key(&hex->about, "improvement");
    bool extracts = id_list_has(&built->resources, hex->resource);
    bool suits = built->great
                     ? !terrain->water
                     : id_list_has(&built->terrains, (TerrainId)(terrain - rules->terrains.items));
    if (!extracts && built->extraction > 0 && built->terrains.count == 0)
        report_warning(report, origin,
                       "the %s at %s extracts nothing, since it is on none of its resources",
                       built->about.id, hex->about.id);
    else if (terrain->impassable || (!extracts && !suits))
        report_warning(report, origin, "the %s at %s is on %s, where no one could build it",
                       built->about.id, hex->about.id, terrain->about.id);
    else if (!extracts && hex->resource != NONE &&
             rules->resources.items[hex->resource].supplies != SUPPLY_NONE)
        report_warning(report, origin, "the %s at %s buries the %s there, and draws none of it",
                       built->about.id, hex->about.id,
                       rules_id(rules, KIND_RESOURCE, hex->resource));
}

static void warn_of_resource(const Rules *rules, const ScenarioHex *drawn, ErrorReport *report)
{
    const HexRule *hex = drawn->rule;
    const ResourceRule *resource = &rules->resources.items[hex->resource];
    FileLocation origin = location_of_key(&hex->about, "resource");
    if (drawn->terrain->impassable)
        report_warning(report, origin, "the %s at %s is on %s, where no one can work it",
                       resource->about.id, hex->about.id, drawn->terrain->about.id);
    else if (drawn->city && resource->supplies != SUPPLY_NONE)
        report_warning(report, origin, "the %s at %s supplies nothing, since city '%s' buries it",
                       resource->about.id, hex->about.id, drawn->city->about.id);
}

/* Of the effects that a city starts with. */
static int32_t starting_effect(const Rules *rules, const CityRule *city, EffectKind kind,
                               int32_t subject)
{
    const CivRule *civ = &rules->civs.items[city->civ];
    int64_t total = effects_total(&rules->cities.effects, kind, subject) +
                    most(0, effects_total(&rules->cities.capital_effects, kind, subject));
    EACH_ID (id, city->buildings)
        total += effects_total(&rules->buildings.items[id].effects, kind, subject);
    for (TechId id = 0; id < rules->techs.count; id++)
        if (civ->techs.all || id_list_has(&civ->techs.listed, id))
            total += effects_total(&rules->techs.items[id].effects, kind, subject);
    EACH_ID (id, civ->relics)
        total += effects_total(&rules->relics.items[id].effects, kind, subject);
    return saturate(
        total + (civ->people == NONE
                     ? 0
                     : effects_total(&rules->peoples.items[civ->people].effects, kind, subject)));
}

static int32_t food_of_hex(const Rules *rules, const CityRule *city, const ScenarioHex *drawn)
{
    const HexRule *hex = drawn->rule;
    int32_t food = drawn->terrain->yields.of[FOOD] +
                   starting_effect(rules, city, EFFECT_TERRAIN_FOOD,
                                   (TerrainId)(drawn->terrain - rules->terrains.items));
    if (hex && hex->resource != NONE)
        food += rules->resources.items[hex->resource].yields.of[FOOD];
    if (hex && hex->improvement != NONE && !hex->pillaged)
        food += rules->improvements.items[hex->improvement].yields.of[FOOD] +
                starting_effect(rules, city, EFFECT_IMPROVEMENT_FOOD, hex->improvement);
    return most(0, food);
}

/* It is granted every hex that its borders could start with, and works the richest. */
static void warn_of_hunger(const ScenarioStart *start, const CityRule *city, ErrorReport *report)
{
    const Rules *rules = start->rules;
    Hex centre = hex_at(&start->grid, city->at);
    Ranking fields = {0};
    EACH_WITHIN (hex, &start->grid, centre, rules->cities.capital_radius)
        if (!start->grounds[hex].city && !start->grounds[hex].terrain->impassable)
            ARRAY_PUSH(fields, (Ranked){hex, -food_of_hex(rules, city, &start->grounds[hex])});
    ranking_sort(&fields);
    int64_t food = (int64_t)food_of_hex(rules, city, &start->grounds[centre]) +
                   starting_effect(rules, city, EFFECT_FOOD, NONE);
    for (int32_t i = 0; i < least(city->size, fields.count); i++)
        food -= fields.items[i].rank;
    ARRAY_FREE(fields);
    if (city->size > 1 && food < city->size * rules->cities.appetite)
        report_warning(
            report, location_of_key(&city->about, "size"),
            "city '%s' will starve: its %d citizens eat %d food, and can grow at most %d",
            city->about.id, city->size, city->size * rules->cities.appetite, saturate(food));
}

void warn_of_scenario(const ScenarioStart *start, ErrorReport *report)
{
    const Rules *rules = start->rules;
    for (int32_t id = 0; id < rules->civs.count && start->drawn; id++)
        warn_of_realm(start, &start->realms[id], report);
    EACH (const CityRule, city, rules->drawn_cities)
        if (rules->civs.items[city->civ].control != CONTROL_IDLE)
            warn_of_hunger(start, city, report);
    EACH (const HexRule, hex, rules->hexes) {
        const ScenarioHex *drawn = scenario_hex_at(start, hex_rule_point(hex));
        if (hex->improvement != NONE)
            warn_of_improvement(rules, drawn, report);
        if (hex->resource != NONE)
            warn_of_resource(rules, drawn, report);
    }
}
