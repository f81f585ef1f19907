/* Checks that a scenario's sections fit its map and one another. */
#include "rules/scenario_validation.h"

/* What already stands on a hex. */
typedef struct {
    const RuleHeader *site, *group, *civilian;
    int32_t owner; /* of any of them */
} HexOccupants;

typedef struct {
    const Rules *rules;
    ErrorReport *report;
    HexOccupants *stacks;
    Point extent;
} ScenarioCheck;

Line off_map_line(const Rules *rules, Point at)
{
    Point extent = map_extent(rules);
    return line_of("%d,%d is off the map, which runs from 0,0 to %d,%d", at.x, at.y, extent.x - 1,
                   extent.y - 1);
}

/* The terrain under a section, or NULL once the reason that there is none has been reported. */
static const TerrainRule *checked_terrain_at(const ScenarioCheck *check, const RuleHeader *about,
                                             const char *key, Point at)
{
    const Rules *rules = check->rules;
    if (about->faulty)
        return NULL;
    TerrainId terrain = map_terrain(rules, at);
    if (!rules_have_map(rules))
        report_error(check->report, about->source->origin, "[%s %s] needs a [map] to stand on",
                     about->source->kind, about->id);
    else if (terrain == NONE)
        report_error(check->report, location_of_key(about, key), "%s",
                     off_map_line(rules, at).text);
    return terrain == NONE ? NULL : &rules->terrains.items[terrain];
}

static void report_ground(const ScenarioCheck *check, const RuleHeader *about, Point at,
                          const TerrainRule *terrain)
{
    report_error(check->report, location_of_key(about, "at"),
                 "[%s %s] cannot be on the %s at %d,%d", about->source->kind, about->id,
                 terrain->about.id, at.x, at.y);
}

static void report_taken(const ScenarioCheck *check, FileLocation origin, Point at,
                         const RuleHeader *holder)
{
    report_error(check->report, origin, "%d,%d is already taken by [%s %s]", at.x, at.y,
                 holder->source->kind, holder->id);
}

static HexOccupants *occupants_at(const ScenarioCheck *check, Point at)
{
    return &check->stacks[at.y * check->extent.x + at.x];
}

bool civs_are_allied(const Rules *rules, int32_t a, int32_t b)
{
    if (a == b || a < 0 || b < 0)
        return a == b;
    int32_t team = rules->civs.items[a].team;
    return team != NONE && team == rules->civs.items[b].team;
}

static void occupy(const ScenarioCheck *check, const RuleHeader *about, Point at, int32_t owner,
                   const RuleHeader **place)
{
    HexOccupants *stack = occupants_at(check, at);
    const RuleHeader *other = stack->site    ? stack->site
                              : stack->group ? stack->group
                                             : stack->civilian;
    if (*place || (other && !civs_are_allied(check->rules, owner, stack->owner))) {
        report_taken(check, location_of_key(about, "at"), at, *place ? *place : other);
        return;
    }
    *place = about;
    stack->owner = owner;
}

static void check_site(const ScenarioCheck *check, const RuleHeader *about, Point at, int32_t owner)
{
    const TerrainRule *terrain = checked_terrain_at(check, about, "at", at);
    if (terrain && !terrain_is_land(terrain))
        report_ground(check, about, at, terrain);
    else if (terrain)
        occupy(check, about, at, owner, &occupants_at(check, at)->site);
}

static void check_post_of(const ScenarioCheck *check, const GroupRule *group,
                          const RuleHeader **holders)
{
    const PostRule *post = &check->rules->posts.items[group->post];
    const UnitRule *unit = &check->rules->units.items[group->unit];
    FileLocation origin = location_of_key(&group->about, "post");
    if (post->about.faulty)
        return;
    if (post->civ != group->civ)
        report_error(check->report, origin, "the post '%s' belongs to another civilization",
                     post->about.id);
    else if (post->type != unit->type)
        report_error(check->report, origin, "the post '%s' is for a %s group, which %s is not",
                     post->about.id, check->rules->types.items[post->type].about.id,
                     unit->about.id);
    else if (holders[group->post] && !group->about.on_cue)
        report_error(check->report, origin, "the post '%s' is already held by '%s'", post->about.id,
                     holders[group->post]->id);
    if (!group->about.on_cue)
        holders[group->post] = &group->about;
}

