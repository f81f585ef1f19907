/* Warns of what stands on a drawn map to no purpose. */
#include "rules/warnings/warnings.h"

static void warn_of_post(const Outset *outset, const Realm *realm, const PostRule *post,
                         const bool *reached, Report *report)
{
    const TypeRule *type = &outset->rules->types.items[post->type];
    const char *who = realm->civ->about.id;
    if (realm->civ->control == CONTROL_IDLE)
        report_warning(report, origin_of(&post->about, "civ"),
                       "post '%s' is never filled and answers no strike, since %s is idle",
                       post->about.id, who);
    else if (!reached[hex_at(&outset->grid, post->at)])
        report_warning(report, origin_of(&post->about, "at"),
                       "no one can reach post '%s': a %s group of %s has no way to the %s at %d,%d",
                       post->about.id, type->about.id, who,
                       ground_at(outset, post->at)->terrain->about.id, post->at.x, post->at.y);
    else if (realm->lacks[post->type] && realm->groups[post->type] == 0)
        report_warning(report, origin_of(&post->about, "type"),
                       "post '%s' needs a %s group, but %s %s", post->about.id, type->about.id, who,
                       realm->lacks[post->type]);
}

static void warn_of_realm(const Outset *outset, const Realm *realm, Report *report)
{
    bool *reached[] = {outset_reach(outset, realm, NONE, false),
                       outset_reach(outset, realm, NONE, true)};
    EACH (const PostRule, post, outset->rules->posts)
        if (post->civ == realm->id)
            warn_of_post(outset, realm, post, reached[outset->rules->types.items[post->type].naval],
                         report);
    free(reached[0]);
    free(reached[1]);
    if (realm->cities + realm->pieces == 0)
        report_warning(report, realm->civ->about.source->origin,
                       "%s has no [city] and no [group], so it is out at once",
                       realm->civ->about.id);
}

static void warn_of_improvement(const Rules *rules, const Ground *ground, Report *report)
{
    const HexRule *hex = ground->rule;
    const TerrainRule *terrain = ground->terrain;
    const ImprovementRule *built = &rules->improvements.items[hex->improvement];
    Origin origin = origin_of(&hex->about, "improvement");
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

static void warn_of_resource(const Rules *rules, const Ground *ground, Report *report)
{
    const HexRule *hex = ground->rule;
    const ResourceRule *resource = &rules->resources.items[hex->resource];
    Origin origin = origin_of(&hex->about, "resource");
    if (ground->terrain->impassable)
        report_warning(report, origin, "the %s at %s is on %s, where no one can work it",
                       resource->about.id, hex->about.id, ground->terrain->about.id);
    else if (ground->city && resource->supplies != SUPPLY_NONE)
        report_warning(report, origin, "the %s at %s supplies nothing, since city '%s' buries it",
                       resource->about.id, hex->about.id, ground->city->about.id);
}

void warn_of_scenario(const Outset *outset, Report *report)
{
    const Rules *rules = outset->rules;
    for (int32_t id = 0; id < rules->civs.count && outset->drawn; id++)
        warn_of_realm(outset, &outset->realms[id], report);
    EACH (const HexRule, hex, rules->hexes) {
        const Ground *ground = ground_at(outset, hex_rule_point(hex));
        if (hex->improvement != NONE)
            warn_of_improvement(rules, ground, report);
        if (hex->resource != NONE)
            warn_of_resource(rules, ground, report);
    }
}