static void check_group(const ScenarioCheck *check, const GroupRule *group,
                        const RuleHeader **holders)
{
    const Rules *rules = check->rules;
    const RuleHeader *about = &group->about;
    const TerrainRule *terrain = checked_terrain_at(check, about, "at", group->at);
    if (!terrain || rules->units.items[group->unit].about.faulty)
        return;
    const UnitRule *unit = &rules->units.items[group->unit];
    HexOccupants *stack = occupants_at(check, group->at);
    if (terrain->impassable ||
        (unit_is_naval(rules, unit) && !terrain->water && (!stack->site || about->on_cue)))
        report_ground(check, about, group->at, terrain);
    else if (!about->on_cue)
        occupy(check, about, group->at, group->civ,
               unit_is_civilian(unit) ? &stack->civilian : &stack->group);
    if (unit_is_civilian(unit) && group->soldiers != NONE)
        report_error(check->report, location_of_key(about, "soldiers"),
                     "%s is a civilian, so it has no soldiers", unit->about.id);
    if (group->post != NONE)
        check_post_of(check, group, holders);
    if (rules_find(rules, KIND_CITY, about->id) != NONE)
        report_error(check->report, about->source->origin,
                     "a city is called '%s' too, so events could not tell them apart", about->id);
}

static void check_hex(const ScenarioCheck *check, const HexRule *hex)
{
    const RuleHeader *about = &hex->about;
    Point at = hex_rule_point(hex);
    const TerrainRule *terrain = checked_terrain_at(check, about, "", at);
    if (!terrain)
        return;
    ErrorReport *report = check->report;
    if (hex->deposit != NONE && hex->resource == NONE)
        report_error(report, location_of_key(about, "deposit"), "a deposit needs a resource");
    if (hex->pillaged && hex->improvement == NONE)
        report_error(report, location_of_key(about, "pillaged"),
                     "there is no improvement to be pillaged");
    const char *landmark = hex->ruin ? "ruin" : hex->tower ? "tower" : NULL;
    const char *on_land = hex->road ? "road" : landmark;
    if (on_land && !terrain_is_land(terrain))
        report_error(report, location_of_key(about, on_land), "the %s at %d,%d cannot hold a %s",
                     terrain->about.id, at.x, at.y, on_land);
    if (hex->ruin && hex->tower)
        report_error(report, location_of_key(about, "tower"),
                     "a hex holds a ruin or a tower, not both");
    const RuleHeader *site = occupants_at(check, at)->site;
    if (site && (landmark || hex->improvement != NONE))
        report_taken(check, location_of_key(about, landmark ? landmark : "improvement"), at, site);
}

static void check_tower_count(const Rules *rules, ErrorReport *report)
{
    int32_t towers = 0;
    EACH (const HexRule, hex, rules->hexes)
        if (hex->tower && ++towers == MAX_TOWERS + 1)
            report_error(report, location_of_key(&hex->about, "tower"),
                         "a map holds at most %d towers", MAX_TOWERS);
}

void check_scenario(const Rules *rules, ErrorReport *report)
{
    if (rules->map.about.faulty)
        return;
    check_tower_count(rules, report);
    Point extent = map_extent(rules);
    ScenarioCheck check = {rules, report, NEW(HexOccupants, extent.x * extent.y), extent};
    const RuleHeader **holders = memory_new((size_t)rules->posts.count, sizeof(const RuleHeader *));
    EACH (const CityRule, city, rules->drawn_cities)
        check_site(&check, &city->about, city->at, city->civ);
    EACH (const CampRule, camp, rules->camps)
        check_site(&check, &camp->about, camp->at, BARBARIAN_OWNER);
    EACH (const GroupRule, group, rules->groups)
        check_group(&check, group, holders);
    EACH (const PostRule, post, rules->posts)
        checked_terrain_at(&check, &post->about, "at", post->at);
    EACH (const HexRule, hex, rules->hexes)
        check_hex(&check, hex);
    EACH (const AttackRule, attack, rules->attacks)
        if (attack->target.kind == TARGET_HEX && attack->target.city == NONE &&
            rules_have_map(rules))
            checked_terrain_at(&check, &attack->about, "target", attack->target.at);
    free(holders);
    free(check.stacks);
}
